import type { Bot } from '../../../src/engine/game.ts';
import { DEPTHS } from '../../../src/games/crawl/content/depths.ts';
import { crawl } from '../../../src/games/crawl/index.ts';
import type { State } from '../../../src/games/crawl/rules/state.ts';
import type { View } from '../../../src/games/crawl/rules/view.ts';
import { playOut, randomBot } from '../../../src/host/sim.ts';
import { startOf } from '../../support/host.ts';

const SEEDS = ['unseen-1', 'unseen-2', 'unseen-3'];

function endsOf(botFor: (seed: string) => Bot<any, any>): View[] {
  return SEEDS.map((seed) => (playOut(crawl, startOf(crawl, {}, seed), botFor(seed)).state as State).known);
}

// The benchmark measures the win rate. These only catch a change that makes the game trivial or hopeless.
test('the bot reaches the bottom, does not end unscathed, and never stalls', () => {
  const ends = endsOf(() => crawl.bot());
  expect(ends.map(({ outcome }) => outcome)).not.toContain('playing');
  expect(Math.max(...ends.map(({ depth }) => depth))).toBe(DEPTHS.length);
  expect(Math.max(...ends.map(({ hero }) => hero.fullHealth - hero.health))).toBeGreaterThan(0);
});

test('the random bot, given as many steps as any other, wins nothing and dies near the top', () => {
  const ends = endsOf((seed) => randomBot(crawl, seed));
  expect(ends.map(({ outcome }) => outcome)).toEqual(SEEDS.map(() => 'lost'));
  expect(Math.max(...ends.map(({ depth }) => depth))).toBeLessThanOrEqual(3);
});
