// Times are in seconds and distances in squares. Column c reaches from c up to c + 1, and the house lies below 0.
export const ROWS = 5;
export const COLS = 9;
/** Where zombies step into the street, and where they are in the house. */
export const STREET = 9.8;
export const DOOR = -0.8;
/** A zombie's position is that of its hands. The rest of it trails this far behind. */
export const BODY = 0.8;

export const SUN = { start: 50, token: 25, falls: 10, lasts: 12, fading: 4 } as const;
export const POINTS = { threat: 10, level: 100, mower: 50, failure: 250 } as const;
export const SHOT_SPEED = 4;
export const MOWER = { parked: -0.6, length: 0.6, speed: 4 } as const;
export const LEAP = { seconds: 0.8, squares: 1.1 } as const;
/** Between one level and the next. */
export const BREATHER = 4;
export const MOST_LIVES = 99;

export type Habit =
  | { type: 'shoot'; damage: number; every: number; shots: number; slows: number }
  | { type: 'shine'; first: number; every: number }
  | { type: 'stand' }
  | { type: 'burst'; first: number; damage: number; rows: number; cols: number }
  | { type: 'lurk'; first: number; damage: number }
  | { type: 'swallow'; reach: number; chews: number };

export interface Species {
  name: string;
  price: number;
  /** Between two purchases. */
  wait: number;
  health: number;
  habit: Habit;
  /** Follows its name, and is short enough to share a line with what is under the cursor. */
  gist: string;
}

/** In the order that they are unlocked. */
export const PLANT_KINDS = [
  'shooter',
  'sun-maker',
  'wall',
  'bomb',
  'mine',
  'slowing-shooter',
  'double-shooter',
  'devourer',
  'row-burner',
] as const;
export type PlantKind = (typeof PLANT_KINDS)[number];

export const PLANTS: Readonly<Record<PlantKind, Species>> = {
  shooter: {
    name: 'Pipper',
    price: 100,
    wait: 7.5,
    health: 300,
    habit: { type: 'shoot', damage: 20, every: 1.4, shots: 1, slows: 0 },
    gist: 'shoots along its row',
  },
  'sun-maker': {
    name: 'Daybell',
    price: 50,
    wait: 7.5,
    health: 300,
    habit: { type: 'shine', first: 6, every: 15 },
    gist: 'makes more sun',
  },
  wall: { name: 'Stump', price: 50, wait: 30, health: 4000, habit: { type: 'stand' }, gist: 'holds zombies up' },
  bomb: {
    name: 'Puffball',
    price: 150,
    wait: 50,
    health: 300,
    habit: { type: 'burst', first: 1, damage: 1800, rows: 1, cols: 1 },
    gist: 'blows up 3x3 squares',
  },
  mine: {
    name: 'Bangroot',
    price: 25,
    wait: 30,
    health: 300,
    habit: { type: 'lurk', first: 15, damage: 1800 },
    gist: 'is a mine, slow to arm',
  },
  'slowing-shooter': {
    name: 'Icemint',
    price: 175,
    wait: 7.5,
    health: 300,
    habit: { type: 'shoot', damage: 20, every: 1.4, shots: 1, slows: 10 },
    gist: 'shoots and slows',
  },
  'double-shooter': {
    name: 'Twinpip',
    price: 200,
    wait: 7.5,
    health: 300,
    habit: { type: 'shoot', damage: 20, every: 1.4, shots: 2, slows: 0 },
    gist: 'shoots two at a time',
  },
  devourer: {
    name: 'Gulpwort',
    price: 150,
    wait: 7.5,
    health: 300,
    habit: { type: 'swallow', reach: 1, chews: 40 },
    gist: 'swallows one, then chews',
  },
  'row-burner': {
    name: 'Fireweed',
    price: 125,
    wait: 50,
    health: 300,
    habit: { type: 'burst', first: 1, damage: 1800, rows: 0, cols: COLS },
    gist: 'burns its whole row',
  },
};

export const ZOMBIE_KINDS = [
  'shambler',
  'potter',
  'jogger',
  'leaper',
  'grump',
  'boiler',
  'mossback',
  'sexton',
] as const;
export type ZombieKind = (typeof ZOMBIE_KINDS)[number];

export interface Tricks {
  /** Takes damage before health does, and then falls off. */
  armour?: number;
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
  /** One word for the side panel, and a phrase that follows its name. */
  trait: string;
  gist: string;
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
    gist: 'just walks and eats',
  },
  potter: {
    name: 'Potter',
    health: 220,
    bite: 90,
    pace: 5,
    tricks: { armour: 300 },
    threat: 2,
    trait: 'armour',
    gist: 'wears a flowerpot as armour',
  },
  jogger: {
    name: 'Jogger',
    health: 160,
    bite: 60,
    pace: 2.2,
    tricks: { warm: true },
    threat: 2,
    trait: 'fast',
    gist: 'is fast, and too warm to slow',
  },
  leaper: {
    name: 'Leaper',
    health: 320,
    bite: 80,
    pace: 2.8,
    tricks: { leap: { pace: 4.7 } },
    threat: 3,
    trait: 'jumps',
    gist: 'jumps the first plant it meets',
  },
  grump: {
    name: 'Grump',
    health: 480,
    bite: 120,
    pace: 5.2,
    tricks: { rage: { below: 0.5, times: 2.5 } },
    threat: 3,
    trait: 'rages',
    gist: 'flies into a rage when hurt',
  },
  boiler: {
    name: 'Boiler',
    health: 560,
    bite: 110,
    pace: 5.5,
    tricks: { plate: 10 },
    threat: 4,
    trait: 'plated',
    gist: 'is plated: shots do half damage',
  },
  mossback: {
    name: 'Mossback',
    health: 600,
    bite: 140,
    pace: 5.8,
    tricks: { regrows: 10 },
    threat: 4,
    trait: 'heals',
    gist: 'heals as it walks',
  },
  sexton: {
    name: 'Sexton',
    health: 2000,
    bite: 400,
    pace: 6,
    tricks: { carries: 'jogger' },
    threat: 8,
    trait: 'giant',
    gist: 'is a giant that carries a Jogger',
  },
};
