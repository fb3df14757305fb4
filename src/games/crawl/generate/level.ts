// Makes one depth, in stages: dig the rock, draw the vaults, scatter patches of ground, join everything up, and then
// place fixtures, the entry, items and monsters. Joining afterwards frees each earlier stage from keeping a way open.
import { pick, seedDice, shuffle } from '../../../engine/dice.ts';
import { apart } from '../../../grid/area.ts';
import { ARENAS } from '../content/arenas.ts';
import { DEPTHS, SMELL, SUPPLIES } from '../content/depths.ts';
import { CODE, TERRAIN_IDS, terrainAt, type TerrainId } from '../content/terrain.ts';
import { THEMES } from '../content/themes.ts';
import { LANDMARKS, VAULTS, type Vault } from '../content/vaults.ts';
import { isGuardian } from '../rules/queries/foes.ts';
import type { Level } from '../rules/state.ts';
import { isOutOfSight, populate } from './populate.ts';
import { Site } from './site.ts';
import { isWithin, themesAt, type Place } from './stock.ts';
import { STYLES } from './styles.ts';

/** Spikes are twice as common as the others. */
const TRAPS = ['spikes', 'spikes', 'firetrap', 'rune'] as const;
/** The first weapon lies within this many steps, so that a run does not open with a string of bare-handed fights. */
const HANDY_STEPS = 3;
/** The entry is in the farthest part in this many of the floor, counted from the way on. */
const ENTRY_PARTS = 5;
/** The most steps that fetching the first key adds, as the crow flies. */
const KEY_DETOUR = 8;
/** Patches are counted for a level of so many squares. */
const ORDINARY_SIZE = 1100;

/**
 * Each depth has its own dice, so a seed's levels are the same however it is played. All harmless ground outside the
 * vaults is one piece, and holds the keys. Where a door must be passed there is a key for every door of the level.
 */
export function generateLevel(place: Place): Level {
  const { seed, depth, theme } = place;
  const dice = seedDice(seed, `depth ${depth} ${theme}`);
  const { width, height } = DEPTHS[depth - 1]!;
  const terrain = Array<number>(width * height).fill(CODE.wall);
  const contents = { items: {}, monsters: [], fires: [], exits: [], wares: [], famous: [] };
  const level: Level = { width, height, terrain, ...contents, entry: 0, born: 0 };
  STYLES[THEMES[theme].style](dice, level);

  const site = new Site(dice, level, place);
  // It goes first, while it is sure to fit.
  const wayOn = site.build(wayOnAt(place));
  labelStairs(site, wayOn);
  buildVaults(site);
  scatterPatches(site);
  site.join();

  const floor = site.cellsOf(({ bare }) => bare === true);
  const spots = shuffle(dice, [...floor]);
  const isStillBare = (cell: number): boolean => terrainAt(level, cell).bare === true;
  const goal = wayOn[Math.floor(wayOn.length / 2)]!;
  placeFixtures(site, spots);
  level.entry = chooseEntry(site, floor.filter(isStillBare), goal);
  const keySquares = placeItems(site, spots.filter(isStillBare), goal);
  // The last level is too large to search blindly.
  if (depth === DEPTHS.length) level.famous = [...wayOn, ...keySquares];
  populate(site, goal);
  return level;
}

/** The vault that holds the stairs, or the crown. */
function wayOnAt({ depth, theme }: Place): Vault {
  const { guardian } = THEMES[theme];
  if (guardian) return ARENAS[guardian];
  return DEPTHS[depth - 1]!.gated ? LANDMARKS.gatehouse : LANDMARKS.landing;
}

/** From west to east. */
function labelStairs({ level, place }: Site, squares: number[]): void {
  const stairs = squares.filter((cell) => level.terrain[cell] === CODE.stairs).sort((a, b) => a - b);
  if (stairs.length === 0) return;
  const themes = themesAt(place.seed, place.depth + 1);
  level.exits = stairs.map((at, index) => ({ at, theme: themes[index]! }));
}

function buildVaults(site: Site): void {
  const { dice, place, stock } = site;
  const { depth } = place;
  const { vaults, stall } = DEPTHS[depth - 1]!;
  const { landmark } = THEMES[place.theme];
  if (stall || landmark === 'stall') site.build(LANDMARKS.stall);
  if (landmark === 'altars') site.build(LANDMARKS.altars);
  const suited = VAULTS.filter(({ depths, keeper }) => isWithin(depth, depths) && (!keeper || stock.isInRun(keeper)));
  for (const vault of shuffle(dice, suited).slice(0, vaults)) site.build(vault);
}

function scatterPatches(site: Site): void {
  const { patches } = THEMES[site.place.theme];
  const times = Math.max(1, Math.floor(site.level.terrain.length / ORDINARY_SIZE));
  for (const terrain of TERRAIN_IDS) {
    for (let left = (patches[terrain] ?? 0) * times; left > 0; left--) site.scatter(terrain);
  }
}

function placeFixtures(site: Site, spots: number[]): void {
  const { dice, level, place } = site;
  const fountains = Array<TerrainId>(SUPPLIES.fountains).fill('fountain');
  const traps = Array.from({ length: DEPTHS[place.depth - 1]!.traps }, () => pick(dice, TRAPS));
  for (const fixture of [...fountains, ...traps]) {
    const spot = spots.find((cell) => site.isClearing(cell));
    if (spot !== undefined) level.terrain[spot] = CODE[fixture];
  }
}

function preferring(cells: number[], isBetter: (cell: number) => boolean): number[] {
  const better = cells.filter(isBetter);
  return better.length > 0 ? better : cells;
}

/** The entry is far from the way on, and out of sight of every vault's guards. */
function chooseEntry({ dice, level }: Site, floor: number[], goal: number): number {
  const quiet = preferring(floor, (cell) => level.monsters.every(({ at }) => isOutOfSight(level, cell, at)));
  const farthest = quiet
    .map((cell) => ({ cell, steps: apart(level, cell, goal) }))
    .sort((a, b) => b.steps - a.steps)
    .slice(0, Math.ceil(quiet.length / ENTRY_PARTS))
    .map(({ cell }) => cell);
  const scentless = preferring(farthest, (cell) => apart(level, cell, goal) > SMELL.faint);
  return pick(dice, scentless);
}

/** Gives the squares of the keys. */
function placeItems(site: Site, spots: number[], goal: number): number[] {
  const { level, place, stock } = site;
  const { depth } = place;
  const doors = level.terrain.filter((code) => code === CODE.door).length;
  // Without a gate, one key for however many vaults makes the hero choose.
  let keys = DEPTHS[depth - 1]!.gated ? doors : Math.min(1, doors);
  const lesserGuardian = depth < DEPTHS.length && level.monsters.find(isGuardian);
  if (lesserGuardian) {
    lesserGuardian.loot = 'key';
    keys--;
  }
  const free = spots.filter((cell) => cell !== level.entry);
  if (depth === 1) putHandySpotFirst(site, free);
  for (const item of stock.supplies()) level.items[free.shift()!] = item;
  // One lies toward the way on, so that a gate does not mean searching every corner.
  const detour = (cell: number): number =>
    apart(level, level.entry, cell) + apart(level, cell, goal) - apart(level, level.entry, goal);
  const onTheWay =
    free.find((cell) => detour(cell) <= KEY_DETOUR && isOutOfSight(level, level.entry, cell)) ?? free[0]!;
  const keySquares = [onTheWay, ...free.filter((cell) => cell !== onTheWay)].slice(0, keys);
  for (const cell of keySquares) level.items[cell] = 'key';
  return keySquares;
}

function putHandySpotFirst(site: Site, spots: number[]): void {
  const steps = site.stepsFrom(site.level.entry, HANDY_STEPS);
  const handy = spots.findIndex((cell) => steps[cell]! >= 0);
  if (handy > 0) spots.unshift(...spots.splice(handy, 1));
}
