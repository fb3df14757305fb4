import { seedDice } from '../../engine/dice.ts';
import type { Game } from '../../engine/game.ts';
import { Guide } from './bot/bot.ts';
import { POINTS } from './content/presets.ts';
import { generate } from './generate/fairness.ts';
import { apply, enter } from './rules/apply.ts';
import { saves } from './rules/saves.ts';
import type { Options, PlayEvent, State } from './rules/state.ts';
import { commandsOf, scoreOf, viewOf, type View } from './rules/view.ts';
import { controls } from './screen/controls.ts';
import { scenery } from './screen/scene.ts';
import { setup } from './setup.ts';
import { tutorialDungeon } from './text/lessons.ts';
import { words } from './text/words.ts';

export const dungeonMaster: Game<Options, State, View, PlayEvent> = {
  id: 'play',
  title: 'Dungeon Master',
  place: 'dungeon',
  pitch: 'Smell monsters out and shoot crooked arrows',
  about: [
    'Somewhere in this maze is the end cave, with a monster in it. Reach it alive and you are the Dungeon Master. Once its monster is dead, daylight shows it from next door.',
    'Monsters live in caves, never in tunnels, and never move. A healthy one eats you; a wounded one does so half the time.',
    'You find them by smell, shown as green fog. A faint smell is exactly one monster, two steps away, so your next step is safe. A strong smell is a monster one step away, or several within two.',
    'An arrow flies 1 to 5 caves and hits only at exactly that distance. It bends with tunnels, which do not count, and goes straight through caves. One hit wounds and a second kills. A miss at distance 1 proves that way safe.',
    `Gems score ${POINTS.gems.emerald} to ${POINTS.gems.diamond}, a kill ${POINTS.kill} and a win ${POINTS.win}, with up to ${POINTS.marksman} more for not missing. Unless it says that it needs luck, a dungeon can be won without a single risky step.`,
  ],
  revision: 1,
  realTime: false,
  namedSaves: true,
  setup,
  rules: {
    start({ seed, options }, progress) {
      const dungeon = options.tutorial ? tutorialDungeon() : generate(options, seedDice(seed, 'dungeon'), progress);
      return enter(dungeon, options, seedDice(seed, 'play'));
    },
    apply,
    outcome: ({ known }) => known.outcome,
    score: ({ known }) => scoreOf(known),
  },
  saves,
  view: viewOf,
  commands: commandsOf,
  scenery,
  words,
  controls,
  bot: () => new Guide(),
  stepLimit: ({ rows, cols }) => 20_000 + 100 * rows * cols,
  marks: ({ options }) => (options.tutorial ? ['tutorial'] : []),
};
