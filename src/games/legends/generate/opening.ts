import type { Dice } from '../../../engine/dice.ts';
import type { Catalogue } from '../content/data/catalogue.ts';
import type { State } from '../rules/state.ts';
import type { Hero, Land } from '../rules/view.ts';

/** All that a seed and the settings decide. */
interface World {
  catalogue: Catalogue;
  party: Hero[];
  land: Land;
  /** The party's cell. */
  start: number;
  dice: Dice;
  landDice: Dice;
}

/** The land lies open from the first step, so the player knows all of the world but its dice. */
export function openingState({ catalogue, party, land, start, dice, landDice }: World): State {
  const deeds = {
    steps: 0,
    battles: 0,
    rounds: 0,
    slain: 0,
    fled: 0,
    lairs: 0,
    champions: 0,
    encounters: 0,
    felled: [],
  };
  return {
    dice,
    landDice,
    known: {
      outcome: 'playing',
      catalogue,
      land,
      at: start,
      cameFrom: start,
      respite: false,
      party,
      battle: null,
      prizes: [],
      owed: 0,
      moment: null,
      deeds,
    },
  };
}
