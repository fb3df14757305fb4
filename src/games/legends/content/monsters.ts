import type { Role } from '../../../engine/scene.ts';
import type { Stat } from './elements.ts';

export const MOVE_IDS = [
  'bite',
  'breath',
  'claw',
  'shell',
  'rear',
  'crush',
  'haunt',
  'drain',
  'wail',
  'sweep',
] as const;
export type MoveId = (typeof MOVE_IDS)[number];
interface Move {
  name: string;
  /** After "It means to", and before its victim. */
  aim: string;
  /** After the monster's name, and before its victim. */
  deed: string;
  reach: 'one' | 'all' | 'none';
  /** Times the monster's usual blow. */
  power: number;
  /** The share of damage that it shrugs off while it holds this intent. */
  shields?: number;
  /** The share of the damage done that heals it. */
  leeches?: number;
  /** The share of a victim's full mana that is lost. */
  saps?: number;
  /** What it must do next. */
  then?: MoveId;
}
export const MOVES: Readonly<Record<MoveId, Move>> = {
  bite: { name: 'Bite', aim: 'bite', deed: 'bites', reach: 'one', power: 1 },
  breath: { name: 'Scorch', aim: 'scorch', deed: 'scorches', reach: 'all', power: 0.55 },
  claw: { name: 'Claw', aim: 'claw', deed: 'claws', reach: 'one', power: 1 },
  shell: { name: 'Shell', aim: 'hide in its shell and jab', deed: 'jabs', reach: 'one', power: 0.6, shields: 0.5 },
  rear: {
    name: 'Rears up',
    aim: 'rear up for a crushing blow',
    deed: 'rears up',
    reach: 'none',
    power: 0,
    then: 'crush',
  },
  crush: { name: 'CRUSH', aim: 'crush', deed: 'crushes', reach: 'one', power: 2.3 },
  haunt: { name: 'Chill', aim: 'chill', deed: 'chills', reach: 'one', power: 1 },
  drain: { name: 'Drain', aim: 'drain', deed: 'drains', reach: 'one', power: 0.8, leeches: 0.5 },
  wail: { name: 'Wail', aim: 'sap the mana of', deed: 'wails at', reach: 'all', power: 0.35, saps: 0.15 },
  sweep: { name: 'Sweep', aim: 'sweep aside', deed: 'sweeps aside', reach: 'all', power: 0.65 },
};

/** What a champion can do beyond its kind. */
export const CHAMPION_MOVES: readonly MoveId[] = ['rear', 'sweep', 'sweep'];

export const KIND_IDS = ['dragon', 'exoskeleton', 'spirit'] as const;
export type KindId = (typeof KIND_IDS)[number];
interface Kind {
  /** The stat in which it exceeds its row of data, by KIND_EDGE. */
  favours: Stat;
  /** It draws its intents from these, each as likely as it is frequent. */
  moves: readonly MoveId[];
  role: Role;
}
export const KINDS: Readonly<Record<KindId, Kind>> = {
  dragon: { favours: 'damage', moves: ['bite', 'bite', 'bite', 'breath', 'breath'], role: 'monster' },
  exoskeleton: { favours: 'defense', moves: ['claw', 'claw', 'claw', 'shell', 'rear'], role: 'meadow' },
  spirit: { favours: 'dodge', moves: ['haunt', 'haunt', 'drain', 'drain', 'wail'], role: 'sapphire' },
};
export const KIND_EDGE = 1.1;
