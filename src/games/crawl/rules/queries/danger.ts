import { WAYS, apart, wayTo } from '../../../../grid/area.ts';
import { BREEDS } from '../../content/breeds.ts';
import type { Monster, View } from '../view.ts';
import { burnOf, woundFrom } from './combat.ts';
import { staysPut } from './foes.ts';
import { flightOf } from './ground.ts';

/** The squares of the monsters that stay put, and those that the waking ones can hit, each with its monster. */
export function guardedSquares({ chart, foes, recalled }: View): Map<number, Monster> {
  const guarded = new Map<number, Monster>();
  for (const foe of [...recalled, ...foes.filter(staysPut)]) {
    const range = foe.asleep ? 0 : (BREEDS[foe.breed].shoots?.range ?? 1);
    for (const cell of [foe.at, ...WAYS.flatMap((way) => flightOf(chart, foe.at, way, range))]) guarded.set(cell, foe);
  }
  return guarded;
}

/** What big attacks will take from the hero on a square next turn. */
export function threatAt({ threats, hero }: View, cell: number): number {
  let sum = 0;
  for (const { at, by } of threats) if (at === cell) sum += woundFrom(hero, BREEDS[by].big!.damage, 'big');
  return sum;
}

/** About the most that the hero could lose before the next command, standing still. */
export function peril(view: View): number {
  const { hero } = view;
  let sum = threatAt(view, hero.at) + (hero.conditions.burning ? burnOf(hero) : 0) + (hero.conditions.poisoned ? 1 : 0);
  for (const foe of view.foes) {
    const { shoots, pace, strength, pack, venom, kindles } = BREEDS[foe.breed];
    if (foe.asleep || foe.aim.length > 0) continue;
    if (apart(view.chart, foe.at, hero.at) <= (pace === 'fast' ? 2 : 1))
      sum += woundFrom(hero, strength + (pack ? 1 : 0), 'blow') + (venom ? 1 : 0) + (kindles ? burnOf(hero) : 0);
    else if (shoots && wayTo(view.chart, foe.at, hero.at) >= 0) sum += woundFrom(hero, shoots.damage, 'missile');
  }
  return sum;
}
