import * as v from 'valibot';
import { marksSchema } from '../../../caves/marks.ts';
import type { Cell, Maze } from '../../../caves/maze.ts';
import { SMELL_STRENGTHS } from '../../../caves/smell.ts';
import { whole } from '../../../engine/schemas.ts';
import { LARGEST_PILE, LONGEST_SHOT, LONGEST_SIDE } from '../content/limits.ts';
import { MARKS } from '../content/marks.ts';
import { PRESET_NAMES } from '../content/presets.ts';

const MOST_CELLS = LONGEST_SIDE ** 2;
export const cellSchema = whole(0, MOST_CELLS - 1);
export const shapeFields = { rows: whole(1, LONGEST_SIDE), cols: whole(1, LONGEST_SIDE), wrapped: v.boolean() };

export const optionsSchema = v.object({
  ...shapeFields,
  interconnectivity: whole(0, MOST_CELLS + 1),
  treasure: whole(0, 100),
  difficulty: whole(1, MOST_CELLS),
  preset: v.nullable(v.picklist(PRESET_NAMES)),
  luck: v.boolean(),
  tutorial: v.boolean(),
});
export type Options = v.InferOutput<typeof optionsSchema>;

const exits = whole(1, 0b1111);
const treasure = v.object({ diamond: whole(), ruby: whole(), sapphire: whole(), emerald: whole() });
const smell = v.picklist(SMELL_STRENGTHS);
const monster = v.picklist(['none', 'healthy', 'wounded', 'dead']);
const result = v.picklist(['miss', 'wound', 'kill']);
export type Monster = v.InferOutput<typeof monster>;
export type ShotResult = v.InferOutput<typeof result>;

/** A visited place, as the player last knew it. */
const placeSchema = v.object({
  exits,
  smell,
  /** How many monsters were dead when it was last smelt. */
  slain: whole(),
  monster,
  arrows: whole(0, LARGEST_PILE),
  treasure,
});
export type Place = v.InferOutput<typeof placeSchema>;

const sniffSchema = v.object({ at: cellSchema, exits, smell, monster });
const shotSchema = v.object({ at: cellSchema, aim: whole(0, 3), distance: whole(1, LONGEST_SHOT), result });
export type Sniff = v.InferOutput<typeof sniffSchema>;
export type Shot = v.InferOutput<typeof shotSchema>;

/** Everything the player knows. */
export const knownSchema = v.object({
  options: optionsSchema,
  fair: v.boolean(),
  start: cellSchema,
  at: cellSchema,
  cameFrom: cellSchema,
  /** By cell. */
  places: v.record(v.pipe(v.string(), v.digits()), placeSchema),
  /** Every smell that told something new and every shot, in order: all that deduction needs. */
  journal: v.array(v.union([sniffSchema, shotSchema])),
  /** The player's own, on places not yet visited. */
  marks: marksSchema(MARKS),
  /** The end cave, once its daylight has been seen. */
  daylight: v.nullable(cellSchema),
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
  /** The places that the last action may have changed the look of. */
  changed: v.array(cellSchema),
});
export type Known = v.InferOutput<typeof knownSchema>;

/** The dungeon as it was made. Play never changes it. Its lists are by cell. */
export interface Dungeon extends Maze {
  start: Cell;
  end: Cell;
  /** True only when it was checked. */
  fair: boolean;
  arrows: number[];
  /** Packed: see `treasureAt`. */
  gems: number[];
  /** 1 where a monster lives or lived. */
  lairs: number[];
}

/** What is secret until the game is over. */
export interface Revealed {
  dungeon: Dungeon;
  /** The hits that each monster has taken, by its cave. */
  wounds: Record<string, number>;
}

/** What the hints take to win a dungeon. */
export interface Par {
  shots: number;
  moves: number;
}

export interface View extends Readonly<Known> {
  /** Only once the game is over. */
  readonly revealed?: Revealed;
  /** Only once the game is over. It plays the whole dungeon again, and not every dungeon has a par. */
  readonly findPar?: () => Par | undefined;
}
