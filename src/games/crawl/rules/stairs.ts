import { HERO } from '../content/hero.ts';
import { generateLevel } from '../generate/level.ts';
import type { CrawlEvent } from './events.ts';
import { heal } from './harm.ts';
import { blankChart, observe } from './senses.ts';
import type { Level, State } from './state.ts';
import { Turn } from './turn.ts';

/** Puts the hero at the entry of a level, knowing only what is in sight. */
export function arrive(state: State, level: Level): Turn {
  state.level = level;
  Object.assign(state.known, { chart: blankChart(level), foes: [], recalled: [] });
  state.known.hero.at = level.entry;
  const turn = new Turn(state);
  turn.isSightStale = true;
  observe(turn);
  return turn;
}

export function descend(state: State): CrawlEvent[] {
  const { hero } = state.known;
  const depth = ++state.known.depth;
  hero.fullHealth += HERO.growth;
  hero.conditions = {};
  const turn = arrive(state, generateLevel(state.seed, depth));
  heal(turn, hero, Math.ceil(hero.fullHealth * HERO.rest));
  return [{ type: 'descended', depth }, ...turn.events];
}
