// Whole runs, played without a screen, for the tests and the benchmark.
import type { Bot } from '../../../src/engine/game.ts';
import { memory as remembering, type Memory } from '../../../src/games/crawl/bot/memory.ts';
import type { KitId } from '../../../src/games/crawl/content/kits.ts';
import { generate } from '../../../src/games/crawl/generate/generate.ts';
import { apply } from '../../../src/games/crawl/rules/apply.ts';
import type { CrawlEvent } from '../../../src/games/crawl/rules/events.ts';
import type { State } from '../../../src/games/crawl/rules/state.ts';
import type { View } from '../../../src/games/crawl/rules/view.ts';

export type Player = Bot<View, Memory>;

/** Twice as long as any win. */
const STALLED_AFTER = 8000;

export function begun(seed: string, kit: KitId = 'wanderer', rank = 1): State {
  return generate({ seed, name: 'Bot', options: { kit, rank } });
}

export function must(state: State, command: string): CrawlEvent[] {
  const verdict = apply(state, command);
  if (!verdict.ok) throw new Error(`On seed ${state.seed}, "${command}" was refused: ${verdict.error}`);
  return verdict.events;
}

/** Plays to the end, or until the watcher of each step gives true. Gives the number of steps. */
export function playOn(
  state: State,
  player: Player,
  watch: (events: CrawlEvent[], command: string) => boolean | void = () => {},
): number {
  const memory = remembering.fresh(state.known);
  let steps = 0;
  while (state.known.outcome === 'playing' && steps < STALLED_AFTER) {
    const { command } = player.advise(state.known, memory);
    const events = must(state, command);
    remembering.note(memory, { command, events }, state.known);
    steps++;
    if (watch(events, command)) break;
  }
  return steps;
}
