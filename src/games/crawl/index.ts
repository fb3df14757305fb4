import type { Game } from '../../engine/game.ts';
import { bot } from './bot/bot.ts';
import { memory, type Memory } from './bot/memory.ts';
import { generate } from './generate/generate.ts';
import { apply } from './rules/apply.ts';
import { commandsOf } from './rules/commands.ts';
import type { CrawlEvent } from './rules/events.ts';
import { marksOf, scoreOf } from './rules/queries/score.ts';
import { saves } from './rules/saves.ts';
import { outcomeOf, viewOf, type State } from './rules/state.ts';
import type { Options, View } from './rules/view.ts';
import { controls } from './screen/controls.ts';
import { scenery } from './screen/scene.ts';
import { reached, setup } from './setup.ts';
import { about } from './text/about.ts';
import { records } from './text/records.ts';
import { words } from './text/words.ts';

export const crawl: Game<Options, State, View, CrawlEvent, Memory> = {
  id: 'crawl',
  title: 'Crawl',
  place: 'dungeon',
  pitch: 'Eight depths, one life, and no dice in a fight',
  about,
  revision: 3,
  realTime: false,
  namedSaves: false,
  setup,
  rules: {
    start: generate,
    apply,
    outcome: outcomeOf,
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
  stepLimit: () => 20_000,
  marks: marksOf,
  reached,
};
