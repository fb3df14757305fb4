import type { Game } from '../../engine/game.ts';
import { bot, stepLimit } from './bot/bot.ts';
import { memory, type Memory } from './bot/memory.ts';
import { generate } from './generate/generate.ts';
import { apply } from './rules/apply.ts';
import { commandsOf } from './rules/commands.ts';
import type { GardenEvent } from './rules/events.ts';
import { reachedOf } from './rules/queries/progress.ts';
import { scoreOf } from './rules/queries/score.ts';
import { saves } from './rules/saves.ts';
import { viewOf, type State } from './rules/state.ts';
import type { Options, View } from './rules/view.ts';
import { controls } from './screen/controls.ts';
import { scenery } from './screen/scene.ts';
import { setup } from './setup.ts';
import { about } from './text/about.ts';
import { whereabouts } from './text/describe.ts';
import { records } from './text/records.ts';
import { words } from './text/words.ts';

export const garden: Game<Options, State, View, GardenEvent, Memory> = {
  id: 'garden',
  title: 'Garden',
  place: 'garden',
  pitch: 'Hold the lawn against zombies, in real time',
  about,
  revision: 3,
  realTime: true,
  namedSaves: true,
  whereabouts,
  leastWindow: [80, 24],
  setup,
  rules: {
    start: generate,
    apply,
    outcome: (state) => viewOf(state).outcome,
    score: (state) => scoreOf(viewOf(state)),
  },
  saves,
  view: viewOf,
  commands: commandsOf,
  scenery,
  words,
  records,
  controls,
  bot,
  memory,
  sequel: {
    id: 'garden',
    pitch: 'The endless lawn is open: how many waves can you hold?',
    earned: { name: 'endless', values: { endless: 'true' } },
  },
  stepLimit,
  reached: reachedOf,
};
