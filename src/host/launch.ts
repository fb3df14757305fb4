import { existsSync, lstatSync } from 'node:fs';
import { Fault, UsageFault } from '../engine/faults.ts';
import type { Game, Progress, Start } from '../engine/game.ts';
import { Run } from '../engine/run.ts';
import { attempt } from '../files/errors.ts';
import { shellWord } from '../files/shell.ts';
import { firstCheck } from '../recording/check.ts';
import { noteTry, openFirstTry, wasTried } from './daily.ts';
import { dailySeed } from './days.ts';
import type { Host } from './host.ts';
import { handleOf } from './library.ts';
import { isScored } from './scores.ts';
import { Session } from './session.ts';
import { shareOf } from './share.ts';

export interface Launch {
  marks?: string[];
  /** A file of the player's choosing. It is never overwritten. */
  record?: string;
  progress?: Progress;
  /** Lets the first frame be drawn before the file is begun. */
  afterFrame?: boolean;
}

export function checkRecordable(record: string | undefined): void {
  if (record === '') throw new UsageFault('--record needs the name of a file.');
  if (
    record !== undefined &&
    attempt(`record to ${shellWord(record)}`, () => lstatSync(record, { throwIfNoEntry: false }))
  ) {
    throw new Fault(`${shellWord(record)} already exists, and --record never overwrites. Choose another name.`);
  }
}

function retryWarning({ home }: Host, game: Game, start: Start): string {
  const open = openFirstTry(home, game, start);
  const back = open ? ` Yours is unfinished: dungeon resume ${shellWord(handleOf(home, open.id, open.path))}` : '';
  return `This is a retry, and only the first try of a daily counts.${back}`;
}

export function begin(
  host: Host,
  game: Game,
  start: Start,
  { marks = [], progress, record, afterFrame }: Launch = {},
): Session {
  checkRecordable(record);
  const run = Run.begin(game, start, progress);
  const earned = [...marks, ...(game.marks?.(start) ?? [])];
  const isDaily = start.seed === dailySeed();
  const isRetry = isDaily && wasTried(host.home, game, start);
  const all = [...earned, ...(isDaily ? ['daily'] : []), ...(isRetry ? ['retry'] : [])];
  const check = firstCheck(game.id, start, run.state);
  const session = new Session(host.home, run, start, all, { check, needsSegment: true, record, afterFrame });
  if (isDaily) session.carefully(() => noteTry(host.home, game, start, all));
  if (isRetry && isScored(all)) session.warnings.push(retryWarning(host, game, start));
  return session;
}

/** A finished daily's lines to share, where the run is, and the commands that replay and resume it. */
export function partingWords(session: Session): string[] {
  if (session.unsaved) return [`This run could not be saved in full: ${session.unsaved}.`];
  if (!existsSync(session.path)) return [`The file of this run is gone: ${shellWord(session.path)}`];
  const isOver = session.run.outcome !== 'playing';
  const share = shareOf(session);
  return [
    ...(share.length > 0 ? ['', ...share, ''] : []),
    `Run file: ${shellWord(session.path)}`,
    `Replay:   dungeon replay ${session.handle}`,
    isOver ? `Again:    ${session.againCommand}` : `Resume:   dungeon resume ${session.handle}`,
  ];
}
