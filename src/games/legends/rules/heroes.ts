import { CLASSES, MOST_LEVEL, SKILLS } from '../content/heroes.ts';
import { RATES } from '../content/rates.ts';
import { experienceNeeded, fullHealth } from './queries/heroes.ts';
import type { Hero } from './view.ts';

/** Gives back a share of full health and mana. */
export function recover(hero: Hero, share: number): void {
  hero.health = Math.min(fullHealth(hero), hero.health + Math.round(fullHealth(hero) * share));
  hero.mana = Math.min(hero.fullMana, hero.mana + Math.round(hero.fullMana * share));
}

function levelUp(hero: Hero): void {
  hero.level++;
  hero.fullMana = Math.round(hero.fullMana * RATES.manaGrowth);
  for (const skill of SKILLS) {
    const growth = CLASSES[hero.class].favours.includes(skill) ? RATES.favouredGrowth : RATES.skillGrowth;
    hero[skill] = Math.round(hero[skill] * growth);
  }
  recover(hero, 1);
}

export function gainExperience(hero: Hero, experience: number): void {
  hero.experience += experience;
  while (hero.level < MOST_LEVEL && hero.experience >= experienceNeeded(hero)) {
    hero.experience -= experienceNeeded(hero);
    levelUp(hero);
  }
}
