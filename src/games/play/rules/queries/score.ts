import { sumOf } from '../../../../engine/numbers.ts';
import { GEMS } from '../../content/items.ts';
import { POINTS } from '../../content/points.ts';
import type { View } from '../view.ts';

function winPoints({ outcome, hits, shots }: View): number {
  if (outcome !== 'won') return 0;
  return POINTS.win + Math.round((POINTS.marksman * hits) / Math.max(1, shots));
}

export function scoreOf(view: View): number {
  const gems = sumOf(GEMS, (gem) => view.haul[gem] * POINTS.gems[gem]);
  const kills = view.slain * POINTS.kill;
  const maulings = view.maulings * POINTS.mauling;
  return Math.max(0, gems + kills + maulings + winPoints(view));
}
