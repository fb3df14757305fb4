import { WAYS, wayTo } from '../../../../grid/area.ts';
import { BREEDS, type Breed } from '../../content/breeds.ts';
import { CONDITIONS } from '../../content/conditions.ts';
import type { Hero, Monster, View } from '../view.ts';
import { burnOf, woundFrom } from './combat.ts';
import { isAiming, staysPut, stepsTo } from './foes.ts';
import { flightOf } from './ground.ts';

/** Steps within which a monster that stays put would hit the hero. */
function reachOf(foe: Monster): number {
  if (foe.asleep) return 0;
  return BREEDS[foe.breed].shoots?.range ?? 1;
}

/** The squares of the monsters that stay put, and those that the waking ones can hit, each with its monster. */
export function guardedSquares({ chart, foes, recalled }: View): Map<number, Monster> {
  const guarded = new Map<number, Monster>();
  for (const foe of [...recalled, ...foes.filter(staysPut)]) {
    const inReach = WAYS.flatMap((way) => flightOf(chart, foe.at, way, reachOf(foe)));
    for (const cell of [foe.at, ...inReach]) guarded.set(cell, foe);
  }
  return guarded;
}

/** What big attacks will take from the hero on a square next turn. */
export function threatAt({ threats, hero }: View, cell: number): number {
  let sum = 0;
  for (const { at, by } of threats) if (at === cell) sum += woundFrom(hero, BREEDS[by].big!.damage, 'big');
  return sum;
}

/** A blow with one mate alongside, and the first turn of whatever it leaves behind. */
function worstBlowOf(hero: Hero, { strength, pack, venom, kindles }: Breed): number {
  let damage = woundFrom(hero, pack ? strength + 1 : strength, 'blow');
  if (venom) damage += CONDITIONS.poisoned.damage!;
  if (kindles) damage += burnOf(hero);
  return damage;
}

function perilFrom(view: View, foe: Monster): number {
  // One that is aiming is counted among the threats.
  if (foe.asleep || isAiming(foe)) return 0;
  const { chart, hero } = view;
  const breed = BREEDS[foe.breed];
  const strikingRange = breed.pace === 'fast' ? 2 : 1;
  if (stepsTo(view, foe) <= strikingRange) return worstBlowOf(hero, breed);
  if (breed.shoots && wayTo(chart, foe.at, hero.at) >= 0) return woundFrom(hero, breed.shoots.damage, 'missile');
  return 0;
}

/** About the most that the hero could lose before the next command, standing still. */
export function peril(view: View): number {
  const { hero } = view;
  let sum = threatAt(view, hero.at);
  if (hero.conditions.burning) sum += burnOf(hero);
  if (hero.conditions.poisoned) sum += CONDITIONS.poisoned.damage!;
  for (const foe of view.foes) sum += perilFrom(view, foe);
  return sum;
}
