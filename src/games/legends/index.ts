import type { Game } from '../../engine/game.ts';
import { bot } from './bot/bot.ts';
import { generate } from './generate/generate.ts';
import { apply } from './rules/apply.ts';
import { commandsOf } from './rules/commands.ts';
import type { LegendsEvent } from './rules/events.ts';
import { scoreOf } from './rules/queries/score.ts';
import { saves } from './rules/saves.ts';
import { viewOf, type State } from './rules/state.ts';
import type { Options, View } from './rules/view.ts';
import { controls } from './screen/controls.ts';
import { scenery } from './screen/scene.ts';
import { setup } from './setup.ts';
import { about } from './text/about.ts';
import { whereabouts } from './text/places.ts';
import { records } from './text/records.ts';
import { words } from './text/words.ts';

export const legends: Game<Options, State, View, LegendsEvent> = {
  id: 'legends',
  title: 'Legends',
  place: 'world',
  pitch: 'Lead a party through markets and battles',
  about,
  revision: 2,
  realTime: false,
  namedSaves: true,
  whereabouts,
  leastWindow: [80, 24],
  setup,
  rules: { start: generate, apply, outcome: ({ known }) => known.outcome, score: ({ known }) => scoreOf(known) },
  saves,
  view: viewOf,
  commands: commandsOf,
  scenery,
  words,
  records,
  controls,
  bot,
  stepLimit: ({ size }) => 10_000 + 200 * size,
};
