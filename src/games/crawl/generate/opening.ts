import * as v from 'valibot';
import { seedDice } from '../../../engine/dice.ts';
import type { Start } from '../../../engine/game.ts';
import { KITS } from '../content/kits.ts';
import { FIRST_THEME } from '../content/themes.ts';
import { woundBell } from '../rules/bell.ts';
import { acquire } from '../rules/pack.ts';
import { blankChart, observe } from '../rules/senses.ts';
import { arrive } from '../rules/stairs.ts';
import type { Level, State } from '../rules/state.ts';
import { optionsSchema, type Options } from '../rules/view.ts';

/** A program may start a run with no options at all. */
export const optionsOf = ({ options }: Start<Options>): Options => v.parse(optionsSchema, options);

/** A new hero, at the entry of a level. */
export function openingState(start: Start<Options>, level: Level): State {
  const { seed, name } = start;
  const { kit, rank } = optionsOf(start);
  const { health, starts } = KITS[kit];
  const state: State = {
    dice: seedDice(seed, 'play'),
    seed,
    level,
    known: {
      outcome: 'playing',
      depth: 1,
      theme: FIRST_THEME,
      rank,
      turn: 0,
      hero: {
        name,
        at: level.entry,
        health,
        fullHealth: health,
        might: 0,
        conditions: {},
        gear: { weapon: null, bow: null, armour: null, charm: null },
        pack: [],
        pouch: { key: 0, arrows: 0, gold: 0 },
        kit,
        boons: [],
        tools: {},
        last: 'other',
      },
      chart: blankChart(level),
      foes: [],
      recalled: [],
      threats: [],
      exits: [],
      wares: [],
      offer: [],
      bell: woundBell({ depth: 1, rank }),
      smell: 'none',
      strongestSmell: 'none',
      calls: [],
      kills: {},
      killPoints: 0,
      killer: null,
    },
  };
  const turn = arrive(state, level);
  for (const item of starts) acquire(turn, item);
  observe(turn);
  return state;
}
