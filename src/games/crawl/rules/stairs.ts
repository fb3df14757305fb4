import { DEPTHS } from '../content/depths.ts';
import { HERO } from '../content/hero.ts';
import { CODE } from '../content/terrain.ts';
import { generateLevel } from '../generate/level.ts';
import type { CrawlEvent } from './events.ts';
import { heal } from './harm.ts';
import { blankChart, observe } from './senses.ts';
import type { Level, State } from './state.ts';
import { Turn } from './turn.ts';

export function isOnStairs({ level, known, hero, isOver }: Turn): boolean {
  if (isOver || known.depth === DEPTHS.length) return false;
  return level.terrain[hero.at] === CODE.stairs;
}

/** Puts the hero at the entry of a level, knowing only what is in sight. */
export function arrive(state: State, level: Level): Turn {
  const { known } = state;
  state.level = level;
  known.chart = blankChart(level);
  known.foes = [];
  known.recalled = [];
  known.hero.at = level.entry;
  const turn = new Turn(state);
  turn.isSightStale = true;
  observe(turn);
  return turn;
}

export function descend(state: State): CrawlEvent[] {
  const { known } = state;
  const { hero } = known;
  known.depth++;
  hero.fullHealth += HERO.growth;
  hero.conditions = {};
  const turn = arrive(state, generateLevel(state.seed, known.depth));
  heal(turn, hero, Math.ceil(hero.fullHealth * HERO.rest));
  return [{ type: 'descended', depth: known.depth }, ...turn.events];
}
