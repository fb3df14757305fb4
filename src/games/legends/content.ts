import type { Role } from '../../engine/scene.ts';

export const SKILLS = ['strength', 'agility', 'dexterity'] as const;
export type Skill = (typeof SKILLS)[number];

/** What a potion can raise. Health and mana are restored, and the rest grow for good. */
export const ATTRIBUTES = ['health', 'mana', ...SKILLS, 'defense'] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

export const CLASS_IDS = ['warrior', 'sorcerer', 'paladin'] as const;
export type ClassId = (typeof CLASS_IDS)[number];
export const CLASSES: Readonly<Record<ClassId, { favours: readonly Skill[]; role: Role }>> = {
  warrior: { favours: ['strength', 'agility'], role: 'wood' },
  sorcerer: { favours: ['dexterity', 'agility'], role: 'magic' },
  paladin: { favours: ['strength', 'dexterity'], role: 'ally' },
};

export const ELEMENT_IDS = ['fire', 'ice', 'lightning'] as const;
export type ElementId = (typeof ELEMENT_IDS)[number];
export interface Element {
  lowers: 'defense' | 'damage' | 'dodge';
  /** What it lowers, as a player reads it. */
  word: string;
  short: string;
  role: Role;
}
export const ELEMENTS: Readonly<Record<ElementId, Element>> = {
  fire: { lowers: 'defense', word: 'defence', short: 'def', role: 'fire' },
  ice: { lowers: 'damage', word: 'damage', short: 'dmg', role: 'ice' },
  lightning: { lowers: 'dodge', word: 'dodge', short: 'ddg', role: 'warn' },
};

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
export interface Move {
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
export interface Kind {
  /** The stat in which it exceeds its row of data, by KIND_EDGE. */
  favours: Element['lowers'];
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

export interface Realm {
  name: string;
  /** Names its tiles in the art. */
  ground: 'downs' | 'fens' | 'crags';
  arrival: string;
  /** The least level of its champion, which is never below the best hero's. */
  championLevel: number;
  championTitle: string;
  /** Times its champion's health. */
  championVigour: number;
  /** Levels of wild monsters, against the best hero's. */
  offsets: readonly number[];
  /** Times the damage of all its monsters. */
  ferocity: number;
  /** The chance that a step into the wilds starts a battle. */
  ambush: number;
}
export const REALMS: readonly Realm[] = [
  {
    name: 'Barley Downs',
    ground: 'downs',
    arrival: 'Nobody has dared to bring the harvest in.',
    championLevel: 4,
    championTitle: 'Tithe-Taker',
    championVigour: 0.85,
    offsets: [-1, 0, 0, 0],
    ferocity: 0.9,
    ambush: 0.25,
  },
  {
    name: 'Lantern Fens',
    ground: 'fens',
    arrival: 'The lights over the water are not lanterns.',
    championLevel: 7,
    championTitle: 'Fen Regent',
    championVigour: 1,
    offsets: [-1, 0, 0, 1],
    ferocity: 1.4,
    ambush: 0.27,
  },
  {
    name: 'Cinder Crags',
    ground: 'crags',
    arrival: 'Ash falls like snow, and the last road climbs.',
    championLevel: 10,
    championTitle: 'Ashen Crown',
    championVigour: 1.45,
    offsets: [0, 0, 1],
    ferocity: 2.2,
    ambush: 0.3,
  },
];

/** By the number of heroes. Fewer meet fewer monsters, so each teaches more, and have fewer comrades to share the blows. */
export const PARTIES: readonly {
  learning: number;
  ferocity: number;
  championHealth: number;
  championDamage: number;
}[] = [
  { learning: 2.5, ferocity: 0.72, championHealth: 1.7, championDamage: 1.2 },
  { learning: 1.4, ferocity: 0.9, championHealth: 3.1, championDamage: 1.3 },
  { learning: 1, ferocity: 1, championHealth: 4.5, championDamage: 1.4 },
];

export const MOST_HEROES = PARTIES.length;
export const MOST_LEVEL = 99;
export const MOST_SPELLS = 4;
export const PACK_SIZE = 8;
export const SIZES = { least: 4, usual: 8, most: 32 } as const;
export const TERRAIN = { blocked: 0.2, markets: 0.3, lairs: 3 } as const;

/** Shares and rates of the rules. */
export const RATES = {
  recovery: 0.1,
  sideEffect: 0.2,
  guard: 0.5,
  fleeGold: 0.25,
  fleeHealth: 0.2,
  goldPerLevel: 100,
  manaGrowth: 1.1,
  skillGrowth: 1.05,
  favouredGrowth: 1.1,
  /** Monsters hit a tenth harder for each round after this one, so that no battle lasts for ever. */
  patience: 10,
} as const;

export const POINTS = { level: 50, lair: 100, champion: 1000, haste: 3000, round: 10 } as const;
