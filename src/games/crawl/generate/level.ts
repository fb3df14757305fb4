// Makes one depth, in stages: dig the rock, draw the vaults, scatter patches of ground, join everything up, and then
// place fixtures, the entry, items and monsters. Joining afterwards frees each earlier stage from keeping a way open.
import { pick, seedDice, shuffle } from '../../../engine/dice.ts';
import { apart } from '../../../grid/area.ts';
import { DEPTHS, SMELL, SUPPLIES } from '../content/depths.ts';
import type { ItemId } from '../content/items.ts';
import { CODE, TERRAIN_IDS, terrainAt, type TerrainId } from '../content/terrain.ts';
import { GATEHOUSE, LAIR, VAULTS, type Vault } from '../content/vaults.ts';
import { isGuardian } from '../rules/queries/foes.ts';
import type { Level } from '../rules/state.ts';
import { ELBOW_ROOM, populate } from './populate.ts';
import { Site } from './site.ts';
import { supplies } from './stock.ts';
import { STYLES } from './styles.ts';

/** Spikes are twice as common as the others. */
const TRAPS = ['spikes', 'spikes', 'firetrap', 'rune'] as const;
/** The first weapon lies within this many steps, so that a run does not open with a string of bare-handed fights. */
const HANDY_STEPS = 3;
/** The entry is in the farthest part in this many of the floor, counted from the way on. */
const ENTRY_PARTS = 5;

/**
 * Each depth has its own dice, so a seed's levels are the same however it is played. All harmless ground outside the
 * vaults is one piece, and holds every key. Where a door must be passed there is a key for every door of the level.
 */
export function generateLevel(seed: string, depth: number): Level {
  const dice = seedDice(seed, `depth ${depth}`);
  const { width, height, style } = DEPTHS[depth - 1]!;
  const terrain = Array<number>(width * height).fill(CODE.wall);
  const level: Level = { width, height, terrain, items: {}, monsters: [], fires: [], entry: 0, born: 0 };
  STYLES[style](dice, level);

  const site = new Site(dice, level, depth);
  buildVaults(site);
  scatterPatches(site);
  site.join();

  const floor = site.cellsOf(({ bare }) => bare === true);
  const spots = shuffle(dice, [...floor]);
  const isStillBare = (cell: number): boolean => terrainAt(level, cell).bare === true;
  placeFixtures(site, spots);
  level.entry = chooseEntry(site, floor.filter(isStillBare));
  placeItems(site, spots.filter(isStillBare));
  populate(site);
  return level;
}

/** The locked vault that holds the way on, at a depth that has one. */
function gateOf(depth: number): Vault | undefined {
  if (depth === DEPTHS.length) return LAIR;
  return DEPTHS[depth - 1]!.gated ? GATEHOUSE : undefined;
}

function buildVaults(site: Site): void {
  const { dice, depth } = site;
  const gate = gateOf(depth);
  // It goes first, while it is sure to fit.
  if (gate) site.build(gate);
  const suited = VAULTS.filter(({ depths: [first, last] }) => first <= depth && depth <= last);
  for (const vault of shuffle(dice, suited).slice(0, DEPTHS[depth - 1]!.vaults)) site.build(vault);
}

function scatterPatches(site: Site): void {
  const { patches } = DEPTHS[site.depth - 1]!;
  for (const terrain of TERRAIN_IDS) {
    for (let left = patches[terrain] ?? 0; left > 0; left--) site.scatter(terrain);
  }
}

function placeFixtures(site: Site, spots: number[]): void {
  const { dice, level, depth } = site;
  const stairs: TerrainId[] = gateOf(depth) ? [] : ['stairs'];
  const fountains = Array<TerrainId>(SUPPLIES.fountains).fill('fountain');
  const traps = Array.from({ length: DEPTHS[depth - 1]!.traps }, () => pick(dice, TRAPS));
  for (const fixture of [...stairs, ...fountains, ...traps]) {
    const spot = spots.find((cell) => site.isClearing(cell));
    if (spot !== undefined) level.terrain[spot] = CODE[fixture];
  }
}

function preferring(cells: number[], isBetter: (cell: number) => boolean): number[] {
  const better = cells.filter(isBetter);
  return better.length > 0 ? better : cells;
}

/** The entry is far from the way on, and out of sight of every vault's guards. */
function chooseEntry({ dice, level }: Site, floor: number[]): number {
  const goal = level.monsters.find(isGuardian)?.at ?? level.terrain.indexOf(CODE.stairs);
  const quiet = preferring(floor, (cell) => level.monsters.every(({ at }) => apart(level, at, cell) > ELBOW_ROOM));
  const farthest = quiet
    .map((cell) => ({ cell, steps: apart(level, cell, goal) }))
    .sort((a, b) => b.steps - a.steps)
    .slice(0, Math.ceil(quiet.length / ENTRY_PARTS))
    .map(({ cell }) => cell);
  const scentless = preferring(farthest, (cell) => apart(level, cell, goal) > SMELL.faint);
  return pick(dice, scentless);
}

function placeItems(site: Site, spots: number[]): void {
  const { dice, level, depth } = site;
  const doors = level.terrain.filter((code) => code === CODE.door).length;
  // Without a gate, one key for however many vaults makes the hero choose.
  const keys = Array<ItemId>(gateOf(depth) ? doors : Math.min(1, doors)).fill('key');
  const free = spots.filter((cell) => cell !== level.entry);
  if (depth === 1) putHandySpotFirst(site, free);
  [...supplies(dice, depth), ...keys].forEach((item, index) => (level.items[free[index]!] = item));
}

function putHandySpotFirst(site: Site, spots: number[]): void {
  const steps = site.stepsFrom(site.level.entry, HANDY_STEPS);
  const handy = spots.findIndex((cell) => steps[cell]! >= 0);
  if (handy > 0) spots.unshift(...spots.splice(handy, 1));
}
