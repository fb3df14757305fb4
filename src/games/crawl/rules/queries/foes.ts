import { apart } from '../../../../grid/area.ts';
import { BREEDS } from '../../content/breeds.ts';
import type { Monster, View } from '../view.ts';

export function foeAt(view: View, cell: number): Monster | undefined {
  return view.foes.find(({ at }) => at === cell);
}

export const isGuardian = (monster: Monster): boolean => BREEDS[monster.breed].guardian === true;

/** Sleepers are unaware too. */
export const isUnaware = (monster: Monster): boolean => monster.alert === 0;

/** It has announced a big attack, which is its next action. */
export const isAiming = (monster: Monster): boolean => monster.aim.length > 0;

export const isFleeing = (monster: Monster): boolean => monster.loot !== null || 'afraid' in monster.conditions;

export const isHunting = (monster: Monster): boolean => !isUnaware(monster) && !isFleeing(monster);

/** It will be where it is until the hero does something about it. */
export function staysPut(monster: Monster): boolean {
  return monster.asleep || BREEDS[monster.breed].gait === 'rooted';
}

/** It is on its way to the hero. */
export function isComing(monster: Monster): boolean {
  if (!isHunting(monster) || monster.conditions.held) return false;
  const { gait } = BREEDS[monster.breed];
  return gait === 'chases' || gait === 'drifts';
}

export function stepsTo({ chart, hero }: View, foe: Monster): number {
  return apart(chart, hero.at, foe.at);
}
