// The lawn as the bot thinks of it: five rows that can be judged one by one.
import { ticks } from '../../../engine/time.ts';
import { FAR_EDGE, STREET } from '../content/lawn.ts';
import { PLANTS, type PlantKind } from '../content/plants.ts';
import { covers, reachOf } from '../rules/queries/areas.ts';
import { sprout } from '../rules/queries/plants.ts';
import type { Lawn, Plant, Square, Zombie } from '../rules/view.ts';

export interface Lane {
  /** Plants are listed from the street and zombies from the house: the order in which they meet. */
  plants: Plant[];
  zombies: Zombie[];
  hasMower: boolean;
  /** The columns where nothing can grow. */
  blocked: number[];
  /** Damage in a second, from plants in the rows beside it. */
  crossfire: number;
}

export interface Planting extends Square {
  kind: PlantKind;
  /** In place of the usual reason for its kind. */
  why?: string;
}

/** Sun-makers fill the columns nearest the house, shooters the next, and walls stand before them. Best first. */
export const COLUMNS = { sunMakers: [0, 1], shooters: [2, 3, 4, 5, 1, 0], walls: [6, 7], mines: [7, 8] } as const;
/** Seconds added to a new plant's delay, since the forecast is too rough to time a mine finely. */
const ARMING_MARGIN = 1;

const streetFirst = (first: Plant, second: Plant): number => second.col - first.col;

/** Damage in a second, to the foremost zombie of one row. */
export function firepowerOf(kind: PlantKind): number {
  const { behaviour } = PLANTS[kind];
  if (behaviour.type === 'lob') return behaviour.damage / behaviour.every;
  return behaviour.type === 'shoot' ? (behaviour.damage * behaviour.shots) / behaviour.every : 0;
}

export function isFree({ plants, blocked }: Lane, col: number): boolean {
  return !blocked.includes(col) && !plants.some((plant) => plant.col === col);
}

/** How far the row's zombies have come. */
export function frontOf({ zombies }: Lane): number {
  return zombies[0]?.x ?? FAR_EDGE;
}

/** The rows with some zombies changed. A row that has none of them stays the same object. */
function withZombies(lanes: Lane[], isHit: (zombie: Zombie) => boolean, change: (zombie: Zombie) => Zombie): Lane[] {
  return lanes.map((lane) => {
    if (!lane.zombies.some(isHit)) return lane;
    const zombies = lane.zombies.map((one) => (isHit(one) ? change(one) : one));
    return { ...lane, zombies: zombies.filter(({ health }) => health > 0) };
  });
}

/** The rows as a plant changes them from outside: by its blast, its gust or its fire along other rows. */
function underInfluence(lanes: Lane[], plant: Planting): Lane[] {
  const { behaviour } = PLANTS[plant.kind];
  const isInReach = (zombie: Zombie): boolean => covers(reachOf(plant.kind, plant), zombie);
  if (behaviour.type === 'explode') {
    return withZombies(lanes, isInReach, (one) => ({ ...one, health: one.health - behaviour.damage }));
  }
  if (behaviour.type === 'push') {
    const isBlown = (one: Zombie): boolean => isInReach(one) && !one.isBuried;
    return withZombies(lanes, isBlown, (one) => ({ ...one, x: Math.min(STREET, one.x + behaviour.squares) }));
  }
  if (behaviour.type !== 'shoot' || behaviour.rows === 0) return lanes;
  const isBeside = (row: number): boolean => row !== plant.row && Math.abs(row - plant.row) <= behaviour.rows;
  return lanes.map((lane, row) =>
    isBeside(row) ? { ...lane, crossfire: lane.crossfire + firepowerOf(plant.kind) } : lane,
  );
}

/** A row that it leaves as it was stays the same object. */
export function afterPlanting(lanes: Lane[], planting: Planting): Lane[] {
  const { type } = PLANTS[planting.kind].behaviour;
  const after = underInfluence(lanes, planting);
  if (type === 'explode' || type === 'push') return after;
  const plant = sprout(planting.kind, planting);
  if (plant.timer > 0) plant.timer += ticks(ARMING_MARGIN);
  const lane = after[planting.row]!;
  return after.with(planting.row, { ...lane, plants: [...lane.plants, plant].sort(streetFirst) });
}

/** Zombies that a running mower or a lit bomb is about to kill are left out, so that nothing is spent on them. */
export function lanesOf({ plants, zombies, mowers, obstacles }: Lawn): Lane[] {
  const lanes = mowers.map(({ state }): Lane => ({
    plants: [],
    zombies: [],
    hasMower: state === 'ready',
    blocked: [],
    crossfire: 0,
  }));
  for (const plant of plants) lanes[plant.row]!.plants.push(plant);
  for (const { row, col } of obstacles) lanes[row]!.blocked.push(col);
  for (const zombie of zombies) {
    const isDoomed = mowers[zombie.row]!.state === 'running';
    if (!isDoomed) lanes[zombie.row]!.zombies.push(zombie);
  }
  for (const lane of lanes) {
    lane.plants.sort(streetFirst);
    lane.zombies.sort((first, second) => first.x - second.x);
  }
  return plants.reduce(underInfluence, lanes);
}
