import { RATES } from '../../content/rates.ts';
import type { Battle, Hero, View } from '../view.ts';

export const fullHealth = ({ level }: { level: number }): number => 100 * level;
export const experienceNeeded = ({ level }: Hero): number => 10 * level;
export const isStanding = ({ health }: { health: number }): boolean => health > 0;

export const bestLevel = ({ party }: View): number => Math.max(...party.map(({ level }) => level));
export const actorOf = (view: View, battle: Battle): Hero => view.party[battle.turn]!;

export const goldDropped = (hero: Hero): number => Math.ceil(hero.gold * RATES.fleeGold);
