import { PARTIES, type PartyScale } from '../../content/heroes.ts';
import { RATES } from '../../content/rates.ts';
import type { Battle, Hero, View } from '../view.ts';

export const fullHealth = ({ level }: { level: number }): number => RATES.healthPerLevel * level;
export const experienceNeeded = ({ level }: Hero): number => RATES.experiencePerLevel * level;
/** Of a hero or a monster. */
export const isStanding = ({ health }: { health: number }): boolean => health > 0;
export const bestLevel = ({ party }: View): number => Math.max(...party.map(({ level }) => level));
export const partyScaleOf = ({ party }: View): PartyScale => PARTIES[party.length - 1]!;
/** The hero whose turn it is. */
export const actorOf = (view: View, battle: Battle): Hero => view.party[battle.turn]!;
/** What fleeing would cost a hero. */
export const goldDropped = (hero: Hero): number => Math.ceil(hero.gold * RATES.fleeGold);
