import { chance, pick, seedDice, shuffle, type Dice } from '../../../engine/dice.ts';
import { apart, around } from '../../../grid/area.ts';
import { BREEDS } from '../content/breeds.ts';
import { DEPTHS, SMELL, SUPPLIES } from '../content/depths.ts';
import { HERO } from '../content/hero.ts';
import type { ItemId } from '../content/items.ts';
import { CODE, TERRAIN_IDS, terrainAt } from '../content/terrain.ts';
import { GATEHOUSE, LAIR, VAULTS } from '../content/vaults.ts';
import type { Level } from '../rules/state.ts';
import { spawn } from '../rules/turn.ts';
import { Site } from './site.ts';
import { anyBreed, supplies } from './stock.ts';
import { STYLES } from './styles.ts';

const TRAPS = ['spikes', 'spikes', 'firetrap', 'rune'] as const;
const HANDY = 3;
const NAPPING = 0.25;
/** No monster starts within this many steps of the hero, which is more than the farthest square in sight. */
const ELBOW_ROOM = HERO.sight + 4;

function populate(dice: Dice, site: Site, depth: number): void {
  const { level } = site;
  const spots = new Set(
    shuffle(
      dice,
      site.cells((cell) => apart(level, cell, level.entry) > ELBOW_ROOM),
    ),
  );
  for (let placed = 0; placed < DEPTHS[depth - 1]!.monsters; placed++) {
    const id = anyBreed(dice, depth);
    const { gait, lurks, sleeps, pack = 1 } = BREEDS[id];
    const suits = (cell: number): boolean => {
      const ground = terrainAt(level, cell);
      // One that never moves must not plug a corridor.
      if (gait === 'rooted' && !site.isClearing(cell)) return false;
      return (
        spots.has(cell) && Boolean(gait === 'swims' ? ground.wet : lurks ? ground.opaque && ground.burns : ground.bare)
      );
    };
    const at = [...spots].find(suits);
    if (at === undefined) continue;
    const asleep = sleeps === true || (gait === 'chases' && chance(dice, NAPPING));
    for (const cell of [at, ...around(level, at).filter(suits)].slice(0, pack)) {
      spawn(level, id, cell, { asleep });
      spots.delete(cell);
    }
  }
}

/** The entry is far from the way on, and out of sight of every vault's guards. */
function chooseEntry(dice: Dice, site: Site, goal: number): number {
  const { level } = site;
  const floor = site.cells((cell) => terrainAt(level, cell).bare === true);
  const quiet = floor.filter((cell) => level.monsters.every(({ at }) => apart(level, at, cell) > ELBOW_ROOM));
  const byDistance = (quiet.length > 0 ? quiet : floor).sort((a, b) => apart(level, b, goal) - apart(level, a, goal));
  const farthest = byDistance.slice(0, Math.ceil(byDistance.length / 5));
  const scentless = farthest.filter((cell) => apart(level, cell, goal) > SMELL.faint);
  return pick(dice, scentless.length > 0 ? scentless : farthest);
}

/**
 * Each depth has its own dice, so a seed's levels are the same however it is played. All harmless ground outside the
 * vaults is one piece, and holds every key. Where a door must be passed there is a key for every door of the level.
 */
export function generateLevel(seed: string, depth: number): Level {
  const dice = seedDice(seed, `depth ${depth}`);
  const { width, height, style, vaults, gated, patches, traps } = DEPTHS[depth - 1]!;
  const terrain = Array<number>(width * height).fill(CODE.wall);
  const level: Level = { width, height, terrain, items: {}, monsters: [], fires: [], entry: 0, born: 0 };
  STYLES[style](dice, level);

  const site = new Site(dice, level, depth);
  const gate = depth === DEPTHS.length ? LAIR : gated && GATEHOUSE;
  if (gate) site.build(gate);
  const suited = VAULTS.filter(({ depths }) => depths[0] <= depth && depth <= depths[1]);
  for (const vault of shuffle(dice, suited).slice(0, vaults)) site.build(vault);
  for (const id of TERRAIN_IDS) for (let patch = 0; patch < (patches[id] ?? 0); patch++) site.scatter(id);
  site.join();

  const plain = shuffle(
    dice,
    site.cells((cell) => terrainAt(level, cell).bare === true),
  );
  const fixtures = [
    ...(gate ? [] : [CODE.stairs]),
    ...Array<number>(SUPPLIES.fountains).fill(CODE.fountain),
    ...Array.from({ length: traps }, () => CODE[pick(dice, TRAPS)]),
  ];
  for (const code of fixtures) {
    const spot = plain.find((cell) => site.isClearing(cell));
    if (spot !== undefined) level.terrain[spot] = code;
  }
  const guardian = level.monsters.find(({ breed }) => BREEDS[breed].guardian);
  level.entry = chooseEntry(dice, site, guardian?.at ?? level.terrain.indexOf(CODE.stairs));

  // Without a gate, one key for however many vaults makes the hero choose.
  const doors = level.terrain.filter((code) => code === CODE.door).length;
  const keys = Array<ItemId>(gate ? doors : Math.min(1, doors)).fill('key');
  const free = plain.filter((cell) => terrainAt(level, cell).bare && cell !== level.entry);
  // The first weapon lies close by, so that a run does not open with a string of bare-handed fights.
  const steps = site.stepsFrom(level.entry);
  const handy = free.findIndex((cell) => steps[cell]! <= HANDY);
  if (depth === 1 && handy > 0) free.unshift(...free.splice(handy, 1));
  [...supplies(dice, depth), ...keys].forEach((item, at) => (level.items[free[at]!] = item));
  populate(dice, site, depth);
  return level;
}
