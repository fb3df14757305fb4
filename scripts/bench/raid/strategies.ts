// Ways to fight one village of Raid, for the bench and the balance test.
import { seedDice } from '../../../src/engine/dice.ts';
import { bot } from '../../../src/games/raid/bot/bot.ts';
import type { HeroKind } from '../../../src/games/raid/content/heroes.ts';
import { LEVELS } from '../../../src/games/raid/content/levels.ts';
import { DEFAULT_ARMY, NO_ARMY, TROOP_KINDS, type Army } from '../../../src/games/raid/content/troops.ts';
import type { VillageKind } from '../../../src/games/raid/content/villages.ts';
import { beginLevel, firstBaggage, generate } from '../../../src/games/raid/generate/generate.ts';
import { makeVillage } from '../../../src/games/raid/generate/village.ts';
import { apply } from '../../../src/games/raid/rules/apply.ts';
import { armyCommand } from '../../../src/games/raid/rules/commands.ts';
import { tallyOf } from '../../../src/games/raid/rules/queries/score.ts';
import type { State } from '../../../src/games/raid/rules/state.ts';

/** Each spends the whole budget. */
export const ARMIES: Readonly<Record<string, Army>> = {
  default: DEFAULT_ARMY,
  barbarians: { ...NO_ARMY, barbarian: 36 },
  archers: { ...NO_ARMY, archer: 18 },
  balloons: { ...NO_ARMY, balloon: 6 },
  sappers: { ...NO_ARMY, sapper: 18 },
  'guarded band': { ...NO_ARMY, barbarian: 8, archer: 12, guard: 1 },
  'twice guarded band': { ...NO_ARMY, barbarian: 8, archer: 10, guard: 2 },
};

export interface Fight {
  isWon: boolean;
  score: number;
}

const resultOf = ({ raid }: State): Fight => ({
  isWon: ['respite', 'won'].includes(raid.phase),
  score: tallyOf(raid).score,
});

export function firstVillage(seed: string, hero: HeroKind, army: Army): State {
  const state = generate({ seed, name: 'Bench', options: { hero } });
  apply(state, armyCommand(army));
  return state;
}

export function lastVillage(seed: string, hero: HeroKind, kind: VillageKind, army: Army): State {
  const dice = seedDice(seed, 'villages');
  const tally = { buildings: 0, walls: 0, seconds: 0, survivors: 0, stars: 0, score: 0 };
  const baggage = { ...firstBaggage(), tallies: LEVELS.slice(1).map(() => tally) };
  return { dice, raid: beginLevel(makeVillage(dice, LEVELS.length, kind), hero, baggage, army) };
}

/** The bot leads the hero, with an army that is not of its choosing. */
export function lead(state: State): Fight {
  state.raid.isScouting = false;
  while (state.raid.phase === 'fighting') apply(state, bot().advise(state.raid).command);
  return resultOf(state);
}

/** Everything from one camp, and the hero stands still. Spells are the nuke at once, and the others under fire. */
export function standStill(state: State, camp: number, casts: boolean): Fight {
  const { raid } = state;
  if (casts) apply(state, 'nuke');
  for (const kind of TROOP_KINDS) while (raid.reserves[kind] > 0) apply(state, `send ${kind} ${camp}`);
  while (raid.phase === 'fighting' && raid.troops.length > 0) {
    const hurt = raid.troops.filter(({ health, max }) => health < 0.7 * max).length;
    if (casts && raid.rages > 0 && raid.troops.some(({ health, max }) => health < max)) apply(state, 'rage');
    if (casts && raid.heals > 0 && hurt * 3 >= raid.troops.length) apply(state, 'heal');
    apply(state, 'tick');
  }
  return resultOf(state);
}
