import { jest } from '@jest/globals';
import { BOONS } from '../../../src/games/crawl/content/boons.ts';
import { CODE } from '../../../src/games/crawl/content/terrain.ts';
import { THEMES } from '../../../src/games/crawl/content/themes.ts';
import { wareLines } from '../../../src/games/crawl/text/offers.ts';
import { STOUT } from './room.ts';
import { FULL, shown } from './shown.ts';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

const settle = () => jest.advanceTimersByTime(1000);

describe('stairs and boons', () => {
  test('a step onto a staircase shows both labels first, and the other can be taken', () => {
    const { screen, view } = shown(['@>', '..', '.>']);
    screen.press('right');
    for (const { name, dangers, rewards } of [THEMES.roots, THEMES.ossuary])
      for (const text of [name, dangers, rewards]) expect(screen.text).toContain(text);
    expect(screen.run.step).toBe(0);
    screen.press('2');
    settle();
    expect(view.theme).toBe('ossuary');
    screen.press('1');
    settle();
    expect([view.hero.boons.length, screen.press('m').text]).toEqual([1, expect.stringContaining('@ you')]);
  });

  test('the stairs can be fled down with a monster alongside', () => {
    const { screen, view } = shown('g@>');
    screen.press('right', 'enter');
    expect(view.depth).toBe(2);
  });

  test('the list of boons gives way to a hint', () => {
    const { screen, hero } = shown('@>');
    expect(screen.press('right', '1', 'tab', 'tab').text).toContain('Hint: choose');
    screen.press('enter');
    expect(hero.boons).toHaveLength(1);
  });

  test('a boon is offered on arrival, can be put off, and stays owed', () => {
    const { screen, view, hero } = shown('@>');
    screen.press('right', '1');
    const offer = [...view.offer];
    for (const boon of offer) expect(screen.text).toContain(BOONS[boon].name);
    expect(screen.press('escape', '.').text).toContain('[b Choose a boon]');
    screen.click('Choose a boon').press('3');
    expect(hero.boons).toEqual([offer[2]]);
    expect(screen.text).not.toContain('[b ');
    expect(screen.press('@').text).toContain(BOONS[offer[2]!].about.slice(0, 20));
  });
});

test('a stall opens underfoot, shows what gear would change, and sells only what can be paid for', () => {
  const wares = [
    { item: 'axe', price: 100, sold: false },
    { item: 'bread', price: 25, sold: false },
  ] as const;
  const { screen, hero } = shown('@8', { wares: [...wares], hero: { pouch: { key: 0, arrows: 0, gold: 110 } } });
  expect(screen.press('right').text).toMatch(/Blow 5 → \d+/);
  screen.press('1', '2');
  expect([hero.gear.weapon, hero.pouch.gold, hero.pack]).toEqual(['axe', 10, []]);
  expect(screen.press('escape', '$').text).toContain('sold');
});

test('a stall says which gear the hero has already, on screen and in text', () => {
  const wares = (['axe', 'sword', 'spear', 'bread'] as const).map((item) => ({ item, price: 25, sold: false }));
  const { screen, view } = shown('@8', { wares, gear: ['axe'], pack: ['sword', 'bread'] });
  expect(screen.press('right').text.match(/\w+(?= \(you have one\))/g)).toEqual(['axe', 'sword']);
  const inText = wareLines(view).map(([text]) => text.endsWith('You have one already.'));
  expect(inText.slice(1)).toEqual([true, true, false, false]);
});

test('an altar says what will be lost before it gives', () => {
  const { screen, room, hero } = shown('@1.2', { items: ['healing', 'net'] });
  for (const { terrain } of [room.state.level, room.view.chart])
    terrain[hero.at + 1] = terrain[hero.at + 3] = CODE.altar;
  expect(screen.press('right', 'g').text).toContain('the net will sink');
  expect(hero.pack).toEqual([]);
  screen.press('y');
  expect(hero.pack).toHaveLength(1);
});

describe('aiming', () => {
  const CROWD = ['......f.', 'f..@..ff', '......f.'];

  test('a throw is offered where it catches most, and shows its path and splash', () => {
    const { screen, room } = shown(CROWD, { pack: ['net'] });
    expect(screen.press('t').text).toContain('@ ••░░f◄f◄');
    screen.press('t');
    expect(room.monsters.filter(({ conditions }) => conditions.held)).toHaveLength(4);
  });

  test('a throw is not offered where it would burn the hero, if it can hit otherwise', () => {
    const { screen, view } = shown('@f..', { pack: ['firepot'] });
    screen.press('t', 't');
    expect([screen.run.step, view.chart.terrain[view.hero.at]]).toEqual([1, CODE.floor]);
  });

  test('arrows turn a blink and bring it nearer', () => {
    const { screen, hero } = shown('....@....', { hero: { tools: { blink: 0 } } });
    const start = hero.at;
    screen.press('z', 'left', 'left', 'left', 'left', 'right', 'enter');
    expect(hero.at - start).toBe(-3);
  });

  test('a shove shows where it ends, and that is where the monster goes', () => {
    const { screen, room, hero } = shown('@O..', { hero: { ...STOUT, tools: { shove: 0 } } });
    expect(screen.press('v').text).toContain('@ O◄••[]');
    expect(screen.text).toContain('slammed');
    screen.press('v');
    expect(room.monsters[0]!.at - hero.at).toBe(3);
  });

  test.each([
    ['a rune', '@O0.'],
    ['spikes that kill', '@r^.'],
  ])('a shove that %s would end promises no slam', (_, picture) => {
    const { screen } = shown(picture, { hero: { tools: { shove: 0 } }, monsters: { health: 3 } });
    expect(screen.press('v').text).toMatch(/@ .◄\[\]· /);
    expect(screen.text).not.toContain('slammed');
  });

  test('the mouse aims with one click and looses with the second', () => {
    const { screen, hero } = shown('s.@...s', { hero: { tools: { swap: 0 } } });
    const [{ x, y }, start] = [screen.find('@ '), hero.at];
    screen.click('swap ●').click({ x: x + 8, y });
    expect(hero.at).toBe(start);
    screen.click({ x: x + 8, y });
    expect(hero.at).toBe(start + 4);
  });

  test('the list of actions has only the tools that are ready', () => {
    const { text } = shown('@', { hero: { tools: { blink: 0, hook: 2 } } }).screen.press('enter');
    expect(['Blink', 'Hook', 'Throw', 'Boon'].filter((name) => text.includes(name))).toEqual(['Blink']);
  });
});

test('one key fights a trivial monster out', () => {
  const { screen, room } = shown('@r');
  screen.press('k');
  settle();
  expect(room.monsters).toEqual([]);
});

test('an item keeps its number when one before it goes, and the tenth is 0', () => {
  const { screen, hero } = shown('@.', { pack: FULL });
  screen.press('i', '1', 'x', 'i', '0', 'x');
  expect(hero.pack.map(({ item }) => item)).toEqual(FULL.slice(1, -1));
});

test.each([
  [72, 20],
  [80, 24],
  [160, 48],
])('at %ix%i no question covers a monster at the edge of sight', (width, height) => {
  const room = ['^@......f', '.........'];
  const { screen } = shown(room, { pack: FULL, known: { offer: ['trip', 'undertow', 'weaver'] } }, { width, height });
  const hero = screen.find('@');
  const tile = width > 100 ? 4 : 2;
  const fight = () => screen.lines[hero.y]!.slice(hero.x, hero.x + 7 * tile + 2);
  const before = fight();
  expect(before).toContain('f');
  for (const key of ['left', 'i', 'b', 'enter']) {
    expect(screen.press(key).text).toContain('select');
    expect(fight()).toBe(before);
    screen.press('escape');
  }
});
