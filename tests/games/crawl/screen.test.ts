import { jest } from '@jest/globals';
import { HERO } from '../../../src/games/crawl/content/hero.ts';
import { ITEMS, ITEM_IDS } from '../../../src/games/crawl/content/items.ts';
import { crawl } from '../../../src/games/crawl/index.ts';
import type { State } from '../../../src/games/crawl/rules/state.ts';
import { playing } from '../../support/screen.ts';
import { ARROWS, Room, type Staging } from './room.ts';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

const FULL = ITEM_IDS.filter((id) => ITEMS[id].effects).slice(0, HERO.pack);

function shown(picture: string | string[], staging?: Staging, unicode = true) {
  const room = new Room(picture, staging);
  const screen = playing<State>(crawl, { unicode, stage: (state) => Object.assign(state, room.state) });
  return { screen, hero: room.hero, view: room.view };
}

test('the Pick up button moves an item from the map to the inventory', () => {
  const { screen } = shown('@1.', { items: ['healing'] });
  expect(screen.text).toContain('@ ! ·');
  screen.press('right').click('Pick up').press('right');
  expect(screen.text).toContain('· · @');
  expect(screen.find('! healing potion').y).toBeGreaterThan(screen.find('Inventory').y);
});

test('the whole of a full inventory is on screen at 80x24', () => {
  const gear = ['sickle', 'emberbow', 'leather', 'warding'] as const;
  const { screen } = shown('@.g', { pack: FULL, gear: [...gear] });
  for (const item of [...gear, ...FULL]) expect(screen.text).toContain(ITEMS[item].name);
});

test('the hero stays in the centre, and a click travels', () => {
  const { screen, hero } = shown('@......');
  const [centre, start] = [screen.find('@'), hero.at];
  screen.click({ x: centre.x + 10, y: centre.y });
  jest.advanceTimersByTime(1000);
  expect([hero.at - start, screen.find('@')]).toEqual([5, centre]);
});

test('a step into known harm asks first', () => {
  const { screen, hero } = shown('@^');
  expect(screen.press('right').text).toContain('Step into the spike trap?');
  screen.press('enter');
  expect(screen.run.step).toBe(0);
  screen.press('right', 'y');
  expect(hero.health).toBe(24);
});

test('look tells the blows to kill and to be killed, and costs no turn', () => {
  const { screen } = shown('@..r');
  expect(screen.text).toContain('r2');
  const told = screen.press('x').lines.map((line) => line.slice(0, 56).trim());
  expect(told.join(' ')).toContain('kill it in 2 blows; it strikes back for 2 and kills you in 15.');
  expect(screen.run.step).toBe(0);
});

test('a big attack shows without colour or Unicode', () => {
  const { screen } = shown(['@O.', '...'], {}, false);
  screen.press('right');
  for (const sign of ['@!O!><', '><><><', 'MOVE!']) expect(screen.text).toContain(sign);
  expect(screen.press('.').text).toContain('Wait all the same?');
});

test('a turn that could kill is flagged', () => {
  const textAt = (health: number) => shown('@g', { hero: { health } }).screen.text;
  expect(textAt(5)).not.toContain('DEADLY');
  expect(textAt(4)).toContain('DEADLY');
});

test('fire twice shoots the nearest monster in line', () => {
  const { screen, view } = shown('f....@..f', { gear: ['bow'], hero: ARROWS });
  screen.press('f', 'f');
  expect(view.foes.map(({ health }) => health)).toEqual([10, 17]);
});

test('arrows and Enter alone can pick up and drink a potion', () => {
  const { screen, hero } = shown('@1', { items: ['strength'] });
  screen.press('right', 'enter', 'down', 'enter', 'enter', 'down', 'enter', 'enter', 'enter');
  expect(hero.might).toBe(1);
});

test('exploring stops at new gear and offers the swap', () => {
  const { screen, hero } = shown('@..1', { items: ['axe'], gear: ['sword'] });
  screen.press('o');
  jest.advanceTimersByTime(1000);
  expect(screen.text).toContain('In use, sword');
  screen.press('3');
  expect([hero.gear.weapon, hero.pack]).toEqual(['axe', []]);
});

test('picking up with a full pack asks what to leave', () => {
  const { screen, hero } = shown('@1', { items: ['sleep'], pack: [...FULL, FULL[0]!] });
  screen.press('right', 'g', '1');
  expect(hero.pack.map(({ item }) => item)).toEqual([...FULL.slice(1), 'sleep']);
});

test('the name is shown, and the maintainer plays under a banner', () => {
  expect(shown('@', { name: 'a|b:c=d' }).screen.text).toContain('a|b:c=d');
  expect(shown('@').screen.text).not.toContain('CHEAT');
  expect(shown('@', { name: 'maintainer' }).screen.text).toContain('CHEAT');
});
