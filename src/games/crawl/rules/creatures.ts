import type { BreedId } from '../content/breeds.ts';
import { breedOf } from './queries/breed.ts';
import { hasPerk } from './queries/gear.ts';
import type { Level } from './state.ts';
import type { Hero, Monster } from './view.ts';

export type Creature = Hero | Monster;

export function isMonster(creature: Creature): creature is Monster {
  return 'breed' in creature;
}

export function isFireproof(creature: Creature): boolean {
  if (isMonster(creature)) return breedOf(creature).fireproof === true;
  return hasPerk(creature, 'fireproof');
}

export function fullHealthOf(creature: Creature): number {
  return isMonster(creature) ? breedOf(creature).health : creature.fullHealth;
}

export function spawn(level: Level, breed: BreedId, at: number, traits: Partial<Monster>): Monster {
  const monster: Monster = {
    id: level.born++,
    breed,
    at,
    health: 0,
    conditions: {},
    asleep: false,
    alert: 0,
    cooldown: 0,
    aim: [],
    summoned: 0,
    loot: null,
    minion: false,
    elite: null,
    phase: 0,
    attack: 0,
    ...traits,
  };
  monster.health = traits.health ?? breedOf(monster).health;
  level.monsters.push(monster);
  return monster;
}
