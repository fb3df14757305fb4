import type { Game } from '../../engine/game.ts';
import { STEP_LIMIT, bot } from './bot/bot.ts';
import { generate } from './generate/generate.ts';
import { apply } from './rules/apply.ts';
import { HINTED, commandsOf } from './rules/commands.ts';
import type { DescentEvent } from './rules/events.ts';
import { scoreOf } from './rules/queries/score.ts';
import { saves } from './rules/saves.ts';
import { viewOf, type State } from './rules/state.ts';
import type { Options, View } from './rules/view.ts';
import { controls } from './screen/controls.ts';
import { scenery } from './screen/scene.ts';
import { marksOf, reached, setup } from './setup.ts';
import { about } from './text/about.ts';
import { daily, records } from './text/records.ts';
import { words } from './text/words.ts';

export const descent: Game<Options, State, View, DescentEvent> = {
  id: 'descent',
  title: 'Descent',
  place: 'descent',
  pitch: 'Hunt down eight floors, and never need a guess',
  about,
  revision: 1,
  realTime: false,
  namedSaves: false,
  setup,
  rules: { start: generate, apply, outcome: ({ known }) => known.outcome, score: ({ known }) => scoreOf(known) },
  saves,
  view: viewOf,
  commands: commandsOf,
  scenery,
  words,
  daily,
  records,
  controls,
  bot,
  hintNote: HINTED,
  stepLimit: () => STEP_LIMIT,
  marks: marksOf,
  reached,
};
