import { existsSync } from 'node:fs';
import * as v from 'valibot';
import { unlessFault } from '../engine/faults.ts';
import type { Game } from '../engine/game.ts';
import { restoreOptions } from '../engine/saves.ts';
import { text, whole } from '../engine/schemas.ts';
import { opaque, originOf } from '../recording/format.ts';
import { DAILY_PREFIX, dayOf } from './days.ts';
import type { Home } from './home.ts';
import { addToLedger, readLedger } from './ledger.ts';
import { ownFile, type Listing } from './library.ts';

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

function hasScored(home: Home, run: string): boolean {
  // A score is not given up because the others cannot be read.
  const mentions = unlessFault(() => readLedger(home.scores, scoreSchema, undefined, JSON.stringify(run))) ?? [];
  return mentions.some((one) => originOf(one) === run);
}

/** However its file is copied, a run scores once: by the ending that came first. */
export function addScore(home: Home, score: Score): void {
  if (!hasScored(home, originOf(score))) addToLedger(home.scores, { format: 1, ...score });
}

/** Where a scored run's file is now: the data folder may have moved since. */
export function fileOf(home: Home, { id, path }: Score): string {
  return existsSync(path) ? path : (ownFile(home, id) ?? path);
}

/** A stored run's settings under today's rules, if they can be read. */
export function optionsOf(game: Game, { options, revision }: Pick<Listing, 'options' | 'revision'>): unknown {
  return unlessFault(() => restoreOptions(game.saves, options, revision));
}

/** A daily that was played again, or a second ending of one run. It is listed, and counts for nothing. */
export function isUnranked(score: Pick<Score, 'seed' | 'marks'>): boolean {
  return score.marks.includes('copy') || (dayOf(score) !== undefined && score.marks.includes('retry'));
}

function tableKey(score: Score): string {
  return JSON.stringify([score.game, score.settings, score.revision, dayOf(score)]);
}

/**
 * Marks what should not count and was stored as if it did: the first release scored copies and later tries, and two runs
 * that end at one moment cannot know of each other. That release also stored an ending again after a kill.
 */
function withRepeatsMarked(stored: readonly Score[]): Score[] {
  const endings = new Map(stored.map((score) => [score.id + score.path, score]));
  const [runs, dailies] = [new Set<string>(), new Set<string>()];
  return [...endings.values()].map((score) => {
    const marked = (mark: string): Score => ({ ...score, marks: [...score.marks, mark] });
    if (runs.has(originOf(score))) return marked('copy');
    runs.add(originOf(score));
    if (dayOf(score) === undefined || isUnranked(score)) return score;
    if (dailies.has(tableKey(score))) return marked('retry');
    dailies.add(tableKey(score));
    return score;
  });
}

/** In the order that the runs ended. */
export function readScores(home: Home, warn?: (message: string) => void): Score[] {
  return withRepeatsMarked(readLedger(home.scores, scoreSchema, warn));
}

/** Those on any day's seed. It is quick enough for the title screen, since it parses no others. */
export function readDailyScores(home: Home): Score[] {
  return withRepeatsMarked(readLedger(home.scores, scoreSchema, undefined, DAILY_PREFIX));
}

export interface Table {
  game: string;
  settings: string;
  revision: number;
  /** For a daily, which is ranked apart from every other seed. */
  day?: string;
  /** Best first, and of equal scores the earlier. The unranked come last. */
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
    scores.sort((a, b) => Number(isUnranked(a)) - Number(isUnranked(b)) || b.score - a.score);
  return [...tables.values()].sort(inListedOrder);
}
