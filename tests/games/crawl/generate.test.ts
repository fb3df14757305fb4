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
  const arrivalOn = (level: Level) => {
    const { foes, smell } = openingState(startOf(crawl), level).known;
    return { bare: terrainAt(level, level.entry).bare, foes, smell };
  };
  for (const { name, level } of LEVELS)
    expect({ name, ...arrivalOn(level) }).toEqual({ name, bare: true, foes: [], smell: 'none' });
});

test('monsters and items lie on open ground, one to a square, inside an unbroken wall', () => {
  for (const { name, level } of LEVELS) {
    const places = level.monsters.map(({ at }) => at);
    const occupied = [...places, ...Object.keys(level.items).map(Number)];
    expect({
      name,
      shared: places.filter((cell, index) => places.indexOf(cell) !== index),
      onBadGround: occupied.filter((cell) => !isFooting(terrainAt(level, cell))),
      gaps: [...level.terrain.keys()].filter(
        (cell) => level.terrain[cell] !== CODE.wall && neighbours(level, cell).length < 4,
      ),
    }).toEqual({ name, shared: [], onBadGround: [], gaps: [] });
  }
});

test('every level is larger than the window at 80x24, and the deepest three times each way', () => {
  expect(DEPTHS.filter(({ width, height }) => width <= 28 || height <= 17)).toEqual([]);
  expect(DEPTHS).toHaveLength(8);
  expect(DEPTHS.at(-1)!.width).toBeGreaterThanOrEqual(3 * 28);
  expect(DEPTHS.at(-1)!.height).toBeGreaterThanOrEqual(3 * 17);
});

test.each([...VAULTS, GATEHOUSE, LAIR])(
  '$id is a rectangle of known marks, with a prize and a danger',
  ({ rows, keeper }) => {
    const marks = new Set([...TERRAIN_IDS.map((id) => TERRAINS[id].mark), ...'!?$YmMk']);
    const drawn = rows.join('');
    expect(rows.map((row) => row.length)).toEqual(rows.map(() => rows[0]!.length));
    expect([...drawn].filter((mark) => !marks.has(mark))).toEqual([]);
    expect(drawn).toMatch(/[!$]/);
    expect(drawn).toMatch(keeper ? /k/ : /^[^k]*[mM][^k]*$/);
  },
);

test('there is plenty to meet', () => {
  expect(BREED_IDS.filter((id) => BREEDS[id].depths).length).toBeGreaterThanOrEqual(24);
  expect(ITEM_IDS.length).toBeGreaterThanOrEqual(32);
  expect(VAULTS.length).toBeGreaterThanOrEqual(12);
  expect(new Set(DEPTHS.map(({ style }) => style)).size).toBeGreaterThanOrEqual(3);
  expect(new Set(LEVELS.flatMap(({ level }) => [...new Set(level.terrain)])).size).toBeGreaterThanOrEqual(12);
});
