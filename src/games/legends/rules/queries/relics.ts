import { sumOf } from '../../../../engine/numbers.ts';
import { STATES, type Condition } from '../../content/effects.ts';
import { RELICS, type Relic } from '../../content/relics.ts';
import type { Foe, Hero, View } from '../view.ts';
import { fullHealth, isStanding } from './heroes.ts';

const CONDITIONS: Readonly<Record<Condition, (hero: Hero, foe: Foe) => boolean>> = {
  chilled: (_, foe) => foe.lowered.damage > 0,
  singed: (_, foe) => foe.lowered.defense > 0,
  bleeding: (_, foe) => foe.bleeding > 0,
  faltering: (_, foe) => foe.health < foe.fullHealth * STATES.faltering.below,
  champion: (_, foe) => foe.champion,
  desperate: (hero) => hero.health < fullHealth(hero) * STATES.desperate.below,
};

export const holds = (condition: Condition, hero: Hero, foe: Foe): boolean => CONDITIONS[condition](hero, foe);

export const relicsOf = (hero: Hero): Relic[] => hero.relics.map((id) => RELICS[id]);

/** A hero's own relics, and those that standing comrades share. */
function relicsOver({ party }: View, hero: Hero): Relic[] {
  const relics = relicsOf(hero);
  for (const other of party) {
    if (other.id === hero.id || !isStanding(other)) continue;
    for (const id of other.relics) if (RELICS[id].shared) relics.push(RELICS[id]);
  }
  return relics;
}

/** What relics multiply a hero's strike by. */
export function edgeOf(view: View, hero: Hero, foe: Foe): number {
  const moreFrom = ({ edge }: Relic): number => (edge && (!edge.when || holds(edge.when, hero, foe)) ? edge.more : 0);
  return 1 + sumOf(relicsOver(view, hero), moreFrom);
}

/** The share of a monster's blow that relics let through. */
export const pastShelter = (view: View, hero: Hero): number =>
  relicsOver(view, hero).reduce((share, { shelter = 0 }) => share * (1 - shelter), 1);

/** What relics multiply a victory's gold by. */
export const fortuneOf = ({ party }: View): number => 1 + sumOf(party.flatMap(relicsOf), ({ fortune = 0 }) => fortune);
