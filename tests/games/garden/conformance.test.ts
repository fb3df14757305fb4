import { deal } from '../../../src/games/garden/generate/generate.ts';
import { garden } from '../../../src/games/garden/index.ts';
import { conformance } from '../../support/conformance.ts';

conformance(garden, {
  values: { level: '8', lives: '2' },
  steps: 600,
  scramble(state) {
    state.seed = 'another';
    state.arrivals = deal(state.seed, 3, 0).arrivals;
  },
});
