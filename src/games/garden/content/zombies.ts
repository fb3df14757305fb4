/** A zombie's position is that of its hands. The rest of it trails this many squares behind. */
export const BODY_LENGTH = 0.8;
export const LEAP = { seconds: 0.8, squares: 1.1 } as const;
/** The share of its speed that a slowed zombie keeps, in walking and in biting. */
export const SLOWED_SPEED = 0.5;

export const ZOMBIE_KINDS = [
  'shambler',
  'potter',
  'jogger',
  'leaper',
  'grump',
  'boiler',
  'mossback',
  'sexton',
  'delver',
  'usher',
  'crier',
] as const;
export type ZombieKind = (typeof ZOMBIE_KINDS)[number];

/** Every level has it, and it fits any wave. */
export const PLAIN_ZOMBIE: ZombieKind = 'shambler';

export interface Tricks {
  /** Takes damage before health does, and then falls off. */
  armour?: number;
  /** Its armour is held out in front: it stops shots and their frost, and nothing else. */
  shield?: true;
  /** Cannot be slowed. */
  warm?: boolean;
  /** Clears the first plant it meets, and afterwards takes this long over a square. */
  leap?: { pace: number };
  /** At this share of its health or less, it walks and bites so many times faster. */
  rage?: { below: number; times: number };
  /** Taken off every hit. */
  plate?: number;
  /** Health regained in a second. */
  regrows?: number;
  /** Climbs out where it falls. */
  carries?: ZombieKind;
  /** Tunnels under plants and shots at this pace, and comes up on reaching this position. */
  burrow?: { pace: number; until: number };
  /** The others in its row walk so many times faster. */
  hurries?: number;
}

export interface Breed {
  name: string;
  health: number;
  /** Damage in a second. */
  bite: number;
  /** Seconds to walk one square. */
  pace: number;
  tricks: Tricks;
  /** What it costs a wave, and what its score is reckoned from. */
  threat: number;
  /** One word for the side panel. */
  trait: string;
  /** Follows its name. */
  summary: string;
}

export const ZOMBIES: Readonly<Record<ZombieKind, Breed>> = {
  shambler: {
    name: 'Shambler',
    health: 200,
    bite: 100,
    pace: 4.7,
    tricks: {},
    threat: 1,
    trait: 'plain',
    summary: 'just walks and eats',
  },
  potter: {
    name: 'Potter',
    health: 220,
    bite: 90,
    pace: 5,
    tricks: { armour: 300 },
    threat: 2,
    trait: 'armour',
    summary: 'wears a flowerpot as armour',
  },
  jogger: {
    name: 'Jogger',
    health: 160,
    bite: 60,
    pace: 2.2,
    tricks: { warm: true },
    threat: 2,
    trait: 'fast',
    summary: 'is fast, and too warm to slow',
  },
  leaper: {
    name: 'Leaper',
    health: 320,
    bite: 80,
    pace: 2.8,
    tricks: { leap: { pace: 4.7 } },
    threat: 3,
    trait: 'jumps',
    summary: 'jumps the first plant it meets',
  },
  grump: {
    name: 'Grump',
    health: 480,
    bite: 120,
    pace: 5.2,
    tricks: { rage: { below: 0.5, times: 2.5 } },
    threat: 3,
    trait: 'rages',
    summary: 'flies into a rage when hurt',
  },
  boiler: {
    name: 'Boiler',
    health: 560,
    bite: 110,
    pace: 5.5,
    tricks: { plate: 10 },
    threat: 4,
    trait: 'plated',
    summary: 'is plated: pips do half damage',
  },
  mossback: {
    name: 'Mossback',
    health: 600,
    bite: 140,
    pace: 5.8,
    tricks: { regrows: 10 },
    threat: 4,
    trait: 'heals',
    summary: 'heals as it walks',
  },
  sexton: {
    name: 'Sexton',
    health: 2000,
    bite: 400,
    pace: 6,
    tricks: { carries: 'jogger' },
    threat: 8,
    trait: 'giant',
    summary: 'is a giant that carries a Jogger',
  },
  delver: {
    name: 'Delver',
    health: 180,
    bite: 70,
    pace: 5.4,
    tricks: { burrow: { pace: 3.4, until: 4.6 } },
    threat: 3,
    trait: 'digs',
    summary: 'tunnels as far as column 4',
  },
  usher: {
    name: 'Usher',
    health: 190,
    bite: 95,
    pace: 5.1,
    tricks: { armour: 700, shield: true },
    threat: 4,
    trait: 'door',
    summary: 'holds a door against pips',
  },
  crier: {
    name: 'Crier',
    health: 300,
    bite: 50,
    pace: 5.6,
    tricks: { hurries: 1.7 },
    threat: 3,
    trait: 'hurries',
    summary: 'hurries the rest of its row',
  },
};
