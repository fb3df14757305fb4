import { BREEDS } from '../../content/breeds.ts';
import type { Monster, View } from '../view.ts';

export function foeAt(view: View, cell: number): Monster | undefined {
  return view.foes.find(({ at }) => at === cell);
}

/** It will be where it is until the hero does something about it. */
export function staysPut(monster: Monster): boolean {
  return monster.asleep || BREEDS[monster.breed].gait === 'rooted';
}

export const isHunting = (foe: Monster): boolean => foe.alert > 0 && !foe.conditions.afraid && !foe.loot;

/** It is on its way to the hero. */
export function isComing(foe: Monster): boolean {
  const { gait } = BREEDS[foe.breed];
  return isHunting(foe) && !foe.conditions.held && (gait === 'chases' || gait === 'drifts');
}
