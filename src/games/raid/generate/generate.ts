import { pick, roll, seedDice, type Dice } from '../../../engine/dice.ts';
import type { Start } from '../../../engine/game.ts';
import { HEROES, type HeroKind } from '../content/heroes.ts';
import { LEVEL_TICKS, RESPITE, RETRY } from '../content/levels.ts';
import { HEAL, RAGE } from '../content/spells.ts';
import { DEFAULT_ARMY, type Army } from '../content/troops.ts';
import { DRAWN_KINDS, type VillageKind } from '../content/villages.ts';
import type { State } from '../rules/state.ts';
import type { Options, Raid, Village } from '../rules/view.ts';
import { makeVillage } from './village.ts';

/** What one try hands on to the next. */
export type Baggage = Pick<Raid, 'tallies' | 'kindsRazed' | 'hasNuke' | 'retries'>;

export const firstBaggage = (): Baggage => ({ tallies: [], kindsRazed: [], hasNuke: true, retries: RETRY.uses });

/** A fresh hero, army and spells before a village. */
export function beginLevel(village: Village, kind: HeroKind, baggage: Baggage, army: Army = DEFAULT_ARMY): Raid {
  const { tallies, kindsRazed, hasNuke, retries } = baggage;
  const health = HEROES[kind].health[tallies.length]!;
  return {
    level: tallies.length + 1,
    phase: 'fighting',
    isScouting: true,
    clock: LEVEL_TICKS,
    respite: 0,
    offer: null,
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
    army: { ...army },
    nextArmy: { ...DEFAULT_ARMY },
    reserves: { ...army },
    heals: HEAL.uses,
    rages: RAGE.uses,
    raging: 0,
    hasNuke,
    retries,
    failures: 0,
    flashes: [],
    tallies,
    kindsRazed,
  };
}

/** The village that follows those razed, of a kind that none of them was. */
export function nextVillage(dice: Dice, kindsRazed: readonly VillageKind[]): Village {
  const unmet = DRAWN_KINDS.filter((kind) => !kindsRazed.includes(kind));
  return makeVillage(dice, kindsRazed.length + 1, pick(dice, unmet));
}

/** The first rolls of like seeds are alike, and would give `a` to `y` the same kind of village. */
const ROLLS_SKIPPED = 3;

export function generate({ seed, options }: Start<Options>): State {
  const dice = seedDice(seed, 'villages');
  for (let skipped = 0; skipped < ROLLS_SKIPPED; skipped++) roll(dice);
  return { dice, raid: beginLevel(nextVillage(dice, []), options.hero, firstBaggage()) };
}
