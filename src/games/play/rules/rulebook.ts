import type { Rulebook } from '../../../engine/playthrough.ts';
import { apply } from './apply.ts';
import type { PlayEvent } from './events.ts';
import { scoreOf } from './queries/score.ts';
import { viewOf, type State } from './state.ts';
import type { View } from './view.ts';

/** The game without its generator, which plays dungeons by these rules to check them. */
export const rulebook: Rulebook<State, View, PlayEvent, unknown> = {
  rules: { apply, outcome: ({ known }) => known.outcome, score: ({ known }) => scoreOf(known) },
  view: viewOf,
};
