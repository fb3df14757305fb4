import { roll, seedDice } from '../../../src/engine/dice.ts';
import { legends } from '../../../src/games/legends/index.ts';
import { conformance } from '../../support/conformance.ts';

conformance(legends, {
  values: {},
  steps: 120,
  // The land in play lies open, and the lands to come are the only secret besides the dice.
  scramble(state, dice) {
    state.landDice = seedDice(`${roll(dice)}`, 'lands');
  },
});
