import { CHEAT_NAME, POINTS } from '../../content/hero.ts';
import type { View } from '../view.ts';

export function scoreOf({ depth, killPoints, hero, outcome }: View): number {
  return (depth - 1) * POINTS.depth + killPoints + hero.pouch.gold + (outcome === 'won' ? POINTS.crown : 0);
}

export function isCheat(name: string): boolean {
  return name === CHEAT_NAME;
}
