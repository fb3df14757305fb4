import { sumOf } from '../../engine/numbers.ts';
import { secondsLeft } from '../../engine/time.ts';
import { BUILDINGS, LEVEL_TICKS, POINTS, SWIFT, TROOP_KINDS } from './content.ts';
import type { Raid, Tally } from './state.ts';
import { hallOf } from './village.ts';

export const reservesOf = ({ reserves }: Raid): number => sumOf(TROOP_KINDS, (kind) => reserves[kind]);

/** Troops that were never sent count, so that there is nothing to gain by sending them at the last moment. */
export function survivorsOf(raid: Raid): number {
  return (raid.hero.health > 0 ? 1 : 0) + raid.troops.length + reservesOf(raid);
}

/** The score board of the level in hand. Time and survivors pay only once it is won. */
export function tallyOf(raid: Raid): Tally {
  const { village, hero, clock, phase } = raid;
  const fallen = village.buildings.filter(({ health }) => health === 0);
  const walls = fallen.filter(({ kind }) => kind === 'wall').length;
  const isRazed = phase === 'respite' || phase === 'won';
  const survivors = survivorsOf(raid);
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

export function scoreOf(raid: Raid): number {
  return sumOf([...raid.tallies, tallyOf(raid)], ({ score }) => score);
}
