import { sumOf } from '../../../../engine/numbers.ts';
import { HEAL, RAGE } from '../../content/spells.ts';
import { TROOP_KINDS } from '../../content/troops.ts';
import type { Raider, Troop, View } from '../view.ts';

export const isTroop = (raider: Raider): raider is Troop => 'id' in raider;

/** All who are alive on the field, the hero first. */
export function raidersOf({ hero, troops }: View): Raider[] {
  return hero.health > 0 ? [hero, ...troops] : troops;
}

export const reservesOf = ({ reserves }: View): number => sumOf(TROOP_KINDS, (kind) => reserves[kind]);

/** Troops that were never sent count, so that there is nothing to gain by sending them at the last moment. */
export function survivorsOf(view: View): number {
  const heroes = view.hero.health > 0 ? 1 : 0;
  return heroes + view.troops.length + reservesOf(view);
}

/** What a heal would give back. */
export function healingFor({ health, max }: Raider): number {
  return Math.min(max, Math.ceil(health * HEAL.factor)) - health;
}

/** What damage and speed are multiplied by. */
export const rageFactorOf = ({ raging }: View): number => (raging > 0 ? RAGE.factor : 1);
