import { COLS } from './lawn.ts';

/** Times are in seconds. `delay` runs from planting until the plant can first act. */
export type Behaviour =
  | { type: 'shoot'; damage: number; every: number; shots: number; slowsFor: number }
  | { type: 'make-sun'; delay: number; every: number }
  | { type: 'block' }
  /** It reaches this many rows and columns to each side. */
  | { type: 'explode'; delay: number; damage: number; rows: number; cols: number }
  | { type: 'trap'; delay: number; damage: number }
  | { type: 'swallow'; reach: number; chewsFor: number };

/** In squares a second. */
export const SHOT_SPEED = 4;

export interface Species {
  name: string;
  price: number;
  /** Seconds between two purchases. */
  wait: number;
  health: number;
  behaviour: Behaviour;
  /** Follows its name, and is short enough to share a line with what is under the cursor. */
  summary: string;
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
    behaviour: { type: 'shoot', damage: 20, every: 1.4, shots: 1, slowsFor: 0 },
    summary: 'shoots along its row',
  },
  'sun-maker': {
    name: 'Daybell',
    price: 50,
    wait: 7.5,
    health: 300,
    behaviour: { type: 'make-sun', delay: 6, every: 15 },
    summary: 'makes more sun',
  },
  wall: { name: 'Stump', price: 50, wait: 30, health: 4000, behaviour: { type: 'block' }, summary: 'holds zombies up' },
  bomb: {
    name: 'Puffball',
    price: 150,
    wait: 50,
    health: 300,
    behaviour: { type: 'explode', delay: 1, damage: 1800, rows: 1, cols: 1 },
    summary: 'blows up 3x3 squares',
  },
  mine: {
    name: 'Bangroot',
    price: 25,
    wait: 30,
    health: 300,
    behaviour: { type: 'trap', delay: 15, damage: 1800 },
    summary: 'is a mine, slow to arm',
  },
  'slowing-shooter': {
    name: 'Icemint',
    price: 175,
    wait: 7.5,
    health: 300,
    behaviour: { type: 'shoot', damage: 20, every: 1.4, shots: 1, slowsFor: 10 },
    summary: 'shoots and slows',
  },
  'double-shooter': {
    name: 'Twinpip',
    price: 200,
    wait: 7.5,
    health: 300,
    behaviour: { type: 'shoot', damage: 20, every: 1.4, shots: 2, slowsFor: 0 },
    summary: 'shoots two at a time',
  },
  devourer: {
    name: 'Gulpwort',
    price: 150,
    wait: 7.5,
    health: 300,
    behaviour: { type: 'swallow', reach: 1, chewsFor: 40 },
    summary: 'swallows one, then chews',
  },
  'row-burner': {
    name: 'Fireweed',
    price: 125,
    wait: 50,
    health: 300,
    behaviour: { type: 'explode', delay: 1, damage: 1800, rows: 0, cols: COLS },
    summary: 'burns its whole row',
  },
};
