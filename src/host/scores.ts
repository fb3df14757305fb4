import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { text, whole } from '../engine/schemas.ts';
import { EXTENSION, opaque, originOf } from '../recording/format.ts';
import { DAILY_PREFIX, dayOf } from './days.ts';
import type { Home } from './home.ts';
import { addToLedger, readLedger } from './ledger.ts';
import type { Listing } from './library.ts';

/** A run with any of these marks gets no place in the scores. */
const UNSCORED = ['bot', 'cheat', 'practice', 'taken-over', 'tutorial'];

export function isScored(marks: Iterable<string>): boolean {
  return ![...marks].some((mark) => UNSCORED.includes(mark));
}

export interface Score extends Listing {
  /** The settings in words. A run is ranked among those with the same game, settings and revision. */
  settings: string;
  /** The id of the file that the run began in, if it ended in another. */
  origin?: string;
  /** What it was lost to. */
  death?: string;
  /** How a daily went, with no spoiler. */
  brag?: string;
}

const scoreSchema = v.object({
  id: v.string(),
  path: v.string(),
  game: v.string(),
  revision: whole(),
  seed: v.string(),
  options: opaque,
  name: v.string(),
  save: v.nullable(v.string()),
  started: v.string(),
  steps: whole(),
  outcome: v.picklist(['won', 'lost']),
  score: v.number(),
  marks: v.array(v.string()),
  settings: v.string(),
  origin: v.optional(v.string()),
  death: v.optional(text(1000)),
  brag: v.optional(text(1000)),
});

export function addScore(home: Home, score: Score): void {
  addToLedger(home.scores, { format: 1, ...score });
}

/** Where a scored run's file is now: the data folder may have moved since. */
export function fileOf(home: Home, { id, path }: Score): string {
  const moved = join(home.replays, id + EXTENSION);
  return !existsSync(path) && /^[\w-]+$/.test(id) && existsSync(moved) ? moved : path;
}

/** A daily that was played again. It is listed, and counts for nothing. */
export function isLaterTry(score: Score): boolean {
  return dayOf(score) !== undefined && score.marks.includes('retry');
}

function tableKey(score: Score): string {
  return JSON.stringify([score.game, score.settings, score.revision, dayOf(score)]);
}

/** However its file is copied, a run scores once: by the ending that came first. */
function firstEndings(scores: readonly Score[]): Score[] {
  const byRun = new Map<string, Score>();
  for (const score of scores) if (!byRun.has(originOf(score))) byRun.set(originOf(score), score);
  return [...byRun.values()];
}

/** The first release marked no later try, and two that are begun at the same moment cannot know of each other. */
function withRetriesMarked(scores: readonly Score[]): Score[] {
  const taken = new Set<string>();
  return scores.map((score) => {
    if (dayOf(score) === undefined || isLaterTry(score)) return score;
    if (taken.has(tableKey(score))) return { ...score, marks: [...score.marks, 'retry'] };
    taken.add(tableKey(score));
    return score;
  });
}

/** In the order that the runs ended. */
export function readScores(home: Home, warn?: (message: string) => void): Score[] {
  return withRetriesMarked(firstEndings(readLedger(home.scores, scoreSchema, warn)));
}

/** Those on any day's seed. It is quick enough for the title screen, since it parses no others. */
export function readDailyScores(home: Home): Score[] {
  return withRetriesMarked(firstEndings(readLedger(home.scores, scoreSchema, undefined, DAILY_PREFIX)));
}

export interface Table {
  game: string;
  settings: string;
  revision: number;
  /** For a daily, which is ranked apart from every other seed. */
  day?: string;
  /** Best first, and of equal scores the earlier. A daily's first try comes before any other. */
  scores: Score[];
}

function inListedOrder(a: Table, b: Table): number {
  if (a.day !== b.day) return !a.day || (b.day && a.day > b.day) ? -1 : 1;
  if (a.game !== b.game) return a.game < b.game ? -1 : 1;
  if (a.revision !== b.revision) return b.revision - a.revision;
  return a.settings < b.settings ? -1 : 1;
}

/** Each game's tables together, those of its newest rules first. Then come the dailies, from the latest day back. */
export function scoreTables(home: Home, warn?: (message: string) => void): Table[] {
  const tables = new Map<string, Table>();
  for (const score of readScores(home, warn)) {
    const { game, settings, revision } = score;
    const key = tableKey(score);
    if (!tables.has(key)) tables.set(key, { game, settings, revision, day: dayOf(score), scores: [] });
    tables.get(key)!.scores.push(score);
  }
  for (const { scores } of tables.values())
    scores.sort((a, b) => Number(isLaterTry(a)) - Number(isLaterTry(b)) || b.score - a.score);
  return [...tables.values()].sort(inListedOrder);
}
