import { POINTS } from '../../content/rates.ts';
import { REALMS } from '../../content/realms.ts';
import type { View } from '../view.ts';
import { bestLevel } from './heroes.ts';

export function scoreOf(view: View): number {
  const { lairs, champions, rounds } = view.deeds;
  // Levels past the last champion's earn nothing, so that a score cannot be ground out.
  const levels = Math.min(bestLevel(view), REALMS.at(-1)!.championLevel) - 1;
  const haste = view.outcome === 'won' ? Math.max(0, POINTS.haste - POINTS.round * rounds) : 0;
  return levels * POINTS.level + lairs * POINTS.lair + champions * POINTS.champion + haste;
}
