import { sumOf } from '../../../../engine/numbers.ts';
import { POINTS } from '../../content/points.ts';
import type { View } from '../view.ts';

export function scoreOf({ held, lawn, failures }: View): number {
  const earned = lawn.points + sumOf(held, ({ points }) => points);
  return Math.max(0, earned - failures * POINTS.failure);
}
