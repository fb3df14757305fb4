import { sumOf } from '../../../../engine/numbers.ts';
import { HEAL, RAGE } from '../../content/spells.ts';
import { TROOP_KINDS } from '../../content/troops.ts';
import type { Hero, Troop, View } from '../view.ts';

export function raidersOf({ hero, troops }: View): (Hero | Troop)[] {
  return hero.health > 0 ? [hero, ...troops] : troops;
}

export const reservesOf = ({ reserves }: View): number => sumOf(TROOP_KINDS, (kind) => reserves[kind]);

/** Troops that were never sent count, so that there is nothing to gain by sending them at the last moment. */
export function survivorsOf(view: View): number {
  return (view.hero.health > 0 ? 1 : 0) + view.troops.length + reservesOf(view);
}

/** What a heal would give back. */
export function mendOf(raider: Hero | Troop): number {
  return Math.min(raider.max, Math.ceil(raider.health * HEAL.factor)) - raider.health;
}

/** What damage and speed are multiplied by. */
export const furyOf = ({ raging }: View): number => (raging > 0 ? RAGE.factor : 1);
