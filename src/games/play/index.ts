import type { Game } from '../../engine/game.ts';
import { bot, stepLimit } from './bot/bot.ts';
import { generate } from './generate/generate.ts';
import { commandsOf } from './rules/commands.ts';
import type { PlayEvent } from './rules/events.ts';
import { withPar } from './rules/par.ts';
import { rulebook } from './rules/rulebook.ts';
import { saves } from './rules/saves.ts';
import { viewOf, type State } from './rules/state.ts';
import type { Options, View } from './rules/view.ts';
import { controls } from './screen/controls.ts';
import { scenery } from './screen/scene.ts';
import { marksOf, setup } from './setup.ts';
import { about } from './text/about.ts';
import { whereabouts } from './text/describe.ts';
import { daily, records } from './text/records.ts';
import { words } from './text/words.ts';

export const dungeonMaster: Game<Options, State, View, PlayEvent> = {
  id: 'play',
  title: 'Dungeon Master',
  place: 'dungeon',
  pitch: 'Smell monsters out and shoot crooked arrows',
  about,
  revision: 2,
  realTime: false,
  namedSaves: true,
  whereabouts,
  setup,
  rules: { ...rulebook.rules, start: generate },
  saves,
  view: (state) => withPar(viewOf(state)),
  commands: commandsOf,
  scenery,
  words,
  daily,
  records,
  controls,
  bot,
  sequel: { id: 'descent', pitch: 'Go deeper in Descent: eight floors, and never a guess.' },
  stepLimit,
  marks: marksOf,
};
