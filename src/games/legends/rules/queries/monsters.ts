import { lowest } from '../../../../engine/numbers.ts';
import { CHAMPIONS, type Champion } from '../../content/champions.ts';
import type { Breed, Catalogue } from '../../content/data/catalogue.ts';
import type { Battle, Foe, Legend, View } from '../view.ts';
import { bestLevel, isStanding } from './heroes.ts';
import { realmOf } from './land.ts';

/** The monster of the data that gives the champion its numbers and its kind. */
export const championBreed = (view: View): Breed => view.catalogue.monsters[view.land.champion]!;

/** The champion of this land. */
export function championOf(view: View): Champion & Legend {
  const { legend } = view.land;
  return { ...CHAMPIONS[legend.id], ...legend, kind: championBreed(view).kind };
}

/** What sets a monster apart as a champion: for any other, nothing. */
export const waysOf = (view: View, foe: Foe): Partial<Champion> => (foe.champion ? CHAMPIONS[view.land.legend.id] : {});

export const guardsOf = ({ battle }: View): Foe[] => (battle?.foes ?? []).filter(({ champion }) => !champion);

export const championLevel = (view: View): number => Math.max(realmOf(view).championLevel, bestLevel(view));

/** The monsters of a level, or where the data has none, those of the nearest. */
export function breedsNear({ monsters }: Catalogue, level: number): Breed[] {
  const gap = Math.min(...monsters.map((breed) => Math.abs(breed.level - level)));
  return monsters.filter((breed) => Math.abs(breed.level - level) === gap);
}

export function weakest({ foes }: Battle): Foe {
  return lowest(foes.filter(isStanding), ({ health }) => health)!;
}
