// All that the player knows. It is the whole state but for where the hazards and the trove lie, and the seed.
import * as v from 'valibot';
import { whole, wholes } from '../../../engine/schemas.ts';
import { LAST_DEPTH, RANKS, WAYS_DOWN } from '../content/floors.ts';
import { KIND_IDS, LONGEST_SHOT, MOST_KINDS } from '../content/kinds.ts';
import { RELIC_IDS } from '../content/relics.ts';
import { VOW_IDS } from '../content/vows.ts';
import { TURNS } from './queries/shots.ts';

const LONGEST_SIDE = 8;
const MOST_CELLS = LONGEST_SIDE * LONGEST_SIDE;

export const cellSchema = whole(0, MOST_CELLS - 1);
const byCell = <T>(value: v.GenericSchema<T>): v.GenericSchema<Record<string, T>> =>
  v.record(v.pipe(v.string(), v.digits()), value);
/** A set of caves for each slot. */
export const cavesSchema = wholes(-(2 ** 31), 2 ** 31 - 1);
const kindsSchema = v.array(v.picklist(KIND_IDS));
const floorKindsSchema = v.pipe(kindsSchema, v.minLength(1), v.maxLength(MOST_KINDS));
const vowsSchema = v.array(v.picklist(VOW_IDS));
const relicSchema = v.picklist(RELIC_IDS);
const depthSchema = whole(1, LAST_DEPTH);
const waySchema = v.picklist(WAYS_DOWN);

export const optionsSchema = v.object({
  rank: whole(1, RANKS.length),
  /** Those sworn before the first floor. */
  vows: vowsSchema,
  /** The one floor of a practice run. */
  practice: v.nullable(v.object({ depth: depthSchema, way: waySchema })),
});
export type Options = v.InferOutput<typeof optionsSchema>;

const shotSchema = v.object({
  from: cellSchema,
  aim: whole(0, 3),
  distance: whole(1, LONGEST_SHOT),
  turn: v.nullable(v.picklist(TURNS)),
  result: v.picklist(['miss', 'wound', 'kill']),
});
export type LastShot = v.InferOutput<typeof shotSchema>;

/** A step into harm or a miss, with what was known just before it. */
const mistakeSchema = v.object({
  is: v.picklist(['hurt', 'miss']),
  cell: cellSchema,
  /** What hurt, or which kinds the arrow showed not to be there. */
  caves: cavesSchema,
  seen: cavesSchema,
  ruledOut: cavesSchema,
});
export type Mistake = v.InferOutput<typeof mistakeSchema>;

/** Its lists of caves, readings and numbers are by slot, which is a kind's index in `kinds`. */
const floorSchema = v.object({
  depth: depthSchema,
  way: waySchema,
  vows: vowsSchema,
  maze: v.object({
    rows: whole(1, LONGEST_SIDE),
    cols: whole(1, LONGEST_SIDE),
    wrapped: v.literal(false),
    exits: wholes(1, 15),
  }),
  kinds: floorKindsSchema,
  /** Those of them that the run had not met. */
  newKinds: kindsSchema,
  at: cellSchema,
  /** Only visited places have any. */
  readings: byCell(v.array(v.nullable(whole(0, 99)))),
  /** Null where a vow hides it. */
  left: v.array(v.nullable(whole(0, 32))),
  seen: cavesSchema,
  ruledOut: cavesSchema,
  slain: cavesSchema,
  wounds: byCell(wholes(0, LONGEST_SHOT)),
  /** The player's own notes: where a kind is, and where it is not. */
  markedIn: cavesSchema,
  markedOut: cavesSchema,
  heaps: v.array(cellSchema),
  /** One is a trove, and the other stands over a hazard. */
  chests: v.array(cellSchema),
  /** A master that dies last cannot be hurt yet. */
  isGuarded: v.boolean(),
  isCleared: v.boolean(),
  isHinted: v.boolean(),
  mistakes: whole(),
  /** The spare arrows that a vow has set aside. */
  stowed: whole(),
  /** A relic is here once for each time that it has worked on this floor. */
  used: v.array(relicSchema),
  /** These two last until the next step or shot. */
  lastShot: v.nullable(shotSchema),
  mistake: v.nullable(mistakeSchema),
});
export type KnownFloor = v.InferOutput<typeof floorSchema>;

const stairsSchema = v.object({
  ways: v.array(v.object({ way: waySchema, kinds: floorKindsSchema, knots: whole() })),
  /** Empty once one is bought. */
  offers: v.array(relicSchema),
});
export type Stairs = v.InferOutput<typeof stairsSchema>;

export const knownSchema = v.object({
  options: optionsSchema,
  outcome: v.picklist(['playing', 'won', 'lost']),
  hearts: whole(0, 9),
  mostHearts: whole(1, 9),
  arrows: whole(),
  gems: whole(),
  relics: v.array(relicSchema),
  /** Those that the next floor will be under. */
  sworn: vowsSchema,
  met: kindsSchema,
  cleared: v.array(
    v.object({ depth: depthSchema, way: waySchema, vows: vowsSchema, isHinted: v.boolean(), mistakes: whole() }),
  ),
  kills: whole(),
  floor: floorSchema,
  /** Once a floor is cleared, unless it is the last. */
  stairs: v.nullable(stairsSchema),
});
export type Known = v.InferOutput<typeof knownSchema>;

/** Each step has a new one, so what is worked out from a view can be kept by it. */
export type View = Readonly<Known>;
