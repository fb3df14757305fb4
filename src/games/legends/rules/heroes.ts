import { CLASSES, MOST_LEVEL, TALENTS } from '../content/heroes.ts';
import { RATES } from '../content/rates.ts';
import type { LegendsEvent } from './events.ts';
import { experienceNeeded, fullHealth } from './queries/heroes.ts';
import { lessonsOf } from './queries/skills.ts';
import type { Hero } from './view.ts';

/** Gives back a share of full health and mana. */
export function recover(hero: Hero, share: number): void {
  hero.health = Math.min(fullHealth(hero), hero.health + Math.round(fullHealth(hero) * share));
  hero.mana = Math.min(hero.fullMana, hero.mana + Math.round(hero.fullMana * share));
}

/** Takes a share of full health, but never the last of it. */
export function bruise(hero: Hero, share: number): void {
  hero.health = Math.max(1, hero.health - Math.round(fullHealth(hero) * share));
}

function levelUp(hero: Hero): void {
  hero.level++;
  hero.fullMana = Math.round(hero.fullMana * RATES.manaGrowth);
  for (const talent of TALENTS) {
    const growth = CLASSES[hero.class].favours.includes(talent) ? RATES.favouredGrowth : RATES.talentGrowth;
    hero[talent] = Math.round(hero[talent] * growth);
  }
  recover(hero, 1);
}

export function gainExperience(hero: Hero, experience: number): LegendsEvent[] {
  const before = { ...hero };
  hero.experience += experience;
  while (hero.level < MOST_LEVEL && hero.experience >= experienceNeeded(hero)) {
    hero.experience -= experienceNeeded(hero);
    levelUp(hero);
  }
  if (hero.level === before.level) return [];
  const gains = {
    health: fullHealth(hero) - fullHealth(before),
    mana: hero.fullMana - before.fullMana,
    strength: hero.strength - before.strength,
    agility: hero.agility - before.agility,
    dexterity: hero.dexterity - before.dexterity,
  };
  const learnt = lessonsOf(hero).slice(lessonsOf(before).length);
  return [{ type: 'levelled', hero: hero.name, level: hero.level, gains, learnt }];
}
