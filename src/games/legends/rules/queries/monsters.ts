import { lowest } from '../../../../engine/numbers.ts';
import type { Breed, Catalogue } from '../../content/data/catalogue.ts';
import type { Battle, Foe, View } from '../view.ts';
import { bestLevel, isStanding } from './heroes.ts';
import { realmOf } from './land.ts';

export const championOf = (view: View): Breed => view.catalogue.monsters[view.land.champion]!;
export const championLevel = (view: View): number => Math.max(realmOf(view).championLevel, bestLevel(view));

/** The monsters of a level, or where the data has none, those of the nearest. */
export function breedsNear({ monsters }: Catalogue, level: number): Breed[] {
  const gap = Math.min(...monsters.map((breed) => Math.abs(breed.level - level)));
  return monsters.filter((breed) => Math.abs(breed.level - level) === gap);
}

export function weakest({ foes }: Battle): Foe {
  return lowest(foes.filter(isStanding), ({ health }) => health)!;
}
