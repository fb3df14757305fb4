import type { Game } from '../../engine/game.ts';
import { gardener } from './bot/bot.ts';
import { LEVELS } from './content/levels.ts';
import { POINTS, SUN } from './content/plants.ts';
import { generate } from './generate/generate.ts';
import { apply } from './rules/apply.ts';
import { saves } from './rules/saves.ts';
import type { GardenEvent, Options, State } from './rules/state.ts';
import { commandsOf, reachedOf, scoreOf, type View } from './rules/view.ts';
import { controls } from './screen/controls.ts';
import { scenery } from './screen/scene.ts';
import { setup } from './setup.ts';
import { words } from './text/words.ts';

/** A try at a level takes about this many steps at most. */
const STEPS_A_TRY = 4000;

export const garden: Game<Options, State, View, GardenEvent> = {
  id: 'garden',
  title: 'Garden',
  place: 'garden',
  pitch: 'Hold the lawn against zombies, in real time',
  about: [
    'Zombies cross the lawn from the street to your house, each along its own row. Plant things in their way. Fell every wave to win the level, and win eight levels to win the game.',
    `Sun buys plants. A token worth ${SUN.token} falls every ${SUN.falls} seconds and sun-makers give more, but each fades after ${SUN.lasts} seconds unless you collect it. Grow sun-makers first, near the house. Sun does not carry over to the next level.`,
    'After you buy a plant, you must wait for the next of its kind. A zombie that reaches a plant eats it, and the plant fights on meanwhile. Each level won unlocks another plant.',
    "A zombie's hat tells its kind and its eye its health: O above half, o above a fifth, then x. The bar at the top marks the waves to come, with a capital Z for a crowd.",
    `Each row has one mower, which starts when a zombie gets through and clears that row. After that the row is open: a zombie in the house fails the level, which costs ${POINTS.failure} points and is played again. Each mower you keep is worth ${POINTS.mower}.`,
  ],
  revision: 1,
  realTime: true,
  namedSaves: true,
  leastWindow: [80, 24],
  setup,
  rules: {
    start: ({ seed, options }) => generate(seed, options),
    apply,
    outcome: ({ known }) => known.outcome,
    score: ({ known }) => scoreOf(known),
  },
  saves,
  view: ({ known }) => known,
  commands: commandsOf,
  scenery,
  words,
  controls,
  bot: () => gardener,
  stepLimit: ({ lives }) => STEPS_A_TRY * (LEVELS.length + (lives ?? 100)),
  reached: reachedOf,
};
