// Which dailies have been tried. A try counts from its start, or one could quit before every death and begin again.
import * as v from 'valibot';
import { unlessFault } from '../engine/faults.ts';
import type { Game, Start } from '../engine/game.ts';
import { whole } from '../engine/schemas.ts';
import { opaque } from '../recording/format.ts';
import { dayOf } from './days.ts';
import type { Home } from './home.ts';
import { addToLedger, readLedger } from './ledger.ts';
import { headersOn, latestRun, isOpen, type Listing } from './library.ts';
import { isScored, isUnranked, optionsOf, readDailyScores, type Score } from './scores.ts';

const trySchema = v.object({
  game: v.string(),
  revision: whole(1),
  seed: v.string(),
  options: opaque,
  marks: v.array(v.string()),
});
export type Try = v.InferOutput<typeof trySchema>;
export type Puzzle = Pick<Start, 'seed' | 'options'>;

/** The tries that were begun, and the scores of those that ended. */
export interface Dailies {
  tries: Try[];
  scores: Score[];
}

/** A record that cannot be read must not keep anyone from playing. The scores and the records say what is wrong with it. */
export function readDailies(home: Home): Dailies {
  const scores = unlessFault(() => readDailyScores(home)) ?? [];
  const begun = unlessFault(() => readLedger(home.dailies, trySchema)) ?? [];
  return { tries: [...begun, ...scores], scores };
}

export function noteTry(home: Home, game: Game, { seed, options }: Start, marks: readonly string[]): void {
  addToLedger(home.dailies, { format: 1, game: game.id, revision: game.revision, seed, options, marks });
}

/** The days on which the player tried a daily: that of one game, or of any. */
export function daysPlayed({ tries }: Dailies, game?: string): string[] {
  return tries.flatMap((one) => (isScored(one.marks) && (game ?? one.game) === one.game ? (dayOf(one) ?? []) : []));
}

/** The one try of a daily that counts. */
export function isFirstTry(run: Pick<Try, 'seed' | 'marks'>): boolean {
  return dayOf(run) !== undefined && isScored(run.marks) && !isUnranked(run);
}

export function isSpoiledBy(game: Game, { seed, options }: Puzzle, earlier: Try): boolean {
  if (earlier.game !== game.id || earlier.seed !== seed) return false;
  const tried = optionsOf(game, earlier);
  return tried !== undefined && game.daily?.puzzleOf?.(tried) === game.daily?.puzzleOf?.(options);
}

/** Run files are looked at too: an older release noted no tries, and tomorrow's seed can be played today. */
export function wasTried(home: Home, game: Game, start: Start): boolean {
  const stored = headersOn(home, start.seed);
  return [...readDailies(home).tries, ...stored].some((earlier) => isSpoiledBy(game, start, earlier));
}

/** The first try of a daily, if it was left unfinished. */
export function openFirstTry(home: Home, game: Game, start: Puzzle): Listing | undefined {
  return latestRun(home, (run) => isOpen(run) && isFirstTry(run) && isSpoiledBy(game, start, run));
}
