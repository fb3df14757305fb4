import type { Dice } from '../../../engine/dice.ts';
import { STARTING_ARROWS } from '../content/limits.ts';
import { noTreasure } from './queries/loot.ts';
import { sense } from './senses.ts';
import type { State } from './state.ts';
import type { Dungeon, Known, Options } from './view.ts';

/** The opening state of a game in this dungeon. */
export function enter(dungeon: Dungeon, options: Options, dice: Dice): State {
  const { start, fair } = dungeon;
  const known: Known = {
    options: { ...options },
    fair,
    start,
    at: start,
    cameFrom: start,
    places: {},
    journal: [],
    marks: {},
    daylight: null,
    leftBehind: 0,
    quiver: STARTING_ARROWS,
    haul: noTreasure(),
    health: 'healthy',
    maulings: 0,
    moves: 0,
    shots: 0,
    hits: 0,
    slain: 0,
    lastShot: null,
    outcome: 'playing',
    changed: [],
  };
  const state = { dice, dungeon, wounds: {}, known };
  sense(state);
  return state;
}
