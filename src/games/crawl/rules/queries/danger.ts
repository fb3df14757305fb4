import { WAYS } from '../../../../grid/area.ts';
import type { Monster, View } from '../view.ts';
import { breedOf } from './breed.ts';
import { woundFrom } from './combat.ts';
import { staysPut } from './foes.ts';
import { flightOf } from './ground.ts';

/** Steps within which a monster that stays put would hit the hero. */
function reachOf(foe: Monster): number {
  if (foe.asleep) return 0;
  return breedOf(foe).shoots?.range ?? 1;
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
  for (const { at, damage } of threats) if (at === cell) sum += woundFrom(hero, damage, 'big');
  return sum;
}
