import * as v from 'valibot';
import { whole } from '../../../engine/schemas.ts';
import { COLS, ROWS } from '../content/lawn.ts';
import { ENDLESS_LEVEL, LEVELS, MOST_LIVES } from '../content/levels.ts';
import { PLANT_KINDS, type PlantKind } from '../content/plants.ts';
import { TWIST_KINDS } from '../content/twists.ts';
import { ZOMBIE_KINDS } from '../content/zombies.ts';

const level = whole(1, LEVELS.length);
const row = whole(0, ROWS - 1);
const col = whole(0, COLS - 1);
/** Wide enough for anything that moves, from inside the house to beyond the street. */
const x = v.pipe(v.number(), v.minValue(-3), v.maxValue(COLS + 3));
/** In ticks. Every timer counts down to 0. */
const timer = whole(0, 10_000);

/** Far longer than any list in play, and short enough that a damaged save cannot stall the game. */
export function boundedList<T>(item: v.GenericSchema<T>): v.GenericSchema<T[]> {
  return v.pipe(v.array(item), v.maxLength(1000));
}

export interface Square {
  row: number;
  col: number;
}

export const optionsSchema = v.object({
  level,
  lives: v.nullable(whole(1, MOST_LIVES)),
  autoCollect: v.boolean(),
  endless: v.optional(v.boolean(), false),
});
export type Options = v.InferOutput<typeof optionsSchema>;

/** Its timer runs until it can next act. */
const plantSchema = v.object({ kind: v.picklist(PLANT_KINDS), row, col, health: whole(1), timer });
export type Plant = v.InferOutput<typeof plantSchema>;

export const zombieSchema = v.object({
  id: whole(),
  kind: v.picklist(ZOMBIE_KINDS),
  row,
  x,
  health: whole(1),
  armour: whole(),
  slowed: timer,
  /** Ticks left in the air. */
  leaping: timer,
  hasLeapt: v.boolean(),
  isEating: v.boolean(),
  isBuried: v.boolean(),
});
export type Zombie = v.InferOutput<typeof zombieSchema>;

/** `slows` is how many ticks its target stays slowed. */
const shotSchema = v.object({ row, x, damage: whole(1), slows: timer });
export type Shot = v.InferOutput<typeof shotSchema>;

/** A pod in the air, which lands when its timer runs out. */
const lobSchema = v.object({ row, from: x, to: x, timer, damage: whole(1), victims: whole(1) });
export type Lob = v.InferOutput<typeof lobSchema>;

/** A square where nothing can be planted. */
const obstacleSchema = v.object({ kind: v.picklist(['water', 'stone']), row, col });
export type Obstacle = v.InferOutput<typeof obstacleSchema>;

/** Sun that lies on the lawn until it is collected or its timer runs out. */
const tokenSchema = v.object({ row, col, timer, fromSky: v.boolean() });
export type Token = v.InferOutput<typeof tokenSchema>;

const mowerSchema = v.object({ state: v.picklist(['ready', 'running', 'spent']), x });
export type Mower = v.InferOutput<typeof mowerSchema>;

/** Something that is only seen, and soon gone. */
const flashSchema = v.object({
  kind: v.picklist(['blast', 'flame', 'splat', 'bones', 'burst', 'gust']),
  row,
  x,
  timer,
});
export type Flash = v.InferOutput<typeof flashSchema>;

/** What a failure took. The score fell by `lost`: the `forfeit` of the try's own points, and the `penalty`. */
const costSchema = v.object({ lost: whole(), forfeit: whole(), penalty: whole() });
export type Cost = v.InferOutput<typeof costSchema>;

/** One try at one level. All of it is in plain sight: the zombies that fog hides are kept elsewhere. */
const lawnSchema = v.object({
  level: whole(1, ENDLESS_LEVEL),
  twists: boundedList(v.picklist(TWIST_KINDS)),
  /** The kinds of zombie that come, the plainest first. */
  breeds: boundedList(v.picklist(ZOMBIE_KINDS)),
  obstacles: boundedList(obstacleSchema),
  /** What was brought, in the order of its keys. */
  seeds: boundedList(v.picklist(PLANT_KINDS)),
  /** Other seeds can still be chosen. */
  mayBring: v.boolean(),
  /** Ticks since the try began. */
  clock: whole(),
  result: v.nullable(v.picklist(['held', 'overrun'])),
  /** Once it is overrun. */
  cost: v.nullable(costSchema),
  /** Once there is a result: ticks until the next try. */
  breather: timer,
  /** How many waves have come. */
  wave: whole(),
  sun: whole(),
  /** Scored in this try, and not yet banked by winning it. */
  points: whole(),
  /** How many zombies have been seen, which numbers the next. */
  seen: whole(),
  /** For each kind, the ticks until another can be bought. */
  waits: v.object(Object.fromEntries(PLANT_KINDS.map((kind) => [kind, timer])) as Record<PlantKind, typeof timer>),
  plants: boundedList(plantSchema),
  zombies: boundedList(zombieSchema),
  shots: boundedList(shotSchema),
  lobs: boundedList(lobSchema),
  tokens: boundedList(tokenSchema),
  flashes: boundedList(flashSchema),
  mowers: v.pipe(v.array(mowerSchema), v.length(ROWS)),
});
export type Lawn = v.InferOutput<typeof lawnSchema>;

/** The record of a level that was won. */
const heldLevelSchema = v.object({ level, ticks: whole(), mowers: whole(0, ROWS), failures: whole(), points: whole() });
export type HeldLevel = v.InferOutput<typeof heldLevelSchema>;

/** Everything the player knows. */
export const knownSchema = v.object({
  options: optionsSchema,
  outcome: v.picklist(['playing', 'won', 'lost']),
  held: boundedList(heldLevelSchema),
  failures: whole(),
  /** What failures have taken from the score, besides their tries' own points. */
  penalties: whole(),
  /** The points of tries that were played again. Null in a run that failed before they were counted. */
  forfeits: v.nullable(whole()),
  slain: whole(),
  lawn: lawnSchema,
});
export type Known = v.InferOutput<typeof knownSchema>;

/** All but who comes next and in which row, who is in the fog, and where the next sun will fall. */
export type View = Readonly<Known>;
