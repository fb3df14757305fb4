import { firstLevelOf } from '../../content/levels.ts';
import { PLANTS, type PlantKind } from '../../content/plants.ts';
import type { Lawn, Plant } from '../view.ts';

export function plantAt({ plants }: Lawn, row: number, col: number): Plant | undefined {
  return plants.find((plant) => plant.row === row && plant.col === col);
}

export function isUnlocked({ level }: Lawn, kind: PlantKind): boolean {
  return level >= firstLevelOf(kind);
}

/** Whether it could be bought now, given the sun. */
export function isInStock(lawn: Lawn, kind: PlantKind): boolean {
  return lawn.waits[kind] === 0 && isUnlocked(lawn, kind);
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
