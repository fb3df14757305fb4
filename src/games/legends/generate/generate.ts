import { seedDice } from '../../../engine/dice.ts';
import { Fault } from '../../../engine/faults.ts';
import type { Start } from '../../../engine/game.ts';
import { checked } from '../../../engine/schemas.ts';
import { quoted } from '../../../strings/prose.ts';
import { catalogueSchema, type Recruit } from '../content/data/catalogue.ts';
import { learn } from '../rules/heroes.ts';
import { fullHealth } from '../rules/queries/heroes.ts';
import { resembling } from '../rules/queries/naming.ts';
import type { State } from '../rules/state.ts';
import type { Hero, Options } from '../rules/view.ts';
import { makeLand } from './land.ts';

export function generate({ seed, options, data }: Start<Options>): State {
  const catalogue = checked(catalogueSchema, data, "The run's data");
  const party = [...new Set(options.heroes)].map((name) => {
    const [recruit] = resembling(name, catalogue.heroes);
    if (!recruit) throw new Fault(`The run's data has no hero ${quoted(name)}.`);
    return enlist(recruit);
  });
  const landDice = seedDice(seed, 'lands');
  const { land, start: at } = makeLand(landDice, options.size, 0, catalogue);
  const deeds = { steps: 0, battles: 0, rounds: 0, slain: 0, fled: 0, lairs: 0, champions: 0 };
  return {
    dice: seedDice(seed, 'legends'),
    landDice,
    known: { outcome: 'playing', catalogue, land, at, cameFrom: at, respite: false, party, battle: null, deeds },
  };
}

export function enlist(recruit: Recruit): Hero {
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
    guarding: false,
    struck: null,
  };
  learn(hero, recruit.experience);
  return hero;
}
