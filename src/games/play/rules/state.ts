import * as v from 'valibot';
import { diceSchema } from '../../../engine/dice.ts';
import { whole, wholes } from '../../../engine/schemas.ts';
import type { Direction } from '../../../grid/directions.ts';
import { LARGEST_PILE, LONGEST_SHOT, LONGEST_SIDE, PRESET_NAMES, type Item } from '../content/presets.ts';

const side = whole(1, LONGEST_SIDE);
const cell = whole(0, LONGEST_SIDE ** 2 - 1);
const shape = { rows: side, cols: side, wrapped: v.boolean() };

export const optionsSchema = v.object({
  ...shape,
  interconnectivity: whole(0, LONGEST_SIDE ** 2 + 1),
  treasure: whole(0, 100),
  difficulty: whole(1, LONGEST_SIDE ** 2),
  preset: v.nullable(v.picklist(PRESET_NAMES)),
  luck: v.boolean(),
  tutorial: v.boolean(),
});
export type Options = v.InferOutput<typeof optionsSchema>;

/** The dungeon as it was made. Play never changes it. The grids are flat, by row * cols + col. */
const dungeonSchema = v.object({
  ...shape,
  start: cell,
  end: cell,
  /** True only when it was checked. */
  fair: v.boolean(),
  /** A bit for each direction, in the order of DIRECTIONS. */
  exits: wholes(0, 15),
  arrows: wholes(0, LARGEST_PILE),
  /** Four bits for each kind of gem, in the order of GEMS. */
  gems: wholes(0, 0xffff),
  lairs: wholes(0, 1),
});
export type Dungeon = v.InferOutput<typeof dungeonSchema>;

const treasure = v.object({ diamond: whole(), ruby: whole(), sapphire: whole(), emerald: whole() });
const smell = v.picklist(['none', 'faint', 'strong']);
const monster = v.picklist(['none', 'healthy', 'wounded', 'dead']);
const result = v.picklist(['miss', 'wound', 'kill']);
export type Smell = v.InferOutput<typeof smell>;
export type Monster = v.InferOutput<typeof monster>;
export type ShotResult = v.InferOutput<typeof result>;

/** A visited location, as the player last knew it. `slain` is how many monsters were dead when it was last smelt. */
const placeSchema = v.object({
  exits: whole(1, 15),
  smell,
  slain: whole(),
  monster,
  arrows: whole(0, LARGEST_PILE),
  treasure,
});
export type Place = v.InferOutput<typeof placeSchema>;

const sniffSchema = v.object({ at: cell, exits: whole(1, 15), smell, monster });
const shotSchema = v.object({ at: cell, aim: whole(0, 3), distance: whole(1, LONGEST_SHOT), result });
export type Sniff = v.InferOutput<typeof sniffSchema>;
export type Shot = v.InferOutput<typeof shotSchema>;

/** Everything the player knows. */
const knownSchema = v.object({
  options: optionsSchema,
  fair: v.boolean(),
  start: cell,
  at: cell,
  cameFrom: cell,
  places: v.record(v.pipe(v.string(), v.digits()), placeSchema),
  /** Every smell that told something new and every shot, in order: all that deduction needs. */
  journal: v.array(v.union([sniffSchema, shotSchema])),
  /** The end cave, once its daylight has been seen. */
  daylight: v.nullable(cell),
  /** How many visited places still hold something. */
  leftBehind: whole(),
  quiver: whole(),
  haul: treasure,
  health: v.picklist(['healthy', 'wounded', 'dead']),
  maulings: whole(),
  moves: whole(),
  shots: whole(),
  hits: whole(),
  slain: whole(),
  /** Set until the next action. */
  lastShot: v.nullable(result),
  outcome: v.picklist(['playing', 'won', 'lost']),
  changed: v.array(cell),
});
export type Known = v.InferOutput<typeof knownSchema>;

export const stateSchema = v.object({
  dice: diceSchema,
  dungeon: dungeonSchema,
  /** The hits that each monster has taken, by its cave. */
  wounds: v.record(v.string(), whole(1, 2)),
  known: knownSchema,
});
export type State = v.InferOutput<typeof stateSchema>;

export type PlayEvent =
  | { type: 'moved'; direction: Direction; first: boolean }
  | { type: 'took'; items: Partial<Record<Item, number>> }
  | { type: 'shot'; direction: Direction; distance: number; result: ShotResult }
  | { type: 'smell-changed'; smell: Smell }
  | { type: 'daylight' }
  | { type: 'mauled' }
  | { type: 'eaten'; monster: 'healthy' | 'wounded' }
  | { type: 'won' };
