import type { Role } from '../../../engine/scene.ts';
import type { Means } from './effects.ts';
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
  'sleep',
  'reel',
  'cower',
  'bolt',
  'tend',
  'hatch',
  'heave',
  'knell',
  'parry',
  'swallow',
  'paw',
  'charge',
  'lunge',
  'bristle',
] as const;
export type MoveId = (typeof MOVE_IDS)[number];
interface Move {
  name: string;
  /** After "It means to", and before its victim. */
  aim: string;
  /** After the monster's name, and before its victim. With no victim it ends the sentence. */
  deed: string;
  reach: 'one' | 'all' | 'none';
  /** Times the monster's usual blow. */
  power: number;
  /** The share of damage that it shrugs off while it holds this intent. */
  shields?: number;
  /** Its shield works against these strikes alone. */
  against?: Means;
  /** The share of each strike at it that comes back on the striker, who does not faint of it. */
  reflects?: number;
  /** It reels instead once it has lost this share of its full health in the round. */
  breaks?: number;
  /** The share of full health that it gives the most wounded monster. */
  mends?: number;
  hatches?: true;
  escapes?: true;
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
    deed: 'rears up. A crushing blow is coming!',
    reach: 'none',
    power: 0,
    then: 'crush',
  },
  crush: { name: 'CRUSH', aim: 'crush', deed: 'crushes', reach: 'one', power: 2.3 },
  haunt: { name: 'Haunt', aim: 'haunt', deed: 'haunts', reach: 'one', power: 1 },
  drain: { name: 'Drain', aim: 'drain', deed: 'drains', reach: 'one', power: 0.8, leeches: 0.5 },
  wail: { name: 'Wail', aim: 'sap the mana of', deed: 'wails at', reach: 'all', power: 0.35, saps: 0.15 },
  sweep: { name: 'Sweep', aim: 'sweep aside', deed: 'sweeps aside', reach: 'all', power: 0.65 },
  sleep: { name: 'Asleep', aim: 'sleep on', deed: 'wakes.', reach: 'none', power: 0 },
  reel: { name: 'Reeling', aim: 'do nothing but reel', deed: 'reels.', reach: 'none', power: 0 },
  cower: { name: 'Cowers', aim: 'cower over its sack', deed: 'looks for a way out.', reach: 'none', power: 0 },
  bolt: {
    name: 'Bolts',
    aim: 'bolt with its gold',
    deed: 'bolts with its gold!',
    reach: 'none',
    power: 0,
    escapes: true,
  },
  tend: { name: 'Heals', aim: 'heal the most wounded monster', deed: 'chants.', reach: 'none', power: 0, mends: 0.35 },
  hatch: { name: 'Hatches', aim: 'hatch a guard', deed: 'broods.', reach: 'none', power: 0, hatches: true },
  heave: {
    name: 'Heaves',
    aim: 'heave on the bell rope',
    deed: 'heaves on the rope. The knell is coming!',
    reach: 'none',
    power: 0,
    then: 'knell',
  },
  knell: { name: 'KNELL', aim: 'ring the knell for', deed: 'deafens', reach: 'all', power: 1.4 },
  parry: {
    name: 'Parry',
    aim: 'parry attacks and bite',
    deed: 'bites',
    reach: 'one',
    power: 1,
    shields: 0.7,
    against: 'blow',
  },
  swallow: {
    name: 'Gulp',
    aim: 'swallow spells and scorch',
    deed: 'scorches',
    reach: 'all',
    power: 0.5,
    shields: 0.7,
    against: 'spell',
  },
  paw: {
    name: 'Paws',
    aim: 'paw the ground before a charge',
    deed: 'paws the ground. A charge is coming!',
    reach: 'none',
    power: 0,
    then: 'charge',
  },
  charge: { name: 'CHARGE', aim: 'trample', deed: 'tramples', reach: 'all', power: 1.2, breaks: 0.18 },
  lunge: { name: 'Lunge', aim: 'lunge at', deed: 'lunges at', reach: 'one', power: 1.4 },
  bristle: { name: 'Bristle', aim: 'bristle and jab', deed: 'jabs', reach: 'one', power: 0.6, reflects: 0.45 },
};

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
