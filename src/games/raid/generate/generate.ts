import { seedDice } from '../../../engine/dice.ts';
import type { Start } from '../../../engine/game.ts';
import { HEROES, type HeroKind } from '../content/heroes.ts';
import { LEVELS, LEVEL_TICKS, RESPITE } from '../content/levels.ts';
import { HEAL, RAGE } from '../content/spells.ts';
import { TROOPS } from '../content/troops.ts';
import type { State } from '../rules/state.ts';
import type { Options, Raid, Tally, Village } from '../rules/view.ts';
import { makeVillage } from './village.ts';

/** A fresh army before the next village. Only the nuke and the score carry over. */
export function beginLevel(village: Village, kind: HeroKind, tallies: Tally[], hasNuke: boolean): Raid {
  const health = HEROES[kind].health[tallies.length]!;
  return {
    level: tallies.length + 1,
    phase: 'fighting',
    clock: LEVEL_TICKS,
    respite: 0,
    // As if the last order were long past, so that the bot does not wait to give its first.
    idle: RESPITE,
    village,
    hero: {
      kind,
      ...village.camps[0]!,
      health,
      max: health,
      rest: 0,
      reload: 0,
      facing: 'east',
      willStep: null,
      willStrike: false,
      recharge: 0,
      special: null,
    },
    troops: [],
    reserves: {
      barbarian: TROOPS.barbarian.perLevel,
      archer: TROOPS.archer.perLevel,
      balloon: TROOPS.balloon.perLevel,
    },
    heals: HEAL.uses,
    rages: RAGE.uses,
    raging: 0,
    hasNuke,
    flashes: [],
    tallies,
  };
}

export function generate({ seed, options }: Start<Options>): State {
  const dice = seedDice(seed, 'villages');
  const village = makeVillage(dice, LEVELS[0]!);
  return { dice, raid: beginLevel(village, options.hero, [], true) };
}
