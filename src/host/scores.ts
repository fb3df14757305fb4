import * as v from 'valibot';
import { whole } from '../engine/schemas.ts';
import { opaque } from '../recording/format.ts';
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
});

export function addScore(home: Home, score: Score): void {
  addToLedger(home.scores, { format: 1, ...score });
}

export interface Table {
  game: string;
  settings: string;
  revision: number;
  /** Best first; of equal scores, the earlier. */
  scores: Score[];
}

function inListedOrder(a: Table, b: Table): number {
  if (a.game !== b.game) return a.game < b.game ? -1 : 1;
  if (a.revision !== b.revision) return b.revision - a.revision;
  return a.settings < b.settings ? -1 : 1;
}

/** Each game's tables together, those of its newest rules first. */
export function scoreTables(home: Home, warn?: (message: string) => void): Table[] {
  const tables = new Map<string, Table>();
  // A copy of a run file keeps its id, so the path tells two endings of one run apart.
  const byRun = new Map(readLedger(home.scores, scoreSchema, warn).map((score) => [score.id + score.path, score]));
  for (const score of byRun.values()) {
    const { game, settings, revision } = score;
    const key = JSON.stringify([game, settings, revision]);
    if (!tables.has(key)) tables.set(key, { game, settings, revision, scores: [] });
    tables.get(key)!.scores.push(score);
  }
  for (const table of tables.values()) table.scores.sort((a, b) => b.score - a.score);
  return [...tables.values()].sort(inListedOrder);
}
