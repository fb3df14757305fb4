import { COLS } from './lawn.ts';

/** Times are in seconds. `delay` runs from planting until the plant can first act. */
export type Behaviour =
  /** It also shoots along so many `rows` to each side. */
  | { type: 'shoot'; damage: number; every: number; shots: number; slowsFor: number; rows: number }
  | { type: 'make-sun'; delay: number; every: number; everyAtNight: number }
  | { type: 'block' }
  /** It reaches this many rows and columns to each side. */
  | { type: 'explode'; delay: number; damage: number; rows: number; cols: number }
  | { type: 'trap'; delay: number; damage: number }
  | { type: 'swallow'; reach: number; chewsFor: number }
  /** It lifts the fog from so many `rows` to each side. Its neighbours gain a tick in every `gainEvery`. */
  | { type: 'shine'; rows: number; gainEvery: number }
  /** It lies flat, so zombies walk over it and never eat it. */
  | { type: 'prick'; damage: number; every: number; victims: number }
  | { type: 'lob'; damage: number; every: number; victims: number }
  | { type: 'push'; delay: number; squares: number };

/** In squares a second. */
export const SHOT_SPEED = 4;
/** Seconds in the air, however far it goes. */
export const LOB_FLIGHT = 0.8;

export interface Species {
  name: string;
  /** The first level that has it. */
  from: number;
  price: number;
  /** Seconds between two purchases. */
  wait: number;
  health: number;
  behaviour: Behaviour;
  /** Follows its name, and is short enough to share a line with what is under the cursor. */
  summary: string;
}

/** The seeds that are brought unless the player chooses others, in the order of their keys. */
export const USUAL_KINDS = [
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
export const PLANT_KINDS = [...USUAL_KINDS, 'moon-maker', 'lamp', 'thorns', 'lobber', 'pusher', 'fan-shooter'] as const;
export type PlantKind = (typeof PLANT_KINDS)[number];

export const PLANTS: Readonly<Record<PlantKind, Species>> = {
  shooter: {
    name: 'Pipper',
    from: 1,
    price: 100,
    wait: 7.5,
    health: 300,
    behaviour: { type: 'shoot', damage: 20, every: 1.4, shots: 1, slowsFor: 0, rows: 0 },
    summary: 'shoots along its row',
  },
  'sun-maker': {
    name: 'Daybell',
    from: 1,
    price: 50,
    wait: 7.5,
    health: 300,
    behaviour: { type: 'make-sun', delay: 6, every: 15, everyAtNight: 15 },
    summary: 'makes more sun',
  },
  wall: {
    name: 'Stump',
    from: 2,
    price: 50,
    wait: 30,
    health: 4000,
    behaviour: { type: 'block' },
    summary: 'holds zombies up',
  },
  bomb: {
    name: 'Puffball',
    from: 3,
    price: 150,
    wait: 50,
    health: 300,
    behaviour: { type: 'explode', delay: 1, damage: 1800, rows: 1, cols: 1 },
    summary: 'blows up 3x3 squares',
  },
  mine: {
    name: 'Bangroot',
    from: 4,
    price: 25,
    wait: 30,
    health: 300,
    behaviour: { type: 'trap', delay: 15, damage: 1800 },
    summary: 'is a mine, slow to arm',
  },
  'slowing-shooter': {
    name: 'Icemint',
    from: 5,
    price: 175,
    wait: 7.5,
    health: 300,
    behaviour: { type: 'shoot', damage: 20, every: 1.4, shots: 1, slowsFor: 10, rows: 0 },
    summary: 'shoots and slows',
  },
  'double-shooter': {
    name: 'Twinpip',
    from: 6,
    price: 200,
    wait: 7.5,
    health: 300,
    behaviour: { type: 'shoot', damage: 20, every: 1.4, shots: 2, slowsFor: 0, rows: 0 },
    summary: 'shoots two at a time',
  },
  devourer: {
    name: 'Gulpwort',
    from: 7,
    price: 150,
    wait: 7.5,
    health: 300,
    behaviour: { type: 'swallow', reach: 1, chewsFor: 40 },
    summary: 'swallows one, then chews',
  },
  'row-burner': {
    name: 'Fireweed',
    from: 8,
    price: 125,
    wait: 50,
    health: 300,
    behaviour: { type: 'explode', delay: 1, damage: 1800, rows: 0, cols: COLS },
    summary: 'burns its whole row',
  },
  'moon-maker': {
    name: 'Moonwort',
    from: 2,
    price: 25,
    wait: 7.5,
    health: 300,
    behaviour: { type: 'make-sun', delay: 10, every: 45, everyAtNight: 18 },
    summary: 'makes sun, best at night',
  },
  lamp: {
    name: 'Wickbud',
    from: 3,
    price: 75,
    wait: 15,
    health: 300,
    behaviour: { type: 'shine', rows: 1, gainEvery: 4 },
    summary: 'lifts fog, speeds plants',
  },
  thorns: {
    name: 'Briar',
    from: 4,
    price: 100,
    wait: 15,
    health: 300,
    behaviour: { type: 'prick', damage: 20, every: 1, victims: 3 },
    summary: 'pricks all who cross it',
  },
  lobber: {
    name: 'Slingpod',
    from: 5,
    price: 150,
    wait: 7.5,
    health: 300,
    behaviour: { type: 'lob', damage: 40, every: 3, victims: 3 },
    summary: 'lobs into crowds',
  },
  pusher: {
    name: 'Sneezer',
    from: 6,
    price: 50,
    wait: 25,
    health: 300,
    behaviour: { type: 'push', delay: 0.5, squares: 3 },
    summary: 'blows its row back',
  },
  'fan-shooter': {
    name: 'Trefoil',
    from: 7,
    price: 225,
    wait: 15,
    health: 300,
    behaviour: { type: 'shoot', damage: 20, every: 1.4, shots: 1, slowsFor: 0, rows: 1 },
    summary: 'shoots along three rows',
  },
};
