import type { Game } from '../../engine/game.ts';
import { bot } from './bot/bot.ts';
import { LEVELS, LEVEL_TICKS, RESPITE, RETRY } from './content/levels.ts';
import { generate } from './generate/generate.ts';
import { apply } from './rules/apply.ts';
import { commandsOf } from './rules/commands.ts';
import type { RaidEvent } from './rules/events.ts';
import { outcomeOf } from './rules/queries/outcome.ts';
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

export const villageRaid: Game<Options, State, View, RaidEvent> = {
  id: 'raid',
  title: 'Raid',
  place: 'raid',
  pitch: 'Scout and storm three villages, in real time',
  about,
  revision: 2,
  realTime: true,
  namedSaves: true,
  whereabouts,
  leastWindow: [80, 24],
  setup,
  rules: {
    start: generate,
    apply,
    outcome: ({ raid }) => outcomeOf(raid),
    score: ({ raid }) => scoreOf(raid),
  },
  saves,
  view: viewOf,
  commands: commandsOf,
  scenery,
  words,
  records,
  controls,
  bot,
  // Every tick of every try, and an order between each two.
  stepLimit: () => 2 * (LEVELS.length + RETRY.uses) * (LEVEL_TICKS + Math.max(RESPITE, RETRY.ticks)),
};
