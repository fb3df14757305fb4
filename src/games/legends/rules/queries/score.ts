import { sumOf } from '../../../../engine/numbers.ts';
import { POINTS } from '../../content/rates.ts';
import { REALMS } from '../../content/realms.ts';
import type { View } from '../view.ts';
import { bestLevel } from './heroes.ts';

/** The parts of the score that have earned anything. */
export function tallyOf(view: View): [what: string, points: number][] {
  const { lairs, champions, rounds } = view.deeds;
  // Levels past the last champion's earn nothing, so that a score cannot be ground out.
  const levels = Math.min(bestLevel(view), REALMS.at(-1)!.championLevel) - 1;
  const haste = view.outcome === 'won' ? Math.max(0, POINTS.haste - POINTS.round * rounds) : 0;
  const parts: [string, number][] = [
    ['Champions', champions * POINTS.champion],
    ['Lairs', lairs * POINTS.lair],
    ['Levels', levels * POINTS.level],
    ['Haste', haste],
  ];
  return parts.filter(([, points]) => points > 0);
}

export const scoreOf = (view: View): number => sumOf(tallyOf(view), ([, points]) => points);
