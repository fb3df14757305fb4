import { existsSync, lstatSync } from 'node:fs';
import { Fault, UsageFault } from '../engine/faults.ts';
import type { Game, Progress, Start } from '../engine/game.ts';
import { Run } from '../engine/run.ts';
import { attempt } from '../files/errors.ts';
import { shellWord } from '../files/shell.ts';
import { firstCheck } from '../recording/check.ts';
import type { Host } from './host.ts';
import { dailySeed } from './invocation.ts';
import { Session } from './session.ts';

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

export function begin(
  host: Host,
  game: Game,
  start: Start,
  { marks = [], progress, record, afterFrame }: Launch = {},
): Session {
  checkRecordable(record);
  const run = Run.begin(game, start, progress);
  const earned = [...(game.marks?.(start) ?? []), ...(start.seed === dailySeed() ? ['daily'] : [])];
  const check = firstCheck(game.id, start, run.state);
  return new Session(host.home, run, start, [...marks, ...earned], { check, needsSegment: true, record, afterFrame });
}

/** Where the run is, and the commands that replay and resume it. */
export function partingWords(session: Session): string[] {
  if (session.unsaved) return [`This run could not be saved in full: ${session.unsaved}.`];
  if (!existsSync(session.path)) return [`The file of this run is gone: ${shellWord(session.path)}`];
  const isOver = session.run.outcome !== 'playing';
  return [
    `Run file: ${shellWord(session.path)}`,
    `Replay:   dungeon replay ${session.handle}`,
    isOver ? `Again:    ${session.againCommand}` : `Resume:   dungeon resume ${session.handle}`,
  ];
}
