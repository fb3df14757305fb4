import { sumOf } from '../../../../engine/numbers.ts';
import { POINTS } from '../../content/pay.ts';
import type { View } from '../view.ts';

export function tallyOf({ cleared, gems, hearts, arrows, outcome }: View): [what: string, points: number][] {
  const parts: [string, number][] = [
    ['Floors', cleared.length * POINTS.floor],
    ['Hard ways', cleared.filter(({ way }) => way === 2).length * POINTS.hardFloor],
    ['With no hint', cleared.filter(({ isHinted }) => !isHinted).length * POINTS.unhintedFloor],
    ['Gems kept', gems * POINTS.gem],
  ];
  if (outcome === 'won') {
    parts.push(['The win', POINTS.win], ['Hearts', hearts * POINTS.heart], ['Arrows', arrows * POINTS.arrow]);
  }
  return parts.filter(([, points]) => points > 0);
}

export const scoreOf = (view: View): number => sumOf(tallyOf(view), ([, points]) => points);
