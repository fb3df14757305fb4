import * as v from 'valibot';
import type { Outcome } from '../engine/game.ts';
import { LONGEST_COMMAND } from '../engine/playthrough.ts';
import type { Art, ScenePatch } from '../engine/scene.ts';
import { text, whole } from '../engine/schemas.ts';
import { checksum } from '../strings/checksum.ts';
import { quoted } from '../strings/prose.ts';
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
  /** The id of the file in which the run goes on, when it has outgrown this one. */
  next?: string;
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
  /** What bots and walks remember. */
  memory?: unknown;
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

/** The marks that a file may hold. A header may hold a few more, since a copy adds its own. */
export const MOST_MARKS = 30;
const marks = v.pipe(v.array(text(40)), v.maxLength(MOST_MARKS + 10));

const DEEPEST = 32;
const TOO_DEEP = `is nested more than ${DEEPEST} deep`;

function isWithin(depth: number, value: unknown): boolean {
  if (typeof value !== 'object' || !value) return true;
  return depth > 0 && (Array.isArray(value) ? value : Object.values(value)).every((part) => isWithin(depth - 1, part));
}

/** What only a game can check. Copying or comparing it recurses, so its depth has a limit. */
export const opaque = v.custom<unknown>((value) => isWithin(DEEPEST, value), TOO_DEEP);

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
  options: opaque,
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
  next: v.optional(text(80)),
});

const SCHEMAS = new Map<unknown, v.GenericSchema>([
  [
    'step',
    v.object({ n: whole(1), score: v.number(), command: text(LONGEST_COMMAND), check: text(8), scene: patchSchema }),
  ],
  ['state', v.object({ step: whole(), check: text(8), state: opaque, memory: v.optional(opaque) })],
  ['frame', v.object({ step: whole(), scene: patchSchema })],
  ['segment', v.object({ step: whole(), revision: whole(1), art: artSchema })],
  ['data', v.object({ data: opaque })],
  ['mark', v.object({ mark: text(40) })],
  ['summary', summarySchema],
  ['block', v.object({ first: whole(), z: v.string() })],
]);

const schemaOf = (value: unknown): v.GenericSchema | undefined => SCHEMAS.get((value as { t?: unknown } | null)?.t);

export function isEntry(value: unknown): value is Entry | Block {
  const schema = schemaOf(value);
  return schema !== undefined && v.is(schema, value);
}

/** The limit that keeps a value from being an entry, in words, when that is what is wrong with it. */
export function limitBroken(value: unknown): string | undefined {
  const schema = schemaOf(value);
  const issue = schema && v.safeParse(schema, value, { abortEarly: true }).issues?.[0];
  const place = issue && quoted(v.getDotPath(issue) ?? '');
  if (issue?.type === 'max_length' || issue?.type === 'max_entries')
    return `${place} is over its limit of ${issue.requirement}`;
  return issue?.message === TOO_DEEP ? `${place} ${TOO_DEEP}` : undefined;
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
