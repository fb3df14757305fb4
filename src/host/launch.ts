import { accessSync, constants, existsSync, lstatSync, statSync } from 'node:fs';
import { Fault, UsageFault } from '../engine/faults.ts';
import type { Game, Progress, Start } from '../engine/game.ts';
import { emptyScene, same } from '../engine/patch.ts';
import { Run } from '../engine/run.ts';
import { attempt } from '../files/errors.ts';
import { shellWord } from '../files/shell.ts';
import type { Header } from '../recording/format.ts';
import { damageWarning, readHeader, readTape, strandedSnapshot } from '../recording/read.ts';
import { restore, runFrom, startOf } from '../recording/restore.ts';
import type { Tape } from '../recording/tape.ts';
import { quoted } from '../strings/prose.ts';
import { findGame, type Host } from './host.ts';
import { dailySeed } from './invocation.ts';
import { isSample, sequelOf } from './library.ts';
import { lock } from './locks.ts';
import { ROLL_OVER, openingHistory } from './run-file.ts';
import { Session } from './session.ts';
import { setupContext } from './setup-context.ts';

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

export function begin(host: Host, game: Game, start: Start, { marks = [], progress, ...filing }: Launch = {}): Session {
  checkRecordable(filing.record);
  const run = Run.begin(game, start, progress);
  const earned = [...(game.marks?.(start) ?? []), ...(start.seed === dailySeed() ? ['daily'] : [])];
  return new Session(host.home, run, start, [...marks, ...earned], {
    history: openingHistory(start),
    newSegment: true,
    ...filing,
  });
}

function gameOf(host: Host, { path, header }: { path: string; header: Header }): Game {
  const game = findGame(host, header.game);
  if (game) return game;
  throw new Fault(`${shellWord(path)} is a run of ${quoted(header.game)}, which this version does not have.`);
}

/** A new run that inherits a file's history as far as `run` has come. */
function branch(host: Host, tape: Tape, run: Run, marks: string[]): Session {
  const newSegment = tape.segmentAt(run.step).revision !== run.game.revision;
  const filing = { history: tape.upTo(run.step), newSegment };
  return new Session(host.home, run, startOf(run.game, tape.header, tape.data), [...tape.marks, ...marks], filing);
}

/** Goes on from any step of a replay, as a new and unscored run. At the very end it starts one step before. */
export function takeOver(host: Host, tape: Tape, step: number): Session {
  const game = gameOf(host, tape);
  let run = restore(game, tape, step);
  if (run.outcome !== 'playing' && run.step > tape.first) run = restore(game, tape, run.step - 1);
  const session = branch(host, tape, run, ['taken-over']);
  session.warnings.push(`You take over at step ${run.step}, as a new run that is not scored.`);
  return session;
}

function isWritable(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** Reads again the data that a run was set up with, if it is still there and unchanged. Only a restart needs it. */
function withItsData(game: Game, start: Start): Start {
  try {
    const { options, data } = game.setup.resolve(game.setup.values(start.options), setupContext(Infinity));
    return same(options, start.options) ? { ...start, data } : start;
  } catch {
    return start;
  }
}

/** A new run from a save that holds a snapshot and nothing else. */
function salvage(host: Host, path: string, header: Header): Session | undefined {
  const stranded = strandedSnapshot(path);
  if (!stranded) return undefined;
  const game = gameOf(host, { path, header });
  const run = attempt(`load ${shellWord(path)}`, () => runFrom(game, stranded.snapshot, header.revision, emptyScene()));
  const marks = [...stranded.marks, 'loaded-save'];
  const start = withItsData(game, startOf(game, header));
  const session = new Session(host.home, run, start, marks, { history: openingHistory(start), newSegment: true });
  session.warnings.push(`That save is damaged: it has kept its place, at step ${run.step}, but not its replay.`);
  return session;
}

/** A run is played and scored in one file only, and that is its latest. */
function refuseOutgrown(host: Host, tape: Tape): void {
  // The old file does not name the new one when the first release wrote it, or when the program was killed just then.
  const next = tape.summary?.next ?? (statSync(tape.path).size > ROLL_OVER ? sequelOf(host.home, tape) : undefined);
  if (next) throw new Fault(`That run outgrew its file. It goes on with: dungeon resume ${shellWord(next)}`);
}

/** Goes on in the file itself. A save, a sample, or a file that is damaged or read-only, is copied instead. */
export function resume(host: Host, path: string): Session {
  const header = readHeader(path);
  const sample = isSample(host.home, path);
  // The lock comes before the reading, so that what is read is not still growing. What is packed never grows.
  const unlock = sample || header.packed ? undefined : lock(host.home, path);
  let isKept = false;
  try {
    const salvaged = salvage(host, path, header);
    if (salvaged) return salvaged;
    const tape = readTape(path);
    if (sample) return takeOver(host, tape, tape.last);
    const game = gameOf(host, tape);
    const { summary } = tape;
    const over = (outcome: string): Fault =>
      new Fault(`That run is over: it was ${outcome}. Watch it with: dungeon replay ${shellWord(path)}`);
    if (summary && summary.outcome !== 'playing') throw over(summary.outcome);
    refuseOutgrown(host, tape);
    const run = restore(game, tape, tape.last);
    const isWhole = !tape.damage && run.step === tape.last;
    // A run killed on its very last step is opened too, so that it gets its score and its summary.
    if (unlock && isWhole && !tape.header.packed && isWritable(path)) {
      const newSegment = tape.segmentAt(run.step).revision !== game.revision;
      const session = new Session(host.home, run, startOf(game, header, tape.data), tape.marks, {
        header,
        path,
        newSegment,
        unlock,
      });
      isKept = true;
      return session;
    }
    if (run.outcome !== 'playing') throw over(run.outcome);
    const session = branch(host, tape, run, header.save === undefined ? [] : ['loaded-save']);
    const damage = damageWarning(tape);
    if (damage) session.warnings.push(`${damage} Play goes on in a copy.`);
    if (run.step < tape.last)
      session.warnings.push(`The rules have changed, so play goes on from step ${run.step}, in a copy.`);
    return session;
  } finally {
    if (!isKept) unlock?.();
  }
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
