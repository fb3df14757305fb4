// How monsters get about.
import { pick } from '../../../engine/dice.ts';
import { apart, beside, columnOf, neighbours, rowOf } from '../../../grid/area.ts';
import { distances, gridWays, nearest } from '../../../grid/search.ts';
import { BLINK, BREEDS, type Breed, type Gait } from '../content/breeds.ts';
import { TERRAINS, isFooting, terrainAt, type Terrain } from '../content/terrain.ts';
import { enter } from './ground.ts';
import type { Turn } from './turn.ts';
import type { Monster } from './view.ts';

/** A hunter looks for a way only this near the hero. */
const SCENT = 12;
/** Steps that a monster will go out of its way to get round another, alone and in a pack. */
const DETOUR = { alone: 2, pack: 10 } as const;

/** Monsters know fire and lava for what they are, but not traps, webs or brambles. */
export function canTread({ gait, flies, fireproof }: Breed, ground: Terrain): boolean {
  if (ground.solid) return gait === 'drifts';
  if (gait === 'swims') return ground.wet === true;
  if (ground === TERRAINS.doorway) return gait !== 'wanders';
  return !ground.scorches || fireproof === true || (flies === true && ground === TERRAINS.lava);
}

export function openSteps(turn: Turn, monster: Monster): number[] {
  const breed = BREEDS[monster.breed];
  return neighbours(turn.level, monster.at).filter(
    (cell) => canTread(breed, terrainAt(turn.level, cell)) && turn.isVacant(cell),
  );
}

export function canMove({ known }: Turn, monster: Monster): boolean {
  const { gait, pace } = BREEDS[monster.breed];
  // Monsters miss every other turn of a hasted hero, which must not be the very turns on which the slow ones move.
  const beat = known.hero.conditions.hasted ? known.turn >> 1 : known.turn;
  // A laden thief rests one turn in three, so that it can be run down.
  const isResting = pace === 'slow' ? beat % 2 === 0 : monster.loot !== null && beat % 3 === 0;
  return gait !== 'rooted' && !monster.conditions.held && !isResting;
}

function wander(turn: Turn, monster: Monster): void {
  // One that roamed into traps and fountains would use them all up before the hero came.
  const steps = openSteps(turn, monster).filter((cell) => {
    const ground = terrainAt(turn.level, cell);
    return ground.solid || (isFooting(ground) && !ground.heals);
  });
  if (steps.length > 0) enter(turn, monster, pick(turn.dice, steps));
}

function blink(turn: Turn, monster: Monster): void {
  const { level, known } = turn;
  if ((known.turn + monster.id) % BLINK.every !== 0) return wander(turn, monster);
  const ways = gridWays(level.width, level.height, (cell) => !terrainAt(level, cell).solid);
  const steps = distances(level.terrain.length, [monster.at], ways, BLINK.steps);
  const spots: number[] = [];
  const reach = BLINK.steps * level.width;
  for (let cell = Math.max(0, monster.at - reach); cell <= monster.at + reach; cell++)
    if ((steps[cell] ?? 0) > 1 && terrainAt(level, cell).bare && turn.isVacant(cell)) spots.push(cell);
  if (spots.length === 0) return;
  // One that has seen the hero lands as near as it can.
  const gap = (cell: number): number => (monster.alert > 0 ? apart(level, cell, turn.hero.at) : 0);
  const least = Math.min(...spots.map(gap));
  const spot = pick(
    turn.dice,
    spots.filter((cell) => gap(cell) === least),
  );
  turn.showDeed(monster, 'blinks');
  enter(turn, monster, spot);
}

function chase(turn: Turn, monster: Monster): void {
  const { level, hero } = turn;
  if (monster.alert === 0) return;
  const breed = BREEDS[monster.breed];
  const search = (isBlocked: (cell: number) => boolean): number[] | undefined => {
    const canEnter = (cell: number): boolean =>
      cell === hero.at ||
      (canTread(breed, terrainAt(level, cell)) && apart(level, cell, hero.at) <= SCENT && !isBlocked(cell));
    const ways = gridWays(level.width, level.height, canEnter);
    return nearest(level.terrain.length, monster.at, ways, (cell) => cell === hero.at)?.directions;
  };
  const direct = search(() => false);
  if (!direct) return;
  const crowd = new Set(level.monsters.map(({ at }) => at));
  const round = search((cell) => crowd.has(cell));
  const route = round && round.length <= direct.length + DETOUR[breed.pack ? 'pack' : 'alone'] ? round : direct;
  const next = beside(level, monster.at, route[0]!);
  if (turn.isVacant(next)) enter(turn, monster, next);
}

/** False when it is cornered. */
export function flee(turn: Turn, monster: Monster): boolean {
  const { level, hero } = turn;
  const gap = (cell: number): number => {
    const across = columnOf(level, cell) - columnOf(level, hero.at);
    const down = rowOf(level, cell) - rowOf(level, hero.at);
    return across * across + down * down;
  };
  const [best] = openSteps(turn, monster).sort((a, b) => gap(b) - gap(a));
  if (best === undefined || gap(best) <= gap(monster.at)) return false;
  if (canMove(turn, monster)) enter(turn, monster, best);
  return true;
}

const GAITS: Readonly<Record<Gait, (turn: Turn, monster: Monster) => void>> = {
  rooted: () => {},
  wanders: wander,
  blinks: blink,
  drifts: (turn, monster) => (monster.alert > 0 ? chase : wander)(turn, monster),
  swims: chase,
  chases: chase,
};

export function travel(turn: Turn, monster: Monster): void {
  if (canMove(turn, monster)) GAITS[BREEDS[monster.breed].gait](turn, monster);
}
