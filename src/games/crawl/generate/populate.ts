// Places the monsters that live outside the vaults.
import { chance, shuffle, type Dice } from '../../../engine/dice.ts';
import { apart, around } from '../../../grid/area.ts';
import { BREEDS, type Breed } from '../content/breeds.ts';
import { DEPTHS } from '../content/depths.ts';
import { HERO } from '../content/hero.ts';
import { TERRAINS, terrainAt } from '../content/terrain.ts';
import { spawn } from '../rules/creatures.ts';
import type { Site } from './site.ts';
import { anyBreed } from './stock.ts';

/** No monster starts within this many steps of the hero, which is more than the farthest square in sight. */
export const ELBOW_ROOM = HERO.sight + 4;
/** The odds that a chaser is found asleep. */
const NAP_ODDS = 0.25;

function isHabitat(site: Site, { gait, lurks }: Breed, cell: number): boolean {
  const ground = terrainAt(site.level, cell);
  if (gait === 'swims') return ground.wet === true;
  if (lurks) return ground === TERRAINS.grass;
  if (!ground.bare) return false;
  // One that never moves must not plug a corridor.
  return gait !== 'rooted' || site.isClearing(cell);
}

function startsAsleep(dice: Dice, { sleeps, gait }: Breed): boolean {
  if (sleeps) return true;
  return gait === 'chases' && chance(dice, NAP_ODDS);
}

export function populate(site: Site): void {
  const { dice, level, depth } = site;
  const distant = site.cellsOf(() => true).filter((cell) => apart(level, cell, level.entry) > ELBOW_ROOM);
  const spots = shuffle(dice, distant);
  const free = new Set(spots);
  for (let left = DEPTHS[depth - 1]!.monsters; left > 0; left--) {
    const id = anyBreed(dice, depth);
    const breed = BREEDS[id];
    const suits = (cell: number): boolean => free.has(cell) && isHabitat(site, breed, cell);
    const home = spots.find(suits);
    if (home === undefined) continue;
    const asleep = startsAsleep(dice, breed);
    const den = [home, ...around(level, home).filter(suits)];
    for (const cell of den.slice(0, breed.pack ?? 1)) {
      spawn(level, id, cell, { asleep });
      free.delete(cell);
    }
  }
}
