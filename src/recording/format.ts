import * as v from 'valibot';
import { checksum } from '../engine/checksum.ts';
import type { Outcome } from '../engine/game.ts';
import { LONGEST_COMMAND } from '../engine/run.ts';
import type { Art, ScenePatch } from '../engine/scene.ts';
import { text, whole } from '../engine/shapes.ts';
import { artSchema, patchSchema } from './scene-schema.ts';

export const FORMAT = 1;
export const EXTENSION = '.dungeon';
/** The most that a run file may hold, on disk and once inflated. */
export const SIZE_LIMIT = 128 * 1024 * 1024;

export interface Header {
  dungeon: 'run';
  format: number;
  id: string;
  game: string;
  /** The game's name, so that a replay needs nothing of the game. */
  title: string;
  realTime: boolean;
  revision: number;
  seed: string;
  name: string;
  options: unknown;
  started: string;
  marks: string[];
  /** The name of a named save. */
  save?: string;
  packed?: boolean;
}

export interface Summary {
  t: 'summary';
  steps: number;
  outcome: Outcome;
  score: number;
  marks: string[];
}

export interface StepEntry {
  t: 'step';
  n: number;
  /** For listing a run that was killed before it wrote a summary. */
  score: number;
  command: string;
  check: string;
  scene: ScenePatch;
}

export interface StateEntry {
  t: 'state';
  step: number;
  check: string;
  state: unknown;
}

/** Opens a stretch played under one revision of the rules. A snapshot and a key frame follow it. */
export interface SegmentEntry {
  t: 'segment';
  step: number;
  revision: number;
  art: Art;
}

/** Everything after the header. */
export type Entry =
  | StepEntry
  | StateEntry
  | SegmentEntry
  | Summary
  | { t: 'frame'; step: number; scene: ScenePatch }
  | { t: 'data'; data: unknown }
  | { t: 'mark'; mark: string };

/** Entries as JSON lines, deflated, in base64. */
export interface Block {
  t: 'block';
  first: number;
  z: string;
}

const marks = v.pipe(v.array(text(40)), v.maxLength(40));

export const headerSchema = v.object({
  dungeon: v.literal('run'),
  format: whole(1),
  id: text(80),
  game: text(40),
  title: text(80),
  realTime: v.boolean(),
  revision: whole(1),
  seed: text(1000),
  name: text(1000),
  options: v.unknown(),
  started: v.pipe(v.string(), v.isoTimestamp()),
  marks,
  save: v.optional(text(1000)),
  packed: v.optional(v.boolean()),
});

const summarySchema = v.object({
  steps: whole(),
  outcome: v.picklist(['playing', 'won', 'lost']),
  score: v.pipe(v.number(), v.finite()),
  marks,
});

const SCHEMAS = new Map<unknown, v.GenericSchema>([
  [
    'step',
    v.object({ n: whole(1), score: v.number(), command: text(LONGEST_COMMAND), check: text(8), scene: patchSchema }),
  ],
  ['state', v.object({ step: whole(), check: text(8), state: v.unknown() })],
  ['frame', v.object({ step: whole(), scene: patchSchema })],
  ['segment', v.object({ step: whole(), revision: whole(1), art: artSchema })],
  ['data', v.object({ data: v.unknown() })],
  ['mark', v.object({ mark: text(40) })],
  ['summary', summarySchema],
  ['block', v.object({ first: whole(), z: v.string() })],
]);

export function isEntry(value: unknown): value is Entry | Block {
  const schema = SCHEMAS.get((value as { t?: unknown } | null)?.t);
  return schema !== undefined && v.is(schema, value);
}

const SUM_LENGTH = ',"sum":"00000000"}'.length;

/** Adds a checksum of itself to one JSON object, which stays JSON, and ends the line. */
export function sealJson(json: string): string {
  return `${json.slice(0, -1)},"sum":"${checksum(json)}"}\n`;
}

export function seal(record: object): string {
  return sealJson(JSON.stringify(record));
}

/** The JSON of a sealed line, or undefined when the line is damaged. */
export function unsealJson(line: string): string | undefined {
  const bare = line.trimEnd();
  const json = `${bare.slice(0, -SUM_LENGTH)}}`;
  return bare.endsWith(`,"sum":"${checksum(json)}"}`) ? json : undefined;
}

export function parse(json: string | undefined): unknown {
  try {
    return JSON.parse(json ?? '');
  } catch {
    return undefined;
  }
}

export function unseal(line: string): unknown {
  return parse(unsealJson(line));
}
