import { sumOf } from '../../../../engine/numbers.ts';
import { POINTS } from '../../content/points.ts';
import type { View } from '../view.ts';

/** The points of the levels that were won. */
export function bankedOf({ held }: View): number {
  return sumOf(held, ({ points }) => points);
}

export function scoreOf(view: View): number {
  return bankedOf(view) + view.lawn.points - view.penalties;
}

/** What winning a level adds to the points of its zombies. */
export function bonusOf(level: number, mowers: number): number {
  return level * POINTS.level + mowers * POINTS.mower;
}
