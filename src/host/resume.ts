// Going on with a stored run: in its own file, or in a copy.
import { accessSync, constants, statSync } from 'node:fs';
import { Fault } from '../engine/faults.ts';
import type { Game, Outcome, Start } from '../engine/game.ts';
import { emptyScene, same } from '../engine/patch.ts';
import { Run } from '../engine/run.ts';
import { attempt } from '../files/errors.ts';
import { shellWord } from '../files/shell.ts';
import { readEnd } from '../recording/end.ts';
import { originOf, type Header } from '../recording/format.ts';
import { readHeader } from '../recording/head.ts';
import type { Outline, Packing } from '../recording/outline.ts';
import { damageWarning, readTape, strandedSnapshot } from '../recording/read.ts';
import { positionOf, restore, restoreAt, startOf, type Restored } from '../recording/restore.ts';
import type { Tape } from '../recording/tape.ts';
import { quoted } from '../strings/prose.ts';
import { isFirstTry } from './daily.ts';
import { findGame, type Host } from './host.ts';
import { isSample, sequelOf } from './library.ts';
import { lockRun } from './locks.ts';
import { ROLL_OVER, historyOf, type History } from './run-file.ts';
import { Session } from './session.ts';
import { setupContext } from './setup-context.ts';

/** A stored run, brought back to life, with what a copy of it would inherit. */
interface Opened extends Restored {
  outline: Outline;
  inheritance(): { history: History; packing?: Packing };
}

function gameOf(host: Host, { path, header }: { path: string; header: Header }): Game {
  const game = findGame(host, header.game);
  if (game) return game;
  throw new Fault(`${shellWord(path)} is a run of ${quoted(header.game)}, which this version does not have.`);
}

function openedAt(host: Host, tape: Tape, step: number): Opened {
  const restored = restore(gameOf(host, tape), tape, step);
  const inheritance = (): { history: History } => ({
    history: historyOf(tape.header.format, tape.upTo(restored.run.step)),
  });
  return { ...restored, outline: tape, inheritance };
}

/** A new file that inherits another's history as far as it was opened. With an `origin` it is still the same run. */
function branch(host: Host, opened: Opened, marks: string[], origin?: string): Session {
  const { run, check, needsSegment, outline, inheritance } = opened;
  const destination = { ...inheritance(), origin, check, needsSegment };
  return new Session(host.home, run, startOf(run.game, outline), [...outline.marks, ...marks], destination);
}

/** A save can be loaded any number of times, so a daily that goes on from one is no first try. */
function loadingMarks(saved: Iterable<string>): string[] {
  return [...saved].includes('daily') ? ['loaded-save', 'retry'] : ['loaded-save'];
}

/** Goes on from any step of a replay, as a new and unscored run. At the very end it starts one step before. */
export function takeOver(host: Host, tape: Tape, step: number): Session {
  if (
    isFirstTry({ seed: tape.header.seed, marks: [...tape.marks] }) &&
    (tape.summary?.outcome ?? 'playing') === 'playing'
  )
    throw new Fault('This is the first try of a daily, and taking over would rehearse it. Finish it first.');
  let opened = openedAt(host, tape, step);
  const reached = opened.run.step;
  if (opened.run.outcome !== 'playing' && reached > tape.first) opened = openedAt(host, tape, reached - 1);
  const session = branch(host, opened, ['taken-over']);
  const cause = reached < step ? `The rules have changed, and no longer lead to step ${step}. ` : '';
  session.warnings.push(`${cause}You take over at step ${opened.run.step}, as a new run that is not scored.`);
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
  const stranded = header.save === undefined ? undefined : strandedSnapshot(path);
  if (!stranded) return undefined;
  const { snapshot, marks } = stranded;
  const game = gameOf(host, { path, header });
  const run = attempt(`load ${shellWord(path)}`, () => {
    const salvaged = new Run(game, positionOf(game, snapshot, header.revision), emptyScene());
    salvaged.repaint();
    return salvaged;
  });
  const start = withItsData(game, startOf(game, { header, segments: [] }));
  const destination = { check: snapshot.check, needsSegment: true };
  const session = new Session(host.home, run, start, [...marks, ...loadingMarks(marks)], destination);
  session.warnings.push(`That save is damaged: it has kept its place, at step ${run.step}, but not its replay.`);
  return session;
}

function refuseOver(path: string, outcome: Outcome = 'playing'): void {
  if (outcome === 'playing') return;
  throw new Fault(`That run is over: it was ${outcome}. Watch it with: dungeon replay ${shellWord(path)}`);
}

/** A run is played and scored in one file only, and that is its latest. */
function refuseOutgrown(host: Host, outline: Outline): void {
  const { path, packing, summary, header } = outline;
  const weight = statSync(path).size - packing.stored + packing.inflated;
  // The old file does not name the new one when the first release wrote it, or when the program was killed just then.
  const mayHaveSequel = weight > ROLL_OVER && header.save === undefined;
  const next = summary?.next ?? (mayHaveSequel ? sequelOf(host.home, outline) : undefined);
  if (next) throw new Fault(`That run outgrew its file. It goes on with: dungeon resume ${shellWord(next)}`);
}

/** Opens a run as far on as it goes. Only one that is damaged, or that changed rules cut short, is read whole. */
function openedAtEnd(host: Host, path: string, withHistory: boolean): Opened {
  const end = readEnd(path, { withHistory });
  const tape = end ? undefined : readTape(path);
  const outline = end?.outline ?? tape!;
  const game = gameOf(host, outline);
  refuseOver(path, outline.summary?.outcome);
  refuseOutgrown(host, outline);
  const restored = end && restoreAt(game, outline, end.bookmark);
  if (!end || typeof restored !== 'object') {
    const whole = tape ?? readTape(path);
    return openedAt(host, whole, whole.last);
  }
  const history = { format: outline.header.format, lines: end.history };
  return { ...restored, outline, inheritance: () => ({ history, packing: outline.packing }) };
}

function copyOf(host: Host, opened: Opened): Session {
  const { outline, run } = opened;
  refuseOver(outline.path, run.outcome);
  const isSave = outline.header.save !== undefined;
  const session = isSave
    ? branch(host, opened, loadingMarks(outline.marks))
    : branch(host, opened, [], originOf(outline.header));
  if (isSave && session.marks.has('daily')) session.warnings.push('A daily that is loaded from a save is a retry.');
  const damage = damageWarning(outline);
  if (damage) session.warnings.push(`${damage} Play goes on in a copy.`);
  if (run.step < outline.last)
    session.warnings.push(`The rules have changed, so play goes on from step ${run.step}, in a copy.`);
  return session;
}

/** Goes on in the file itself. A save, a sample, or a file that is damaged or read-only, is copied instead. */
export function resume(host: Host, path: string): Session {
  if (isSample(host.home, path)) {
    const tape = readTape(path);
    return takeOver(host, tape, tape.last);
  }
  const header = readHeader(path);
  // The lock comes before the reading, so that what is read is not still growing. What is packed never grows.
  const unlock = header.packed ? undefined : lockRun(host.home, path);
  let isKept = false;
  try {
    const salvaged = salvage(host, path, header);
    if (salvaged) return salvaged;
    const mayGrow = unlock !== undefined && isWritable(path);
    const opened = openedAtEnd(host, path, !mayGrow);
    const { run, check, needsSegment, outline } = opened;
    if (!mayGrow || outline.damage || run.step < outline.last) return copyOf(host, opened);
    // A run killed on its very last step is opened too, so that it gets its score and its summary.
    const destination = { header, path, unlock, check, packing: outline.packing, needsSegment };
    const session = new Session(host.home, run, startOf(run.game, outline), outline.marks, destination);
    isKept = true;
    return session;
  } finally {
    if (!isKept) unlock?.();
  }
}
