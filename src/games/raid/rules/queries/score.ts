import { sumOf } from '../../../../engine/numbers.ts';
import { secondsLeft } from '../../../../engine/time.ts';
import { BUILDINGS } from '../../content/buildings.ts';
import { LEVEL_TICKS, RETRY } from '../../content/levels.ts';
import { POINTS, SWIFT_CLOCK } from '../../content/score.ts';
import type { Tally, View } from '../view.ts';
import { survivorsOf } from './army.ts';
import { hallOf } from './village.ts';

const isRazed = ({ phase }: View): boolean => phase === 'respite' || phase === 'won';

export function starsOf(view: View): [hall: boolean, razed: boolean, swift: boolean] {
  const isHallDown = hallOf(view.village).health === 0;
  const isSwift = isRazed(view) && view.hero.health > 0 && view.clock >= SWIFT_CLOCK;
  return [isHallDown, isRazed(view), isSwift];
}

/** The score board of the level in hand. Time and survivors pay only once it is won. */
export function tallyOf(view: View): Tally {
  const fallen = view.village.buildings.filter(({ health }) => health === 0);
  const walls = fallen.filter(({ kind }) => kind === 'wall').length;
  const spare = secondsLeft(view.clock);
  const survivors = survivorsOf(view);
  const stars = starsOf(view).filter(Boolean).length;
  const plunder = sumOf(fallen, ({ kind }) => BUILDINGS[kind].points);
  const bonus = isRazed(view) ? spare * POINTS.second + survivors * POINTS.survivor : 0;
  return {
    buildings: fallen.length - walls,
    walls,
    seconds: secondsLeft(LEVEL_TICKS) - spare,
    survivors,
    stars,
    score: plunder + bonus + stars * POINTS.star,
  };
}

/** One for each level so far, the one in hand included. */
export const talliesOf = (view: View): Tally[] => [...view.tallies, tallyOf(view)];

export const feesOf = ({ retries }: View): number => (RETRY.uses - retries) * RETRY.points;

/** Below zero while fees are owed, which later points pay off. */
export const balanceOf = (view: View): number => sumOf(talliesOf(view), ({ score }) => score) - feesOf(view);

export const scoreOf = (view: View): number => Math.max(0, balanceOf(view));

/** All that another try takes from the score: its fee, and the points of the try that failed. */
export function retryPriceOf(view: View): { fee: number; forfeit: number } {
  return { fee: RETRY.points, forfeit: tallyOf(view).score };
}
