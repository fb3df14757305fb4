import { jest } from '@jest/globals';
import { BOON_IDS } from '../../../src/games/crawl/content/boons.ts';
import { BREEDS } from '../../../src/games/crawl/content/breeds.ts';
import { CODE } from '../../../src/games/crawl/content/terrain.ts';
import { THEME_IDS } from '../../../src/games/crawl/content/themes.ts';
import { art } from '../../../src/games/crawl/screen/art.ts';
import { wallLook } from '../../../src/games/crawl/screen/walls.ts';
import { LORE } from '../../../src/games/crawl/text/guardians.ts';
import { Theme } from '../../../src/screens/draw/theme.ts';
import type { Staging } from './room.ts';
import { shown } from './shown.ts';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

test('no two themes have walls of the same colours, and none has those of a monster or of water', () => {
  const theme = new Theme('dark', 256);
  const { sprites } = art().dungeon!;
  const stones = THEME_IDS.map((id) => sprites[wallLook(id, 0, 0)]!.role);
  expect(new Set(stones.map((role) => `${theme.ink(role)} ${theme.ground(role)}`)).size).toBe(THEME_IDS.length);
  const taken = ['monster', 'magic', 'good', 'water', 'accent', 'dim', 'peril', 'warn'].map((role) =>
    theme.ground(role),
  );
  expect(stones.filter((role) => taken.includes(theme.ground(role)))).toEqual([]);
});

test.each<[string, Staging['monsters'], string, string]>([
  ['hunting', {}, 'r²', 'r '],
  ['asleep', { asleep: true, alert: 0 }, 'rᶻ', 'r_'],
  ['reeling', { conditions: { reeling: 2 } }, 'r*', 'r*'],
  ['held', { conditions: { held: 2 } }, 'r*', 'r*'],
  ['an elite', { elite: { name: 'Grisk', gift: 'swift' } }, 'r★', 'r+'],
])('a monster that is %s shows it without colour', (_, monsters, mark, ascii) => {
  const staging = { monsters: { health: 7, ...monsters } };
  expect(shown('@.r.', staging, { colours: 0 }).screen.text).toContain(`@ · ${mark}· `);
  expect(shown('@.r.', staging, { colours: 0, unicode: false }).screen.text).toContain(`@ ..${ascii}..`);
});

test('the top row tells of arrows, poison and free blows, after armour', () => {
  const topRow = (picture: string, staging?: Staging) => shown(picture, staging).screen.lines[1];
  const arrow = BREEDS.archer.shoots!.damage;
  expect(topRow('@..a')).toContain(`arrow ${arrow}`);
  expect(topRow('@..a', { gear: ['leather'] })).toContain(`arrow ${arrow - 1}`);
  expect(topRow('@..n')).toContain(`hits ${BREEDS.adder.strength}+poison`);
  expect(topRow('@n', { monsters: { conditions: { held: 2 } } })).toContain('free blow');
  expect(topRow('ggg..@.a.ggg')).toMatch(/arrow \d.*\+\d/);
});

test('a guardian has a bar for each phase, and those that are over are empty', () => {
  const monsters = { health: Math.floor(BREEDS.monster.health / 2), phase: 1 };
  expect(shown('@..M', { monsters }).screen.lines[2]).toMatch(/Monster ▇+│▇+░+│░+ \d+ phase 2\/3/);
});

test('a large window has large tiles', () => {
  const { screen } = shown('@.r', {}, { width: 160, height: 48 });
  expect(screen.find('\\r/').x + 1 - screen.find('@').x).toBe(8);
});

describe('the map', () => {
  /** A hall of so many squares, all charted, with stairs in the far corner. */
  function mapOf(columns: number, rows: number, unicode: boolean) {
    const picture = Array.from({ length: rows }, () => '.'.repeat(columns));
    picture[0] = `@${picture[0]!.slice(1)}`;
    picture[rows - 1] = `${picture[rows - 1]!.slice(1)}{`;
    const { screen, room } = shown(picture, {}, { width: 72, height: 20, unicode });
    room.view.chart.terrain = [...room.state.level.terrain];
    return { screen: screen.press('m'), room };
  }

  test.each([
    [20, 8, true],
    [42, 18, false],
    [82, 49, true],
    [82, 49, false],
  ])('shows both ends of a level of %ix%i in the smallest window', (columns, rows, unicode) => {
    const map = mapOf(columns, rows, unicode)
      .screen.lines.slice(2, 14)
      .map((line) => line.slice(0, 48));
    expect(map.join('\n')).toMatch(/@[^?]*\{/);
  });

  test('walks to what is clicked', () => {
    const { screen, room } = mapOf(42, 18, true);
    screen.click('{');
    jest.advanceTimersByTime(3000);
    expect(room.view.chart.terrain[room.hero.at]).toBe(CODE.fountain);
  });
});

test('a win leaves a picture that differs by guardian, and by whether it was slain', () => {
  const pictures = (['lair', 'throne', 'caldera'] as const).flatMap((theme) =>
    [{}, { monster: 1, king: 1, wyrm: 1 }].map((kills) => {
      const { screen } = shown('@1', { items: ['crown'], known: { theme, kills } }, { colours: 0 });
      screen.press('right', 'g');
      jest.advanceTimersByTime(5000);
      return screen.lines
        .slice(1, 17)
        .map((line) => line.slice(0, 56))
        .join('\n');
    }),
  );
  expect(new Set(pictures).size).toBe(6);
  for (const picture of pictures) expect(picture).toContain('\\^^^/');
});

test('after a long run, the epilogue and the news of a rank are both on screen', () => {
  const boons = BOON_IDS.slice(0, 7);
  const staging = {
    gear: ['hammer', 'longbow', 'chain', 'mending'],
    items: ['crown'],
    hero: { boons },
  } satisfies Staging;
  const { screen } = shown('@1', { ...staging, known: { theme: 'lair', kills: { monster: 1, gaoler: 1 } } });
  screen.press('right', 'g');
  for (const text of [LORE.monster.triumph!.slice(0, 40), 'rank 2']) expect(screen.text).toContain(text);
});

test('a death shows a grave, and then the fight again', () => {
  const { screen } = shown('@g', { hero: { health: 1 } }, { colours: 0 });
  screen.press('.');
  jest.advanceTimersByTime(800);
  expect(screen.text).toContain('|   +   |');
  jest.advanceTimersByTime(3000);
  expect(screen.text).toContain('† g');
});
