import { sumOf } from '../../../../engine/numbers.ts';
import { GEMS } from '../../content/items.ts';
import { POINTS } from '../../content/points.ts';
import type { View } from '../view.ts';

export type Points = Record<'gems' | 'kills' | 'maulings' | 'win' | 'aim', number>;

export function pointsOf({ haul, slain, maulings, outcome, hits, shots }: View): Points {
  const isWon = outcome === 'won';
  return {
    gems: sumOf(GEMS, (gem) => haul[gem] * POINTS.gems[gem]),
    kills: slain * POINTS.kill,
    maulings: maulings * POINTS.mauling,
    win: isWon ? POINTS.win : 0,
    aim: isWon ? Math.round((POINTS.marksman * hits) / Math.max(1, shots)) : 0,
  };
}

export function scoreOf(view: View): number {
  const { gems, kills, maulings, win, aim } = pointsOf(view);
  return Math.max(0, gems + kills + maulings + win + aim);
}
