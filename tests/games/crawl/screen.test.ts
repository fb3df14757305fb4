import { jest } from '@jest/globals';
import { BREEDS, BREED_IDS } from '../../../src/games/crawl/content/breeds.ts';
import { ITEMS, type ItemId } from '../../../src/games/crawl/content/items.ts';
import { foeLines } from '../../../src/games/crawl/text/describe.ts';
import { ARROWS } from './room.ts';
import { FULL, shown } from './shown.ts';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

test('the Pick up button moves an item from the map to the inventory', () => {
  const { screen } = shown('@1.', { items: ['healing'] });
  expect(screen.text).toContain('@ ! ·');
  screen.press('right').click('Pick up').press('right');
  expect(screen.text).toContain('· · @');
  expect(screen.find('! healing potion').y).toBeGreaterThan(screen.find('Inventory').y);
});

test('a full pack, all gear, every tool, conditions and an owed boon are on screen together at 80x24', () => {
  const hero = {
    tools: { shove: 0, blink: 3, swap: 0, hook: 5 },
    conditions: { poisoned: 3, hasted: 12 },
    pouch: { key: 1, arrows: 12, gold: 175 },
  };
  const staging = { pack: FULL, gear: ['sickle', 'longbow', 'leather', 'warding'] as ItemId[], hero };
  const { screen } = shown('@.g', { ...staging, known: { offer: ['trip'], bell: { turns: 37, tolls: 0 } } });
  const state = ['Gold 175', 'Bell 37', 'pois3 hast12', '[b Boon]', '[v ●]', '[z 3]', '[h 5]', 'Pick up'];
  const carried = ['sickle', 'longbow', 'leather', 'warding', ...FULL.map((item) => ITEMS[item].name)];
  for (const text of [...state, ...carried]) expect(screen.text).toContain(text);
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

test('look tells of the nearest monster, and costs no turn', () => {
  const { screen, view } = shown('@..r');
  expect(screen.press('x').text).toContain(foeLines(view, view.foes[0]!)[0]![0].slice(0, 30));
  expect(screen.run.step).toBe(0);
});

test('a big attack shows without colour or Unicode', () => {
  const { screen } = shown(['@O.', '...'], {}, { unicode: false, colours: 0 });
  screen.press('right');
  for (const sign of ['@<O^><', '><><><', 'MOVE!']) expect(screen.text).toContain(sign);
  expect(screen.press('.').text).toContain('Are you sure?');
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
  expect(screen.text).toMatch(/Blow \d+ → \d+/);
  screen.press('3');
  expect([hero.gear.weapon, hero.pack]).toEqual(['axe', []]);
});

test('picking up with a full pack asks what to leave', () => {
  const { screen, hero } = shown('@1', { items: ['sleep'], pack: [...FULL, FULL[0]!] });
  screen.press('right', 'g', '1');
  expect(hero.pack.map(({ item }) => item)).toEqual(['sleep', ...FULL.slice(1)]);
});

test('the name is shown, and the maintainer plays under a banner', () => {
  expect(shown('@', { name: 'a|b:c=d' }).screen.text).toContain('a|b:c=d');
  expect(shown('@').screen.text).not.toContain('CHEAT');
  expect(shown('@', { name: 'maintainer' }).screen.text).toContain('CHEAT');
});

test('no name in the side panel is cut short', () => {
  const pack: ItemId[] = ['lightning', 'lightning', 'invisibility', 'invisibility'];
  const { screen, room } = shown('@1.k.k', { pack, items: ['arrows'], monsters: { asleep: true, alert: 0 } });
  room.monsters[1]!.elite = { name: 'Brannoc', gift: 'undying' };
  const { text } = screen.press('right');
  for (const row of [/lightning +×2/, /vanishing +×2/, /\/ arrows +here/, /k slinger +asleep/, /k Brannoc +asleep/])
    expect(text).toMatch(row);
});

test.each(BREED_IDS.filter((id) => BREEDS[id].phases ?? BREEDS[id].big))(
  'all about the %s can be read in the smallest window',
  (breed) => {
    const staging = { breeds: { M: breed }, known: { theme: 'gaol' as const } };
    const { screen, view } = shown('@..M', staging, { width: 72, height: 20 });
    const lines = foeLines(view, view.foes[0]!).map(([text]) => text);
    expect(screen.press('x').text).toContain(lines[0]!.slice(0, 20));
    if (screen.text.includes('Enter read more')) screen.press('enter');
    for (const word of lines[1]!.split(' ')) expect(screen.text).toContain(word);
  },
);

test('once a long account has been read, Enter walks there', () => {
  const { screen } = shown('@..M');
  expect(screen.press('x', 'enter', 'escape').text).toContain('Enter walk there');
  expect(screen.press('enter').text).not.toContain('Esc cancel');
});
