import { BOONS } from '../content/boons.ts';
import { HERO } from '../content/hero.ts';
import { KITS } from '../content/kits.ts';
import { RANKS } from '../content/ranks.ts';
import type { ThemeId } from '../content/themes.ts';
import { generateLevel } from '../generate/level.ts';
import { woundBell } from './bell.ts';
import { rechargeTools } from './charge.ts';
import { heal } from './harm.ts';
import { give } from './pack.ts';
import { blankChart, chartSquares, observe } from './senses.ts';
import type { Level, State } from './state.ts';
import { Turn } from './turn.ts';

/** Puts the hero at the entry of a level, knowing only what is famous. The caller lets the hero look round. */
export function arrive(state: State, level: Level): Turn {
  const { known } = state;
  state.level = level;
  known.chart = blankChart(level);
  known.foes = [];
  known.recalled = [];
  known.exits = [];
  known.wares = [];
  known.bell = woundBell(known);
  known.strongestSmell = 'none';
  known.hero.at = level.entry;
  chartSquares(known.chart, level, level.famous);
  const turn = new Turn(state);
  turn.isSightStale = true;
  return turn;
}

export function descend(state: State, theme: ThemeId): Turn {
  const { known, seed } = state;
  const { hero, rank } = known;
  known.depth++;
  known.theme = theme;
  hero.fullHealth += HERO.growth;
  hero.conditions = {};
  const turn = arrive(state, generateLevel({ seed, depth: known.depth, theme, rank, kit: hero.kit }));
  turn.tell({ type: 'descended', depth: known.depth, theme });
  heal(turn, hero, Math.ceil(hero.fullHealth * RANKS[rank - 1]!.rest));
  rechargeTools(turn, Infinity);
  for (const { gifts = [] } of [KITS[hero.kit], ...hero.boons.map((boon) => BOONS[boon])]) give(turn, gifts);
  observe(turn);
  return turn;
}
