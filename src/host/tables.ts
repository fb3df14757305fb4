import { findGame, type Host } from './host.ts';
import type { Listing } from './library.ts';
import type { Score, Table } from './scores.ts';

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
export function tableHeading(host: Host, { game: id, settings, revision }: Table): [game: string, detail: string] {
  const game = findGame(host, id);
  if (!game || revision === game.revision) return [game?.title ?? id, settings];
  return [game.title, `${settings} (${revision < game.revision ? 'older' : 'newer'} rules, revision ${revision})`];
}

export const SCORE_COLUMNS = ['#', 'Score', 'Name', 'Outcome', 'Date', 'Seed', 'Marks'];

export function scoreCells(score: Score, rank: number): string[] {
  const { name, outcome, started, seed, marks } = score;
  return [`${rank + 1}`, `${score.score}`, name, outcome, day(started).slice(0, 10), seed, marks.join(', ')];
}
