// The lawn as the bot thinks of it: five rows that can be judged one by one.
import { ticks } from '../../../engine/time.ts';
import { FAR_EDGE } from '../content/lawn.ts';
import { PLANTS, type PlantKind } from '../content/plants.ts';
import { areaAround, covers } from '../rules/queries/areas.ts';
import type { Lawn, Plant, Square, Zombie } from '../rules/view.ts';

export interface Lane {
  /** Plants are listed from the street and zombies from the house: the order in which they meet. */
  plants: Plant[];
  zombies: Zombie[];
  hasMower: boolean;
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

export function isFree({ plants }: Lane, col: number): boolean {
  return !plants.some((plant) => plant.col === col);
}

/** How far the row's zombies have come. */
export function frontOf({ zombies }: Lane): number {
  return zombies[0]?.x ?? FAR_EDGE;
}

/** The rows once a plant has blown up, if it is the kind that does. A row that it misses stays the same object. */
export function afterBlast(lanes: Lane[], plant: Planting): Lane[] {
  const { behaviour } = PLANTS[plant.kind];
  if (behaviour.type !== 'explode') return lanes;
  const area = areaAround(plant, behaviour.rows, behaviour.cols);
  const isHit = (zombie: Zombie): boolean => covers(area, zombie);
  return lanes.map((lane) => {
    if (!lane.zombies.some(isHit)) return lane;
    const zombies = lane.zombies.map((one) => (isHit(one) ? { ...one, health: one.health - behaviour.damage } : one));
    return { ...lane, zombies: zombies.filter(({ health }) => health > 0) };
  });
}

export function withPlant(lane: Lane, { kind, row, col }: Planting): Lane {
  const { health, behaviour } = PLANTS[kind];
  const timer = 'delay' in behaviour ? ticks(behaviour.delay + ARMING_MARGIN) : 0;
  return { ...lane, plants: [...lane.plants, { kind, row, col, health, timer }].sort(streetFirst) };
}

/** Zombies that a running mower or a lit bomb is about to kill are left out, so that nothing is spent on them. */
export function lanesOf({ plants, zombies, mowers }: Lawn): Lane[] {
  const lanes = mowers.map(({ state }): Lane => ({ plants: [], zombies: [], hasMower: state === 'ready' }));
  for (const plant of plants) lanes[plant.row]!.plants.push(plant);
  for (const zombie of zombies) {
    const isDoomed = mowers[zombie.row]!.state === 'running';
    if (!isDoomed) lanes[zombie.row]!.zombies.push(zombie);
  }
  for (const lane of lanes) {
    lane.plants.sort(streetFirst);
    lane.zombies.sort((first, second) => first.x - second.x);
  }
  return plants.reduce(afterBlast, lanes);
}
