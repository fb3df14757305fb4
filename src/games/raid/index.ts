import { seedDice } from '../../engine/dice.ts';
import type { Game } from '../../engine/game.ts';
import { muster, outcomeOf } from './battle.ts';
import { advise } from './bot.ts';
import { GUN_RANGE, HEROES, LEVELS, LEVEL_TICKS, RESPITE } from './content.ts';
import { controls } from './controls.ts';
import { commandsOf } from './orders.ts';
import { saves } from './restore.ts';
import { apply } from './rules.ts';
import { scenery } from './scene.ts';
import { scoreOf } from './score.ts';
import { setup } from './setup.ts';
import type { Options, Raid, RaidEvent, State } from './state.ts';
import { viewOf } from './view.ts';
import { words } from './words.ts';

const { king, queen } = HEROES;

export const villageRaid: Game<Options, State, Raid, RaidEvent> = {
  id: 'raid',
  title: 'Raid',
  place: 'raid',
  pitch: 'Storm three walled villages, in real time',
  about: [
    'Raze three villages, each within three minutes. A village is razed when only its walls stand. You lose when time runs out, or when your hero and every troop are dead. Each village is met with a fresh army.',
    `The King (K) strikes the tile he faces, and his Leviathan axe hits everything within ${king.special.radius} tiles. The Archer Queen (Q) hits the framed square ${queen.weapon.ahead} tiles ahead, and nothing nearer. Her Eagle arrow falls on the larger frame, ${queen.special.ahead} tiles ahead, a second after it is loosed. Specials recharge.`,
    'Troops start from the three numbered camps and fight by themselves. Barbarians (B) go for the nearest building and break walls. Archers (A) are frail and shoot over walls. Balloons (O) fly over everything and hunt defences.',
    `Dotted ground is within ${GUN_RANGE} tiles of a defence. A cannon (C) shoots the hero first and cannot hit balloons. A wizard tower (W) hits anything, and splashes those beside its target. Ponds block walkers but not shots.`,
    'Green is above half health, yellow above a fifth, and red below; a hurt thing also shows as a small letter. Healing adds half of the health that is left, so use it early. Rage doubles damage and speed. The nuke destroys a town hall, once in a run.',
    'A level gives a star for the town hall, one for the whole village, and one for doing it with a minute to spare and your hero alive. Seconds left and survivors add to the score.',
  ],
  revision: 1,
  realTime: true,
  namedSaves: true,
  leastWindow: [80, 24],
  setup,
  rules: {
    start({ seed, options }) {
      const dice = seedDice(seed, 'villages');
      return { dice, raid: muster(dice, options.hero) };
    },
    apply,
    outcome: ({ raid }) => outcomeOf(raid),
    score: ({ raid }) => scoreOf(raid),
  },
  saves,
  view: viewOf,
  commands: commandsOf,
  scenery,
  words,
  controls,
  bot: () => ({ advise }),
  // Every tick of every level, and an order between each two.
  stepLimit: () => 2 * LEVELS.length * (LEVEL_TICKS + RESPITE),
};
