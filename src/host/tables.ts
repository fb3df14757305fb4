import type { Streak } from './days.ts';
import { findGame, type Host } from './host.ts';
import type { Listing } from './library.ts';
import type { GameRecord } from './records.ts';
import { isUnranked, type Score, type Table } from './scores.ts';

export function day(started: string): string {
  const date = new Date(started);
  if (Number.isNaN(date.getTime())) return '?';
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16).replace('T', ' ');
}

export const RUN_COLUMNS = ['Game', 'Date', 'Seed', 'Outcome', 'Score', 'Notes'];

/** A run in the words that the browser and `dungeon runs` share. */
export function runCells(run: Listing): string[] {
  const notes = [
    ...(run.save === null ? [] : [`save "${run.save}"`]),
    ...(run.where && !run.save?.includes(run.where) ? [run.where] : []),
    ...run.marks.filter((mark) => mark !== 'damaged'),
  ];
  const outcome = run.damage ? 'damaged' : run.outcome;
  return [run.game, day(run.started), run.seed, outcome, `${run.score}`, notes.join(', ')];
}

/** A table's game and settings, and its rules unless they are today's. */
export function tableHeading(host: Host, table: Table): [game: string, detail: string] {
  const { revision } = table;
  const game = findGame(host, table.game);
  const settings = table.day ? `daily ${table.day}, ${table.settings}` : table.settings;
  if (!game || revision === game.revision) return [game?.title ?? table.game, settings];
  return [game.title, `${settings} (${revision < game.revision ? 'older' : 'newer'} rules, revision ${revision})`];
}

export const SCORE_COLUMNS = ['#', 'Score', 'Name', 'Outcome', 'Date', 'Seed', 'Marks'];

export function scoreCells(score: Score, rank: number): string[] {
  const { name, outcome, started, seed, marks } = score;
  const place = isUnranked(score) ? '-' : `${rank + 1}`;
  return [place, `${score.score}`, name, outcome, day(started).slice(0, 10), seed, marks.join(', ')];
}

export const RECORD_COLUMNS = ['Game', 'Runs', 'Wins', 'Best', 'Best rank', 'Wins in a row'];

function streakText({ current, best }: Streak): string {
  return current < best ? `${current}, best ${best}` : `${current}`;
}

export function recordCells(host: Host, { game, runs, wins, bestScore, bestRank, winStreak }: GameRecord): string[] {
  const won = wins > 0 ? `${wins} (${Math.round((100 * wins) / runs)}%)` : '0';
  return [findGame(host, game)!.title, `${runs}`, won, `${bestScore ?? '-'}`, bestRank ?? '-', streakText(winStreak)];
}

/** The sentences that go under a game's row of the records. */
export function recordNotes({ commonestDeath: death, dailyStreak }: GameRecord): string[] {
  return [
    ...(death ? [`Commonest death: ${death.cause}, ${death.times === 1 ? 'once' : `${death.times} times`}`] : []),
    ...(dailyStreak.best > 0 ? [`Dailies in a row: ${streakText(dailyStreak)}`] : []),
  ];
}
