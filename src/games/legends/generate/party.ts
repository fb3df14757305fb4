import { Fault } from '../../../engine/faults.ts';
import { quoted } from '../../../strings/prose.ts';
import type { Recruit } from '../content/data/catalogue.ts';
import { gainExperience } from '../rules/heroes.ts';
import { fullHealth } from '../rules/queries/heroes.ts';
import { resembling } from '../rules/queries/naming.ts';
import type { Hero } from '../rules/view.ts';

function enlist(recruit: Recruit): Hero {
  const hero: Hero = {
    ...recruit,
    level: 1,
    experience: 0,
    health: fullHealth({ level: 1 }),
    fullMana: recruit.mana,
    defense: 0,
    tonics: 0,
    weapons: [],
    armor: [],
    spells: [],
    pack: [],
    skills: [],
    relics: [],
    readyAt: {},
    noticed: [],
    guarding: false,
    rallied: false,
    struck: null,
  };
  gainExperience(hero, recruit.experience);
  return hero;
}

export function makeParty(names: string[], recruits: Recruit[]): Hero[] {
  return [...new Set(names)].map((name) => {
    const [recruit] = resembling(name, recruits);
    if (!recruit) throw new Fault(`The run's data has no hero ${quoted(name)}.`);
    return enlist(recruit);
  });
}
