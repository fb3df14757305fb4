import { bot } from '../../../src/games/crawl/bot/bot.ts';
import { DEPTHS } from '../../../src/games/crawl/content/depths.ts';
import { KIT_IDS } from '../../../src/games/crawl/content/kits.ts';
import { crawl } from '../../../src/games/crawl/index.ts';
import { randomBot } from '../../../src/host/sim.ts';
import { bumper } from './dull.ts';
import { begun, playOn, type Player } from './runs.ts';

function endsOf(playerFor: (seed: string) => Player, verbs = new Set<string>()) {
  return KIT_IDS.map((kit) => {
    const state = begun(`unseen-${kit}`, kit);
    playOn(state, playerFor(state.seed), (_, command) => void verbs.add(command.split(' ')[0]!));
    return state.known;
  });
}

// The benchmark measures the win rates. These only catch a change that makes the game trivial or hopeless.
test('the bot reaches the bottom by boons, tools and stalls, and never stalls', () => {
  const verbs = new Set<string>();
  const ends = endsOf(bot, verbs);
  expect(ends.map(({ outcome }) => outcome)).not.toContain('playing');
  expect(Math.max(...ends.map(({ depth }) => depth))).toBe(DEPTHS.length);
  expect([...verbs]).toEqual(expect.arrayContaining(['choose', 'buy', 'throw', 'shove', 'blink', 'swap', 'hook']));
});

test('exploring, bumping and healing wins with no kit', () => {
  expect(endsOf(() => bumper).map(({ outcome }) => outcome)).toEqual(KIT_IDS.map(() => 'lost'));
});

test('the random bot dies near the top', () => {
  const ends = endsOf((seed) => randomBot(crawl, seed));
  expect(ends.map(({ outcome }) => outcome)).toEqual(KIT_IDS.map(() => 'lost'));
  expect(Math.max(...ends.map(({ depth }) => depth))).toBeLessThanOrEqual(3);
});
