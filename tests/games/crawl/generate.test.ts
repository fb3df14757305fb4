import { BREEDS, BREED_IDS } from '../../../src/games/crawl/content/breeds.ts';
import { DEPTHS } from '../../../src/games/crawl/content/depths.ts';
import { ITEM_IDS } from '../../../src/games/crawl/content/items.ts';
import { CODE, TERRAINS, TERRAIN_IDS, isFooting, terrainAt } from '../../../src/games/crawl/content/terrain.ts';
import { GATEHOUSE, LAIR, VAULTS } from '../../../src/games/crawl/content/vaults.ts';
import { generateLevel } from '../../../src/games/crawl/generate/level.ts';
import { openingState } from '../../../src/games/crawl/generate/opening.ts';
import { crawl } from '../../../src/games/crawl/index.ts';
import type { Level } from '../../../src/games/crawl/rules/state.ts';
import { neighbours } from '../../../src/grid/area.ts';
import { distances, gridWays } from '../../../src/grid/search.ts';
import { startOf } from '../../support/host.ts';
import { FUZZ } from '../../support/monkey.ts';

const LEVELS = Array.from({ length: 6 * FUZZ }, (_, seed) =>
  DEPTHS.map((_, at) => ({ name: `seed ${seed}, depth ${at + 1}`, level: generateLevel(`${seed}`, at + 1) })),
).flat();

const failing = (holds: (level: Level) => boolean) =>
  LEVELS.filter(({ level }) => !holds(level)).map(({ name }) => name);

/** Tries every order of spending the keys that harmless ground leads to. */
function canAlwaysGoOn(level: Level, opened: number[] = []): boolean {
  const { width, height, terrain, items, entry } = level;
  const ways = gridWays(width, height, (cell) => isFooting(terrainAt(level, cell)) || opened.includes(cell));
  const steps = distances(terrain.length, [entry], ways);
  const isReached = (cell: number) => steps[cell]! >= 0;
  const isBeside = (cell: number) => neighbours(level, cell).some(isReached);
  const found = Object.entries(items).flatMap(([cell, item]) => (isReached(Number(cell)) ? [item] : []));
  const stairs = terrain.indexOf(CODE.stairs);
  if (found.includes('crown') || (stairs >= 0 && isBeside(stairs))) return true;
  const doors = terrain.flatMap((code, cell) =>
    code === CODE.door && !opened.includes(cell) && isBeside(cell) ? [cell] : [],
  );
  const keys = found.filter((item) => item === 'key').length - opened.length;
  return keys > 0 && doors.length > 0 && doors.every((door) => canAlwaysGoOn(level, [...opened, door]));
}

test('the way on can be reached unharmed, whichever doors the keys are spent on', () => {
  expect(failing((level) => canAlwaysGoOn(level))).toEqual([]);
});

test('three depths cannot be left without a key', () => {
  const keyless = (level: Level): Level => ({
    ...level,
    items: Object.fromEntries(Object.entries(level.items).filter(([, item]) => item !== 'key')),
  });
  expect(failing((level) => canAlwaysGoOn(keyless(level)))).toHaveLength((LEVELS.length / DEPTHS.length) * 3);
});

test('the hero arrives on bare ground with no monster in sight, and does not yet smell the Monster', () => {
  const isCalm = (level: Level) => {
    const { foes, smell } = openingState(startOf(crawl), level).known;
    return terrainAt(level, level.entry).bare === true && foes.length === 0 && smell === 'none';
  };
  expect(failing(isCalm)).toEqual([]);
});

test('monsters and items lie on open ground, one to a square, inside an unbroken wall', () => {
  const isSound = (level: Level) => {
    const places = level.monsters.map(({ at }) => at);
    return (
      new Set(places).size === places.length &&
      [...places, ...Object.keys(level.items).map(Number)].every((cell) => isFooting(terrainAt(level, cell))) &&
      level.terrain.every((code, cell) => code === CODE.wall || neighbours(level, cell).length === 4)
    );
  };
  expect(failing(isSound)).toEqual([]);
});

test('every level is larger than the window at 80x24, and the deepest three times each way', () => {
  expect(DEPTHS.filter(({ width, height }) => width <= 28 || height <= 17)).toEqual([]);
  expect([DEPTHS.length, DEPTHS.at(-1)!.width >= 3 * 28, DEPTHS.at(-1)!.height >= 3 * 17]).toEqual([8, true, true]);
});

test('vaults are rectangles of known marks, and each sets a prize against a danger', () => {
  const marks = new Set([...TERRAIN_IDS.map((id) => TERRAINS[id].mark), ...'!?$YmMk']);
  for (const { id, rows, keeper } of [...VAULTS, GATEHOUSE, LAIR]) {
    const drawn = rows.join('');
    expect([id, new Set(rows.map((row) => row.length)).size, [...drawn].filter((mark) => !marks.has(mark))]).toEqual([
      id,
      1,
      [],
    ]);
    expect([id, /[!$]/.test(drawn), /[mMk]/.test(drawn), drawn.includes('k')]).toEqual([
      id,
      true,
      true,
      Boolean(keeper),
    ]);
  }
});

test('there is plenty to meet', () => {
  expect(BREED_IDS.filter((id) => BREEDS[id].depths).length).toBeGreaterThanOrEqual(24);
  expect(ITEM_IDS.length).toBeGreaterThanOrEqual(32);
  expect(VAULTS.length).toBeGreaterThanOrEqual(12);
  expect(new Set(DEPTHS.map(({ style }) => style)).size).toBeGreaterThanOrEqual(3);
  expect(new Set(LEVELS.flatMap(({ level }) => [...new Set(level.terrain)])).size).toBeGreaterThanOrEqual(12);
});
