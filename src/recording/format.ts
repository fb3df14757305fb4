import * as v from 'valibot';
import type { Outcome } from '../engine/game.ts';
import { LONGEST_COMMAND } from '../engine/playthrough.ts';
import type { Art, ScenePatch } from '../engine/scene.ts';
import { text, whole } from '../engine/schemas.ts';
import { quoted } from '../strings/prose.ts';
import { artSchema, patchSchema } from './scene-schema.ts';

/** The format of new runs. A file keeps the one that it was begun in, and so do copies that inherit its steps. */
export const FORMAT = 2;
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
  /** The id of the file that the run began in, if that is another. A run scores once, however many files it takes. */
  origin?: string;
  /** The name of a named save. */
  save?: string;
  packed?: boolean;
}

export const originOf = ({ id, origin }: Pick<Header, 'id' | 'origin'>): string => origin ?? id;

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

export interface FrameEntry {
  t: 'frame';
  step: number;
  scene: ScenePatch;
}

/** Opens a stretch played under one revision of the rules, and with one set of pictures. A snapshot and a key frame follow it. */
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
  | FrameEntry
  | { t: 'data'; data: unknown }
  | { t: 'mark'; mark: string };

/** What a reader can know of a block without inflating it. */
export interface BlockIndex {
  /** The step that the run has reached by its end, and the score there. */
  last: number;
  score: number;
  /** Its size once inflated. */
  bytes: number;
  /** The kinds of entry in it other than steps. */
  kinds: string[];
}

/** Entries as JSON lines, deflated, in base64. */
export interface Block {
  t: 'block';
  first: number;
  index?: BlockIndex;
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
  origin: v.optional(text(80)),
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

const blockIndexSchema = v.object({ last: whole(), score: v.number(), bytes: whole(), kinds: v.array(text(40)) });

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
  ['block', v.object({ first: whole(), index: v.optional(blockIndexSchema), z: v.string() })],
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
