import { ARENAS } from '../../../src/games/crawl/content/arenas.ts';
import { BOON_IDS } from '../../../src/games/crawl/content/boons.ts';
import { BREEDS, BREED_IDS } from '../../../src/games/crawl/content/breeds.ts';
import { DEPTHS } from '../../../src/games/crawl/content/depths.ts';
import { ITEM_IDS } from '../../../src/games/crawl/content/items.ts';
import { CODE, TERRAINS, TERRAIN_IDS, isFooting, terrainAt } from '../../../src/games/crawl/content/terrain.ts';
import { THEMES, THEME_IDS } from '../../../src/games/crawl/content/themes.ts';
import { VAULTS } from '../../../src/games/crawl/content/vaults.ts';
import { generateLevel } from '../../../src/games/crawl/generate/level.ts';
import { openingState } from '../../../src/games/crawl/generate/opening.ts';
import { crawl } from '../../../src/games/crawl/index.ts';
import type { Level } from '../../../src/games/crawl/rules/state.ts';
import { neighbours } from '../../../src/grid/area.ts';
import { distances, gridWays } from '../../../src/grid/search.ts';
import { startOf } from '../../support/host.ts';
import { FUZZ } from '../../support/monkey.ts';

/** Every theme at every depth where it can come. */
const PLACES = THEME_IDS.flatMap((theme) => {
  const [first, last] = THEMES[theme].depths;
  return Array.from({ length: last - first + 1 }, (_, at) => ({ theme, depth: first + at, rank: 1 }));
});
const LEVELS = Array.from({ length: 2 * FUZZ }, (_, seed) =>
  PLACES.map((place) => ({
    ...place,
    name: `seed ${seed}, depth ${place.depth}, ${place.theme}`,
    level: generateLevel({ ...place, seed: `${seed}` }),
  })),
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
  found.push(...level.monsters.flatMap(({ at, loot }) => (loot && isReached(at) ? [loot] : [])));
  if (found.includes('crown') || (level.exits.length > 0 && level.exits.every(({ at }) => isBeside(at)))) return true;
  const doors = terrain.flatMap((code, cell) =>
    code === CODE.door && !opened.includes(cell) && isBeside(cell) ? [cell] : [],
  );
  const keys = found.filter((item) => item === 'key').length - opened.length;
  return keys > 0 && doors.length > 0 && doors.every((door) => canAlwaysGoOn(level, [...opened, door]));
}

test('the way on can be reached unharmed, whichever doors the keys are spent on', () => {
  expect(failing((level) => canAlwaysGoOn(level))).toEqual([]);
});

test('the gated depths, and no others, cannot be left without a key', () => {
  const keyless = (level: Level): Level => ({
    ...level,
    monsters: [],
    items: Object.fromEntries(Object.entries(level.items).filter(([, item]) => item !== 'key')),
  });
  const gated = LEVELS.filter(({ depth }) => DEPTHS[depth - 1]!.gated).map(({ name }) => name);
  expect(failing((level) => canAlwaysGoOn(keyless(level)))).toEqual(gated);
});

test('each depth but the last has two staircases, to different themes of the next', () => {
  for (const { name, level, depth } of LEVELS) {
    const stairs = level.terrain.flatMap((code, cell) => (code === CODE.stairs ? [cell] : []));
    const fitting = level.exits.filter(({ theme }) =>
      PLACES.some((one) => one.theme === theme && one.depth === depth + 1),
    );
    expect({
      name,
      at: level.exits.map(({ at }) => at),
      themes: new Set(fitting.map(({ theme }) => theme)).size,
    }).toEqual({
      name,
      at: stairs,
      themes: depth < DEPTHS.length ? 2 : 0,
    });
  }
});

test('a depth has the guardian, the stall and the altars that its label promises, and its staples and elites', () => {
  for (const { name, level, depth, theme } of LEVELS) {
    const { landmark, guardian } = THEMES[theme];
    const { stall, staples, elites } = DEPTHS[depth - 1]!;
    const breeds = level.monsters.map(({ breed }) => breed);
    const altars = level.terrain.flatMap((code, cell) => (code === CODE.altar ? [level.items[cell]] : []));
    expect({
      name,
      guardians: breeds.filter((breed) => BREEDS[breed].phases),
      hasStall: level.terrain.includes(CODE.stall) && level.wares.length > 0,
      lacksAltars: landmark === 'altars' && new Set(altars).size < 3,
      missing: staples.filter((breed) => !breeds.includes(breed)),
      elites: level.monsters.filter(({ elite, loot }) => elite && loot).length,
    }).toEqual({
      name,
      guardians: guardian ? [guardian] : [],
      hasStall: stall === true || landmark === 'stall',
      lacksAltars: false,
      missing: [],
      elites,
    });
  }
});

test('a higher rank has more elites, and at the last the guardian is one', () => {
  const elitesAt = (rank: number) =>
    generateLevel({ seed: 'ranks', depth: 4, theme: 'gaol', rank }).monsters.filter(({ elite }) => elite);
  expect([1, 2, 5].map((rank) => elitesAt(rank).length)).toEqual([0, 1, 2]);
  expect(elitesAt(5).map(({ breed }) => breed)).toContain('gaoler');
});

test('the crown and a key are on the chart of the last depth from the start', () => {
  for (const { level } of LEVELS.filter(({ depth }) => depth === DEPTHS.length)) {
    const { items } = openingState(startOf(crawl), level).known.chart;
    expect(Object.values(items)).toEqual(expect.arrayContaining(['crown', 'key']));
  }
});

test('the hero arrives on bare ground with no monster in sight', () => {
  const arrivalOn = (level: Level) => {
    const { foes } = openingState(startOf(crawl), level).known;
    return { bare: terrainAt(level, level.entry).bare, foes };
  };
  for (const { name, level } of LEVELS) expect({ name, ...arrivalOn(level) }).toEqual({ name, bare: true, foes: [] });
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

test.each([...VAULTS, ...Object.values(ARENAS)])(
  '$id is a rectangle of known marks, with a prize and a danger',
  ({ rows, keeper }) => {
    const marks = new Set([...TERRAIN_IDS.map((id) => TERRAINS[id].mark), ...'!?$YmMk']);
    const drawn = rows.join('');
    expect(rows.map((row) => row.length)).toEqual(rows.map(() => rows[0]!.length));
    expect([...drawn].filter((mark) => !marks.has(mark))).toEqual([]);
    expect(drawn).toMatch(/[!$<]/);
    expect(drawn).toMatch(keeper ? /k/ : /^[^k]*[mM][^k]*$/);
  },
);

test('there is plenty to meet', () => {
  expect(BREED_IDS.filter((id) => BREEDS[id].depths).length).toBeGreaterThanOrEqual(50);
  expect(ITEM_IDS.length).toBeGreaterThanOrEqual(60);
  expect(BOON_IDS.length).toBeGreaterThanOrEqual(24);
  expect(VAULTS.length).toBeGreaterThanOrEqual(30);
  expect(new Set(THEME_IDS.map((id) => THEMES[id].style)).size).toBeGreaterThanOrEqual(3);
  expect(new Set(LEVELS.flatMap(({ level }) => [...new Set(level.terrain)])).size).toBeGreaterThanOrEqual(12);
});
