import { ticks } from '../../../../engine/time.ts';
import { PLANTS, type PlantKind } from '../../content/plants.ts';
import type { Lawn, Obstacle, Plant, Square } from '../view.ts';

export function plantAt({ plants }: Lawn, row: number, col: number): Plant | undefined {
  return plants.find((plant) => plant.row === row && plant.col === col);
}

export function obstacleAt({ obstacles }: Pick<Lawn, 'obstacles'>, row: number, col: number): Obstacle | undefined {
  return obstacles.find((obstacle) => obstacle.row === row && obstacle.col === col);
}

export function isFlat(kind: PlantKind): boolean {
  return PLANTS[kind].behaviour.type === 'prick';
}

/** Whether it could be bought now, given the sun. */
export function isInStock(lawn: Lawn, kind: PlantKind): boolean {
  return lawn.waits[kind] === 0 && lawn.seeds.includes(kind);
}

export function canBuy(lawn: Lawn, kind: PlantKind): boolean {
  if (lawn.result) return false;
  return lawn.sun >= PLANTS[kind].price && isInStock(lawn, kind);
}

/** What keeps a mine or a devourer harmless for now. Other plants look the same while their timers run. */
export function busyWith({ kind, timer }: Plant): 'arming' | 'chewing' | undefined {
  if (timer === 0) return undefined;
  const { type } = PLANTS[kind].behaviour;
  if (type === 'trap') return 'arming';
  return type === 'swallow' ? 'chewing' : undefined;
}

/** A plant as it is when newly planted. */
export function sprout(kind: PlantKind, { row, col }: Square): Plant {
  const { health, behaviour } = PLANTS[kind];
  return { kind, row, col, health, timer: 'delay' in behaviour ? ticks(behaviour.delay) : 0 };
}
