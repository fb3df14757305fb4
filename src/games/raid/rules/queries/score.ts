import { sumOf } from '../../../../engine/numbers.ts';
import { secondsLeft } from '../../../../engine/time.ts';
import { BUILDINGS } from '../../content/buildings.ts';
import { LEVEL_TICKS } from '../../content/levels.ts';
import { POINTS, SWIFT } from '../../content/score.ts';
import type { Tally, View } from '../view.ts';
import { survivorsOf } from './army.ts';
import { hallOf } from './village.ts';

/** The score board of the level in hand. Time and survivors pay only once it is won. */
export function tallyOf(view: View): Tally {
  const { village, hero, clock, phase } = view;
  const fallen = village.buildings.filter(({ health }) => health === 0);
  const walls = fallen.filter(({ kind }) => kind === 'wall').length;
  const isRazed = phase === 'respite' || phase === 'won';
  const survivors = survivorsOf(view);
  const feats = [hallOf(village).health === 0, isRazed, isRazed && hero.health > 0 && clock >= SWIFT];
  const stars = feats.filter(Boolean).length;
  const plunder = sumOf(fallen, ({ kind }) => BUILDINGS[kind].points);
  const bonus = isRazed ? secondsLeft(clock) * POINTS.second + survivors * POINTS.survivor : 0;
  return {
    buildings: fallen.length - walls,
    walls,
    seconds: secondsLeft(LEVEL_TICKS) - secondsLeft(clock),
    survivors,
    stars,
    score: plunder + bonus + stars * POINTS.star,
  };
}

export function scoreOf(view: View): number {
  return sumOf([...view.tallies, tallyOf(view)], ({ score }) => score);
}
