import { join, resolve } from 'node:path';
import type { Start } from '../engine/game.ts';
import type { Run, Step } from '../engine/run.ts';
import { attempt, causeOf } from '../files/errors.ts';
import { shellWord } from '../files/shell.ts';
import { EXTENSION, FORMAT, SIZE_LIMIT, originOf, type Entry, type Header, type Summary } from '../recording/format.ts';
import { Recorder, type Past } from '../recording/recorder.ts';
import { seal } from '../recording/seal.ts';
import { Spool } from '../recording/spool.ts';
import type { Home } from './home.ts';
import { enlist } from './library.ts';
import { lockRun } from './locks.ts';

/** Whatever the program wrote it can open, so a run moves to a fresh file well before the readers' limit. */
export const ROLL_OVER = SIZE_LIMIT * 0.7;

export function newId(game: string): string {
  return `${game}-${Math.floor((1 + Math.random()) * 36 ** 7)
    .toString(36)
    .slice(1)}`;
}

/** The steps that a new file inherits, as sealed lines with no line ends, and the format that they are in. */
export interface History {
  format: number;
  lines: readonly Buffer[];
}

export function historyOf(format: number, entries: readonly Entry[]): History {
  return { format, lines: entries.map((entry) => Buffer.from(seal(entry).trimEnd())) };
}

interface NewFile {
  /** Without one, the file starts where the run stands. */
  history?: History;
  /** The id of the file that the run began in, if this is not the first. */
  origin?: string;
  /** A path of the player's choosing. */
  record?: string;
  /** Lets the first frame be drawn before the file is begun. */
  afterFrame?: boolean;
}

interface OwnFile {
  header: Header;
  path: string;
  unlock: () => void;
}

/** Where a session is recorded: in a new file, or in the one that it was read from. */
export type Destination = (NewFile | OwnFile) & Past & { needsSegment: boolean };

/** What a file needs of the sitting that it records. */
export interface Sitting {
  readonly run: Run;
  readonly start: Start;
  readonly marks: ReadonlySet<string>;
  readonly warnings: string[];
  summary(): Summary;
  /** Stores how far the run has come. The file calls it once begun, which may be after the first frame. */
  noteProgress(): void;
  /** Says that something could not be written. */
  warnOnce(cause: string): void;
  /** Does a write that play can go on without, and warns if it fails. */
  carefully(write: () => void): void;
}

/** Keeps a run on the disk, locked and listed, whatever happens to its file meanwhile. */
export class RunFile {
  rollOverAt = ROLL_OVER;
  private readonly home: Home;
  private readonly sitting: Sitting;
  private recorder!: Recorder;
  private unopened?: Destination;
  private unlock?: () => void;

  constructor(home: Home, sitting: Sitting, destination: Destination) {
    this.home = home;
    this.sitting = sitting;
    this.moveTo(destination);
  }

  get header(): Header {
    return this.recorder.header;
  }

  /** The check value of the last step. */
  get check(): string {
    return this.recorder.check;
  }

  get path(): string {
    return this.recorder.spool.path;
  }

  /** Comes before any write, and before the rules move on, since mending the file may take a snapshot of the run. */
  prepare(): void {
    this.writeOpening();
    if (this.recorder.spool.isDisturbed) this.mend();
  }

  writeStep(step: Step): void {
    const { recorder } = this;
    recorder.writeStep(step);
    this.tellTrouble();
    if (recorder.weight > this.rollOverAt && !recorder.spool.trouble && this.sitting.run.outcome === 'playing')
      this.rollOver();
  }

  writeMark(mark: string): void {
    this.recorder.writeMark(mark);
  }

  copy(header: Header): Buffer {
    return this.recorder.copy(header, this.sitting.summary());
  }

  /** Returns what kept the run from the disk, if anything. */
  close(): unknown {
    const trouble = this.recorder.close(this.sitting.summary());
    this.unlock?.();
    return trouble;
  }

  /** Closes without a word about the state. Every step shown is in the file already, and resuming applies them again. */
  abandon(): void {
    const { spool } = this.recorder;
    if (spool.isDisturbed) spool.reclaim();
    spool.close();
    this.unlock?.();
  }

  private moveTo(destination: Destination): void {
    const { run } = this.sitting;
    if ('header' in destination) {
      const spool = attempt(`write ${shellWord(destination.path)}`, () => Spool.existing(destination.path));
      this.recorder = new Recorder(run, destination.header, spool, destination);
      this.unlock = destination.unlock;
    } else {
      const id = newId(run.game.id);
      const spool = new Spool(
        destination.record ? resolve(destination.record) : join(this.home.replays, id + EXTENSION),
      );
      if (destination.record) attempt(`record to ${shellWord(spool.path)}`, () => spool.create());
      this.recorder = new Recorder(run, this.newHeader(id, destination), spool, destination);
    }
    this.unopened = destination;
    if ('afterFrame' in destination && destination.afterFrame) setImmediate(() => this.writeOpening());
    else this.writeOpening();
  }

  private writeOpening(): void {
    const destination = this.unopened;
    if (!destination) return;
    this.unopened = undefined;
    if (!('header' in destination)) {
      const { data } = this.sitting.start;
      const { lines } = destination.history ?? historyOf(FORMAT, data === undefined ? [] : [{ t: 'data', data }]);
      this.relock();
      this.recorder.writeHeader(lines);
    }
    if (destination.needsSegment) this.recorder.writeSegment();
    this.enlist();
    this.tellTrouble();
    this.sitting.noteProgress();
  }

  private newHeader(id: string, { history, origin }: NewFile): Header {
    const format = history?.format ?? FORMAT;
    const { id: game, title, realTime, revision } = this.sitting.run.game;
    const { seed, name, options } = this.sitting.start;
    const started = new Date().toISOString();
    const marks = [...this.sitting.marks];
    const header = { format, id, game, title, realTime, revision, seed, name, options, started, marks };
    return { dungeon: 'run', ...header, ...(origin !== undefined && { origin }) };
  }

  /** A file that is gone is written again. One that something else has written to is left alone, for a new one. */
  private mend(): void {
    const { recorder, sitting } = this;
    const history = recorder.history();
    if (history && recorder.spool.reclaim()) {
      this.relock();
      return this.enlist();
    }
    const path = shellWord(this.path);
    recorder.spool.close();
    const { check, packing, header } = recorder;
    const origin = originOf(header);
    if (history)
      this.moveTo({ history: { format: header.format, lines: history }, origin, check, packing, needsSegment: false });
    else this.moveTo({ origin, check, needsSegment: true });
    const loss = history ? '' : ' Its replay starts here.';
    sitting.warnings.push(`${path} was changed from outside, so the run goes on as ${this.header.id}.${loss}`);
  }

  /** The new file is begun before the old is closed, so that a kill in between cannot lose the run. */
  private rollOver(): void {
    const outgrown = this.recorder;
    this.moveTo({ origin: originOf(outgrown.header), check: outgrown.check, needsSegment: true });
    const next = this.recorder.spool.trouble ? undefined : this.header.id;
    outgrown.close({ ...this.sitting.summary(), next });
    this.sitting.warnings.push(`The run outgrew its file, and goes on as ${this.header.id}.`);
  }

  private relock(): void {
    this.unlock?.();
    this.unlock = undefined;
    this.sitting.carefully(() => (this.unlock = lockRun(this.home, this.path)));
  }

  private enlist(): void {
    this.sitting.carefully(() => enlist(this.home, this.path));
  }

  private tellTrouble(): void {
    const { trouble, path } = this.recorder.spool;
    if (trouble) this.sitting.warnOnce(`Cannot write ${shellWord(path)}: ${causeOf(trouble)}.`);
  }
}
