import * as v from 'valibot';
import { diceSchema } from '../../../engine/dice.ts';
import { whole } from '../../../engine/schemas.ts';
import { LEVELS } from '../content/levels.ts';
import {
  COLS,
  MOST_LIVES,
  PLANT_KINDS,
  ROWS,
  ZOMBIE_KINDS,
  type PlantKind,
  type ZombieKind,
} from '../content/plants.ts';

const level = whole(1, LEVELS.length);
const row = whole(0, ROWS - 1);
const col = whole(0, COLS - 1);
const x = v.pipe(v.number(), v.minValue(-3), v.maxValue(COLS + 3));
const breed = v.picklist(ZOMBIE_KINDS);
/** In ticks. Every timer counts down to 0. */
const timer = whole(0, 10_000);
const few = <T>(item: v.GenericSchema<T>): v.GenericSchema<T[]> => v.pipe(v.array(item), v.maxLength(1000));

export const optionsSchema = v.object({ level, lives: v.nullable(whole(1, MOST_LIVES)), autoCollect: v.boolean() });
export type Options = v.InferOutput<typeof optionsSchema>;

const plantSchema = v.object({ kind: v.picklist(PLANT_KINDS), row, col, health: whole(1), timer });
export type Plant = v.InferOutput<typeof plantSchema>;

const zombieSchema = v.object({
  id: whole(),
  kind: breed,
  row,
  x,
  health: whole(1),
  armour: whole(),
  slowed: timer,
  /** Ticks left in the air. */
  leaping: timer,
  hasLeapt: v.boolean(),
  isEating: v.boolean(),
});
export type Zombie = v.InferOutput<typeof zombieSchema>;

const shotSchema = v.object({ row, x, damage: whole(1), slows: timer });
export type Shot = v.InferOutput<typeof shotSchema>;

const tokenSchema = v.object({ row, col, timer, fromSky: v.boolean() });
export type Token = v.InferOutput<typeof tokenSchema>;

const mowerSchema = v.object({ state: v.picklist(['ready', 'running', 'spent']), x });
export type Mower = v.InferOutput<typeof mowerSchema>;

/** Something that is only seen, and soon gone. */
const flashSchema = v.object({ kind: v.picklist(['blast', 'flame', 'splat', 'bones']), row, x, timer });
export type Flash = v.InferOutput<typeof flashSchema>;

/** One try at one level. All of it is in plain sight. */
const lawnSchema = v.object({
  level,
  /** Ticks since the level began, and the tick of the player's last act. */
  clock: whole(),
  actedAt: v.nullable(whole()),
  result: v.nullable(v.picklist(['held', 'overrun'])),
  /** Once there is a result: ticks until the next try. */
  breather: timer,
  /** How many waves have come. */
  wave: whole(),
  sun: whole(),
  points: whole(),
  /** How many zombies have come, which numbers the next. */
  seen: whole(),
  waits: v.object(Object.fromEntries(PLANT_KINDS.map((kind) => [kind, timer])) as Record<PlantKind, typeof timer>),
  plants: few(plantSchema),
  zombies: few(zombieSchema),
  shots: few(shotSchema),
  tokens: few(tokenSchema),
  flashes: few(flashSchema),
  mowers: v.pipe(v.array(mowerSchema), v.length(ROWS)),
});
export type Lawn = v.InferOutput<typeof lawnSchema>;

const heldSchema = v.object({ level, ticks: whole(), mowers: whole(0, ROWS), failures: whole(), points: whole() });
export type Held = v.InferOutput<typeof heldSchema>;

/** Everything the player knows. */
const knownSchema = v.object({
  options: optionsSchema,
  outcome: v.picklist(['playing', 'won', 'lost']),
  held: few(heldSchema),
  failures: whole(),
  slain: whole(),
  lawn: lawnSchema,
});
export type Known = v.InferOutput<typeof knownSchema>;

const arrivalSchema = v.object({ at: whole(), kind: breed, row });
export type Arrival = v.InferOutput<typeof arrivalSchema>;

export const stateSchema = v.object({
  dice: diceSchema,
  seed: v.string(),
  /** The zombies still to come in this try, soonest first. */
  arrivals: few(arrivalSchema),
  known: knownSchema,
});
export type State = v.InferOutput<typeof stateSchema>;

export interface Square {
  row: number;
  col: number;
}

export type GardenEvent =
  | ({ type: 'planted' | 'dug' | 'eaten' | 'exploded'; plant: PlantKind } & Square)
  | ({ type: 'sun-appeared' | 'sun-faded' } & Square)
  | { type: 'collected'; sun: number }
  | { type: 'wave'; wave: number; huge: boolean }
  | { type: 'huge-wave-near'; last: boolean }
  | { type: 'arrived' | 'killed' | 'swallowed' | 'leapt' | 'enraged' | 'armour-lost'; zombie: ZombieKind; row: number }
  | { type: 'mower-started'; row: number }
  | { type: 'level-started'; level: number; again: boolean }
  | { type: 'level-won'; level: number; points: number; unlocked: PlantKind | null }
  | { type: 'level-failed'; level: number; zombie: ZombieKind; row: number };
