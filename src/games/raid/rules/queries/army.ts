import { sumOf } from '../../../../engine/numbers.ts';
import { HEAL, RAGE } from '../../content/spells.ts';
import { BUDGET, TROOPS, TROOP_KINDS, type Army, type TroopKind } from '../../content/troops.ts';
import type { Raider, Troop, View } from '../view.ts';

export const isTroop = (raider: Raider): raider is Troop => 'id' in raider;

/** All who are alive on the field, the hero first. */
export function raidersOf({ hero, troops }: View): Raider[] {
  return hero.health > 0 ? [hero, ...troops] : troops;
}

export const sizeOf = (army: Army): number => sumOf(TROOP_KINDS, (kind) => army[kind]);
export const costOf = (army: Army): number => sumOf(TROOP_KINDS, (kind) => army[kind] * TROOPS[kind].cost);
export const kindsIn = (army: Army): TroopKind[] => TROOP_KINDS.filter((kind) => army[kind] > 0);
/** How many of one troop the whole budget buys. */
export const mostOf = (kind: TroopKind): number => Math.floor(BUDGET / TROOPS[kind].cost);

export const reservesOf = ({ reserves }: View): number => sizeOf(reserves);
export const lossesOf = (view: View): number => sizeOf(view.army) - reservesOf(view) - view.troops.length;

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
