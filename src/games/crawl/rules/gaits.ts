// How monsters get about.
import { pick } from '../../../engine/dice.ts';
import { lowest } from '../../../engine/numbers.ts';
import { apart, beside, columnOf, neighbours, rowOf } from '../../../grid/area.ts';
import { distances, gridWays, nearest } from '../../../grid/search.ts';
import { BLINK, type Breed, type Gait } from '../content/behaviours.ts';
import { TERRAINS, isFooting, terrainAt, type Terrain } from '../content/terrain.ts';
import { enter, isLandingSpot } from './ground.ts';
import { breedOf } from './queries/breed.ts';
import { isLaden, isUnaware } from './queries/foes.ts';
import { lay } from './spills.ts';
import type { Turn } from './turn.ts';
import type { Monster } from './view.ts';

/** A hunter looks for a way only within this many steps of the hero. */
const CHASE_RANGE = 12;
/** Steps that a monster will go out of its way to get round another, alone and in a pack. */
const DETOUR = { alone: 2, pack: 10 } as const;
/** A slow monster rests one turn in two, and a laden thief one in three, so that it can be run down. */
const RESTS_EVERY = { slow: 2, laden: 3 } as const;

/** Monsters know fire and lava for what they are, but not traps, webs or brambles. */
export function canTread({ gait, flies, fireproof }: Breed, ground: Terrain): boolean {
  if (ground.solid) return gait === 'drifts';
  if (gait === 'swims') return ground.wet === true;
  if (ground === TERRAINS.doorway) return gait !== 'wanders';
  if (!ground.scorches || fireproof) return true;
  return flies === true && ground === TERRAINS.lava;
}

/** The squares beside a monster that it could step to. */
export function openSteps(turn: Turn, monster: Monster): number[] {
  const breed = breedOf(monster);
  return neighbours(turn.level, monster.at).filter(
    (cell) => canTread(breed, terrainAt(turn.level, cell)) && turn.isVacant(cell),
  );
}

export function canMove({ known }: Turn, monster: Monster): boolean {
  const { gait, pace } = breedOf(monster);
  if (gait === 'rooted' || monster.conditions.held) return false;
  // Monsters miss every other turn of a hasted hero, which must not be the very turns on which the slow ones move.
  const beat = known.hero.conditions.hasted ? Math.floor(known.turn / 2) : known.turn;
  if (pace === 'slow') return beat % RESTS_EVERY.slow !== 0;
  if (isLaden(monster)) return beat % RESTS_EVERY.laden !== 0;
  return true;
}

export function walk(turn: Turn, monster: Monster, cell: number): void {
  const { trail } = breedOf(monster);
  const from = monster.at;
  enter(turn, monster, cell);
  // Only a hunter leaves one, or a level would be covered before the hero came.
  if (trail && !isUnaware(monster)) lay(turn, from, trail);
}

/** One that roamed into traps and fountains would use them all up before the hero came. */
function isForRoaming(ground: Terrain): boolean {
  if (ground.solid) return true;
  return isFooting(ground) && !ground.heals;
}

function wander(turn: Turn, monster: Monster): void {
  const steps = openSteps(turn, monster).filter((cell) => isForRoaming(terrainAt(turn.level, cell)));
  if (steps.length > 0) walk(turn, monster, pick(turn.dice, steps));
}

/** The squares within a short walk, but more than a step away. */
function blinkSpots(turn: Turn, monster: Monster): number[] {
  const { level } = turn;
  const overOpenGround = gridWays(level.width, level.height, (cell) => !terrainAt(level, cell).solid);
  const steps = distances(level.terrain.length, [monster.at], overOpenGround, BLINK.steps);
  // Only the rows that the walk could reach are read.
  const first = Math.max(0, monster.at - BLINK.steps * level.width);
  const last = Math.min(steps.length - 1, monster.at + BLINK.steps * level.width);
  const spots: number[] = [];
  for (let cell = first; cell <= last; cell++) if (steps[cell]! > 1 && isLandingSpot(turn, cell)) spots.push(cell);
  return spots;
}

function nearestToHero({ level, hero }: Turn, cells: number[]): number[] {
  const least = Math.min(...cells.map((cell) => apart(level, cell, hero.at)));
  return cells.filter((cell) => apart(level, cell, hero.at) === least);
}

function blink(turn: Turn, monster: Monster): void {
  // The id keeps two of them from blinking in step.
  const isDue = (turn.known.turn + monster.id) % BLINK.every === 0;
  if (!isDue) return wander(turn, monster);
  const spots = blinkSpots(turn, monster);
  if (spots.length === 0) return;
  const spot = pick(turn.dice, isUnaware(monster) ? spots : nearestToHero(turn, spots));
  turn.tellDeed(monster, 'blinks');
  enter(turn, monster, spot);
}

/** The ways of a monster's shortest route to the hero that keeps off some squares. */
function routeToHero({ level, hero }: Turn, monster: Monster, avoided: ReadonlySet<number>): number[] | undefined {
  const breed = breedOf(monster);
  const canEnter = (cell: number): boolean => {
    if (cell === hero.at) return true;
    if (!canTread(breed, terrainAt(level, cell)) || avoided.has(cell)) return false;
    return apart(level, cell, hero.at) <= CHASE_RANGE;
  };
  const ways = gridWays(level.width, level.height, canEnter);
  return nearest(level.terrain.length, monster.at, ways, (cell) => cell === hero.at)?.directions;
}

function isCrowded({ level }: Turn, from: number, route: number[], crowd: ReadonlySet<number>): boolean {
  let cell = from;
  for (const way of route) {
    cell = beside(level, cell, way);
    if (crowd.has(cell)) return true;
  }
  return false;
}

/**
 * A step toward the hero. If other monsters were walls, one at the back of a queue would wander off round the level;
 * if they were ignored, a pack would never surround the hero. So it goes round them only when that is not much longer.
 */
function chase(turn: Turn, monster: Monster): void {
  if (isUnaware(monster)) return;
  let route = routeToHero(turn, monster, new Set());
  if (!route) return;
  const crowd = new Set(turn.level.monsters.map(({ at }) => at));
  if (isCrowded(turn, monster.at, route, crowd)) {
    const wayRound = routeToHero(turn, monster, crowd);
    const detour = breedOf(monster).pack ? DETOUR.pack : DETOUR.alone;
    if (wayRound && wayRound.length <= route.length + detour) route = wayRound;
  }
  const next = beside(turn.level, monster.at, route[0]!);
  if (turn.isVacant(next)) walk(turn, monster, next);
}

function drift(turn: Turn, monster: Monster): void {
  if (isUnaware(monster)) return wander(turn, monster);
  if (turn.stepsFromHero(monster) <= CHASE_RANGE) return chase(turn, monster);
  const [straightOn] = nearestToHero(turn, openSteps(turn, monster));
  if (straightOn !== undefined) walk(turn, monster, straightOn);
}

/** A step away from the hero, as the crow flies: in steps, a sidestep would look as good. False when it is cornered. */
export function flee(turn: Turn, monster: Monster): boolean {
  const { level, hero } = turn;
  const distanceFrom = (cell: number): number => {
    const across = columnOf(level, cell) - columnOf(level, hero.at);
    const down = rowOf(level, cell) - rowOf(level, hero.at);
    return across * across + down * down;
  };
  const farthest = lowest(openSteps(turn, monster), (cell) => -distanceFrom(cell));
  if (farthest === undefined || distanceFrom(farthest) <= distanceFrom(monster.at)) return false;
  if (canMove(turn, monster)) walk(turn, monster, farthest);
  return true;
}

const GAITS: Readonly<Record<Gait, (turn: Turn, monster: Monster) => void>> = {
  rooted: () => {},
  wanders: wander,
  blinks: blink,
  drifts: drift,
  swims: chase,
  chases: chase,
};

export function moveByGait(turn: Turn, monster: Monster): void {
  if (canMove(turn, monster)) GAITS[breedOf(monster).gait](turn, monster);
}
