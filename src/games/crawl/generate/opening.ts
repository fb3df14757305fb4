import { seedDice } from '../../../engine/dice.ts';
import type { Start } from '../../../engine/game.ts';
import { HERO } from '../content/hero.ts';
import { blankChart } from '../rules/senses.ts';
import { arrive } from '../rules/stairs.ts';
import type { Level, State } from '../rules/state.ts';
import type { Options } from '../rules/view.ts';

/** A new hero, at the entry of a level. */
export function openingState({ seed, name }: Start<Options>, level: Level): State {
  const state: State = {
    dice: seedDice(seed, 'play'),
    seed,
    level,
    known: {
      outcome: 'playing',
      depth: 1,
      turn: 0,
      hero: {
        name,
        at: level.entry,
        health: HERO.health,
        fullHealth: HERO.health,
        might: 0,
        conditions: {},
        gear: { weapon: null, bow: null, armour: null, charm: null },
        pack: [{ item: 'bread', count: 1 }],
        pouch: { key: 0, arrows: 0, gold: 0 },
      },
      chart: blankChart(level),
      foes: [],
      recalled: [],
      threats: [],
      smell: 'none',
      strongestSmell: 'none',
      calls: [],
      kills: {},
      killPoints: 0,
      killer: null,
    },
  };
  arrive(state, level);
  return state;
}
