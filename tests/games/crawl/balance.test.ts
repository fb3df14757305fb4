import { crawl } from '../../../src/games/crawl/index.ts';
import type { State } from '../../../src/games/crawl/rules/state.ts';
import { playOut, simulate } from '../../../src/host/sim.ts';
import { startOf } from '../../support/host.ts';

// The benchmark measures the win rate. This only catches a change that makes the game trivial or hopeless.
test('the bot reaches the bottom, does not end unscathed, and never stalls', () => {
  const runs = ['1', '2', '3'].map((seed) => playOut(crawl, startOf(crawl, {}, seed), crawl.bot()));
  const ends = runs.map(({ state }) => (state as State).known);
  expect(runs.map(({ outcome }) => outcome)).not.toContain('playing');
  expect(Math.max(...ends.map(({ depth }) => depth))).toBe(8);
  expect(ends.some(({ hero }) => hero.health < hero.fullHealth)).toBe(true);
});

test('the random bot wins nothing', () => {
  const brief = { ...crawl, stepLimit: () => 1500 };
  expect(simulate(brief, startOf(crawl), { runs: 3, strategy: 'random' }).won).toBe(0);
});
