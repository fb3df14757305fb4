import type { Start } from '../../../../engine/game.ts';
import { sumOf } from '../../../../engine/numbers.ts';
import { CHEAT_NAME, POINTS } from '../../content/hero.ts';
import type { View } from '../view.ts';

export function scoreOf({ depth, killPoints, hero, outcome }: View): number {
  const descent = (depth - 1) * POINTS.depth;
  const crown = outcome === 'won' ? POINTS.crown : 0;
  return descent + killPoints + hero.pouch.gold + crown;
}

export function isCheat(name: string): boolean {
  return name === CHEAT_NAME;
}

export function marksOf({ name }: Start): string[] {
  return isCheat(name) ? ['cheat'] : [];
}

export const killsIn = ({ kills }: View): number => sumOf(Object.values(kills), (amount) => amount);
