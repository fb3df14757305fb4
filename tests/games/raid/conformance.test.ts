import { roll } from '../../../src/engine/dice.ts';
import { villageRaid } from '../../../src/games/raid/index.ts';
import { conformance } from '../../support/conformance.ts';

conformance(villageRaid, {
  values: { hero: 'queen' },
  steps: 200,
  // The field is in plain sight. The only secret is the villages to come, which the dice hold.
  scramble(state, dice) {
    state.dice.s0 = roll(dice);
  },
});
