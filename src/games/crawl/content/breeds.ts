import type { Role } from '../../../engine/scene.ts';

/** How a monster gets about. */
export type Gait = 'rooted' | 'wanders' | 'blinks' | 'drifts' | 'swims' | 'chases';

export interface Missile {
  name: string;
  damage: number;
  range: number;
  /** Turns between shots. */
  reload: number;
  /** Turns for which it holds the hero. */
  holds?: number;
}

/** Announced a turn ahead. It falls on whoever is in the marked squares, monsters too. */
export interface BigAttack {
  name: string;
  warning: string;
  /** The eight squares round the monster, a line toward the hero, or the square where the hero stands. */
  shape: 'ring' | 'line' | 'spot';
  damage: number;
  /** Turns before it can be announced again. */
  rest: number;
  flames?: true;
}

export interface Breed {
  name: string;
  letter: string;
  role: Role;
  health: number;
  strength: number;
  /** The first and last depths at which it is found. Without them it comes only by summons or in a vault. */
  depths?: [number, number];
  gait: Gait;
  /** A slow one moves every other turn. A fast one takes a step before it acts. */
  pace?: 'slow' | 'fast';
  /** How many come together. They go round to surround the hero, and each other one alongside adds 1 to a bite. */
  pack?: number;
  shoots?: Missile;
  big?: BigAttack;
  /** The id of the breed that it calls up, and how often. */
  summons?: { breed: 'bones' | 'bat'; times: number };
  /** Turns of poison from its blow. */
  venom?: number;
  /** Health regained each turn, unless it is burning. */
  regrows?: number;
  /** Health that it gives to a wounded monster nearby. */
  tends?: number;
  sleeps?: true;
  steals?: true;
  splits?: true;
  /** It gains the health that its blows take. */
  drains?: true;
  /** Its blows set the hero alight. */
  kindles?: true;
  /** It dies in a burst of fire. */
  bursts?: true;
  /** It is found in tall grass, and leaves it standing. */
  lurks?: true;
  /** The ground does nothing to it, apart from fire. */
  flies?: true;
  fireproof?: true;
  /** Webs do not hold it. */
  spins?: true;
  /** Arrows do nothing to it. */
  shelled?: true;
  /** It is smelt from afar, smells the hero in turn, and neither sleeps nor fears. */
  guardian?: true;
  /** The sound that it makes when near. */
  call?: 'crawl-skeleton' | 'crawl-ghost';
}

// prettier-ignore
const TABLE = {
  rat: { name: 'rat', letter: 'r', role: 'wood', health: 7, strength: 2, depths: [1, 2], gait: 'chases' },
  jackal: { name: 'jackal', letter: 'j', role: 'wood', health: 11, strength: 3, depths: [2, 3], gait: 'chases', pack: 3 },
  goblin: { name: 'goblin', letter: 'g', role: 'grass', health: 17, strength: 4, depths: [1, 3], gait: 'chases' },
  toadstool: { name: 'toadstool', letter: 'f', role: 'magic', health: 17, strength: 4, depths: [1, 3], gait: 'rooted' },
  skeleton: { name: 'skeleton', letter: 's', role: 'text', health: 12, strength: 4, depths: [1, 5], gait: 'wanders',
    call: 'crawl-skeleton' },
  bat: { name: 'bat', letter: 'b', role: 'dim', health: 6, strength: 3, depths: [1, 3], gait: 'chases', pace: 'fast',
    flies: true },
  imp: { name: 'imp', letter: 'i', role: 'ruby', health: 17, strength: 4, depths: [2, 5], gait: 'blinks' },
  monkey: { name: 'monkey', letter: 'm', role: 'treasure', health: 12, strength: 2, depths: [2, 5], gait: 'chases',
    steals: true },
  archer: { name: 'goblin archer', letter: 'a', role: 'grass', health: 13, strength: 3, depths: [2, 4], gait: 'chases',
    shoots: { name: 'arrow', damage: 4, range: 6, reload: 2 } },
  adder: { name: 'adder', letter: 'n', role: 'emerald', health: 13, strength: 3, depths: [2, 5], gait: 'chases', venom: 4,
    lurks: true },
  slime: { name: 'slime', letter: 'l', role: 'smell', health: 34, strength: 4, depths: [2, 5], gait: 'chases',
    splits: true },
  puffer: { name: 'puffer', letter: 'p', role: 'fire', health: 4, strength: 3, depths: [2, 7], gait: 'chases',
    pace: 'slow', flies: true, bursts: true },
  ghost: { name: 'ghost', letter: 'G', role: 'ice', health: 22, strength: 5, depths: [3, 6], gait: 'drifts', pace: 'slow',
    flies: true, call: 'crawl-ghost' },
  boar: { name: 'boar', letter: 'q', role: 'wood', health: 28, strength: 5, depths: [3, 5], gait: 'chases',
    big: { name: 'charge', warning: 'paws the ground', shape: 'line', damage: 10, rest: 4 } },
  ogre: { name: 'ogre', letter: 'O', role: 'monster', health: 40, strength: 7, depths: [3, 6], gait: 'chases', sleeps: true,
    big: { name: 'club', warning: 'heaves its club high', shape: 'ring', damage: 14, rest: 3 } },
  spider: { name: 'spider', letter: 'S', role: 'magic', health: 21, strength: 4, depths: [3, 6], gait: 'chases', venom: 3,
    spins: true, shoots: { name: 'web', damage: 1, range: 4, reload: 8, holds: 3 } },
  eel: { name: 'eel', letter: 'e', role: 'ice', health: 18, strength: 6, depths: [3, 7], gait: 'swims', pace: 'fast' },
  wolf: { name: 'wolf', letter: 'w', role: 'wall', health: 20, strength: 5, depths: [4, 7], gait: 'chases', pack: 3 },
  zombie: { name: 'zombie', letter: 'Z', role: 'meadow', health: 42, strength: 7, depths: [4, 7], gait: 'chases',
    pace: 'slow' },
  sentry: { name: 'sentry', letter: 't', role: 'wall', health: 22, strength: 3, depths: [4, 8], gait: 'rooted',
    shoots: { name: 'bolt', damage: 6, range: 7, reload: 2 } },
  necromancer: { name: 'necromancer', letter: 'N', role: 'magic', health: 24, strength: 4, depths: [4, 8], gait: 'chases',
    summons: { breed: 'bones', times: 3 } },
  bones: { name: 'bone hound', letter: 'h', role: 'text', health: 16, strength: 5, gait: 'chases', call: 'crawl-skeleton' },
  orc: { name: 'orc', letter: 'o', role: 'monster', health: 30, strength: 7, depths: [5, 8], gait: 'chases', pack: 2 },
  shaman: { name: 'orc shaman', letter: 'u', role: 'good', health: 22, strength: 4, depths: [5, 8], gait: 'chases', tends: 8,
    shoots: { name: 'hex', damage: 5, range: 5, reload: 3 } },
  troll: { name: 'troll', letter: 'T', role: 'grass', health: 44, strength: 7, depths: [5, 8], gait: 'chases', regrows: 3,
    sleeps: true },
  salamander: { name: 'salamander', letter: 'L', role: 'fire', health: 30, strength: 5, depths: [6, 8], gait: 'chases',
    fireproof: true, kindles: true },
  warlock: { name: 'warlock', letter: 'K', role: 'ruby', health: 26, strength: 5, depths: [6, 8], gait: 'blinks',
    big: { name: 'fireball', warning: 'points at your feet', shape: 'spot', damage: 11, rest: 2, flames: true } },
  wraith: { name: 'wraith', letter: 'W', role: 'sapphire', health: 30, strength: 7, depths: [6, 8], gait: 'drifts',
    flies: true, call: 'crawl-ghost' },
  golem: { name: 'golem', letter: 'C', role: 'wall', health: 56, strength: 8, depths: [7, 8], gait: 'chases', pace: 'slow',
    sleeps: true, shelled: true, fireproof: true,
    big: { name: 'stamp', warning: 'lifts one great foot', shape: 'ring', damage: 18, rest: 2 } },
  vampire: { name: 'vampire', letter: 'V', role: 'ruby', health: 36, strength: 7, depths: [7, 8], gait: 'chases',
    pace: 'fast', drains: true, summons: { breed: 'bat', times: 2 } },
  drake: { name: 'drake', letter: 'D', role: 'fire', health: 48, strength: 8, depths: [7, 8], gait: 'chases', sleeps: true,
    fireproof: true,
    big: { name: 'breath', warning: 'draws a deep breath', shape: 'line', damage: 14, rest: 4, flames: true } },
  monster: { name: 'Monster', letter: 'M', role: 'danger', health: 140, strength: 11, gait: 'chases', guardian: true,
    big: { name: 'maw', warning: 'opens its maw wide', shape: 'ring', damage: 28, rest: 3 } },
} satisfies Record<string, Breed>;

export type BreedId = keyof typeof TABLE;
export const BREEDS: Readonly<Record<BreedId, Breed>> = TABLE;
export const BREED_IDS = Object.keys(TABLE) as BreedId[];

/** A blinker teleports once in so many turns, as far as so many steps would take it. */
export const BLINK = { every: 4, steps: 5 } as const;
