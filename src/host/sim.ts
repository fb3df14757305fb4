import { pick, seedDice } from '../engine/dice.ts';
import type { Bot, Game, GameState, Outcome, Start } from '../engine/game.ts';
import { Playthrough } from '../engine/playthrough.ts';
import { now } from './clock.ts';

export const STRATEGIES = ['expert', 'random'] as const;
export type Strategy = (typeof STRATEGIES)[number];

/** In a real-time game the random bot acts once in this many ticks, about as often as a person. */
const TICKS_BETWEEN_WHIMS = 3;

export function randomBot(game: Game, seed: string): Bot<unknown> {
  const dice = seedDice(seed, 'random bot');
  let asked = 0;
  return {
    advise(view) {
      const waits = game.realTime && asked++ % (TICKS_BETWEEN_WHIMS + 1) !== 0;
      return { command: waits ? 'tick' : pick(dice, game.commands(view).list), why: 'Chosen at random.' };
    },
  };
}

export interface Played {
  outcome: Outcome;
  steps: number;
  state: GameState;
}

/** Plays the rules alone, with no scene and no file. A run still `playing` has stalled. */
export function playOut(game: Game, start: Start, bot: Bot<unknown>): Played {
  const unseen = new Playthrough(game, { step: 0, state: game.rules.start(start, () => {}) });
  const limit = game.stepLimit(start.options);
  while (unseen.outcome === 'playing' && unseen.step < limit) {
    if (!unseen.play(unseen.ask(bot).command).ok) break;
  }
  return { outcome: unseen.outcome, steps: unseen.step, state: unseen.state };
}

export interface Tally {
  runs: number;
  won: number;
  lost: number;
  stalled: number;
  steps: number;
  seconds: number;
}

export interface Trial {
  runs: number;
  strategy: Strategy;
  /** The seeds are derived from this. Without it they are 1 to `runs`. */
  seed?: string;
  onRun?(done: number): void;
}

export function simulate(game: Game, start: Omit<Start, 'seed'>, { runs, strategy, seed, onRun }: Trial): Tally {
  const tally: Tally = { runs, won: 0, lost: 0, stalled: 0, steps: 0, seconds: 0 };
  const began = now();
  for (let number = 1; number <= runs; number++) {
    const own = seed === undefined ? `${number}` : `${seed}-${number}`;
    const { outcome, steps } = playOut(
      game,
      { ...start, seed: own },
      strategy === 'random' ? randomBot(game, own) : game.bot(),
    );
    tally[outcome === 'playing' ? 'stalled' : outcome]++;
    tally.steps += steps;
    onRun?.(number);
  }
  return { ...tally, seconds: Math.round(now() - began) / 1000 };
}
