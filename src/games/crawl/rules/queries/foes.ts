import { apart } from '../../../../grid/area.ts';
import { BREEDS } from '../../content/breeds.ts';
import type { Hero, Monster, View } from '../view.ts';
import { breedOf } from './breed.ts';
import { hasPerk } from './gear.ts';

export function foeAt(view: View, cell: number): Monster | undefined {
  return view.foes.find(({ at }) => at === cell);
}

export const isGuardian = (monster: Monster): boolean => BREEDS[monster.breed].phases !== undefined;

/** Sleepers are unaware too. */
export const isUnaware = (monster: Monster): boolean => monster.alert === 0;

/** It has announced a big attack, which is its next action. */
export const isAiming = (monster: Monster): boolean => monster.aim.length > 0;

/** It does not strike back, and its shield is no use. */
export const isOffBalance = ({ conditions }: Monster): boolean => Boolean(conditions.held ?? conditions.reeling);

export const isAiling = ({ conditions }: Monster): boolean => Boolean(conditions.burning ?? conditions.poisoned);

/** A thief with what it stole. */
export function isLaden(monster: Monster): boolean {
  return monster.loot !== null && BREEDS[monster.breed].bites?.[0]?.does === 'steal';
}

/** It keeps its place while it reloads, unless its missile is only for holding the hero while it closes in. */
export function keepsItsDistance(monster: Monster): boolean {
  const { shoots } = breedOf(monster);
  return shoots !== undefined && shoots.bites?.[0]?.does !== 'hold' && !isGuardian(monster);
}

export const isFleeing = (monster: Monster): boolean => isLaden(monster) || 'afraid' in monster.conditions;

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

/** Whether it would strike a hero who stepped away from its side. */
export function harries(monster: Monster, hero: Hero): boolean {
  if (!breedOf(monster).harries || !isHunting(monster) || isOffBalance(monster) || isAiming(monster)) return false;
  return isGuardian(monster) || (!hasPerk(hero, 'slippery') && !hero.conditions.unseen);
}
