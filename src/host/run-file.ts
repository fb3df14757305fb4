import { join, resolve } from 'node:path';
import type { Start } from '../engine/game.ts';
import type { Run, Step } from '../engine/run.ts';
import { attempt, causeOf } from '../files/errors.ts';
import { shellWord } from '../files/shell.ts';
import { EXTENSION, FORMAT, SIZE_LIMIT, type Entry, type Header, type Summary } from '../recording/format.ts';
import { Recorder } from '../recording/recorder.ts';
import { Spool } from '../recording/spool.ts';
import type { Home } from './home.ts';
import { enlist } from './library.ts';
import { lock } from './locks.ts';

/** Whatever the program wrote it can open, so a run moves to a fresh file well before the readers' limit. */
export const ROLL_OVER = SIZE_LIMIT * 0.7;

export function newId(game: string): string {
  return `${game}-${Math.floor((1 + Math.random()) * 36 ** 7)
    .toString(36)
    .slice(1)}`;
}

export function openingHistory({ data }: Start): Entry[] {
  return data === undefined ? [] : [{ t: 'data', data }];
}

/** How a session gets its file: a new one that inherits a history, or the one it was read from. */
export type Filing =
  | { history: (Entry | string)[]; newSegment: boolean; record?: string; afterFrame?: boolean }
  | { header: Header; path: string; newSegment: boolean; unlock: () => void };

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
  private unfiled?: Filing;
  private unlock?: () => void;

  constructor(home: Home, sitting: Sitting, filing: Filing) {
    this.home = home;
    this.sitting = sitting;
    this.file(filing);
  }

  get header(): Header {
    return this.recorder.header;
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
    const { spool } = this.recorder;
    this.recorder.writeStep(step);
    this.tellTrouble();
    if (spool.size > this.rollOverAt && !spool.trouble && this.sitting.run.outcome === 'playing') this.rollOver();
  }

  writeMark(mark: string): void {
    this.recorder.writeMark(mark);
  }

  copy(header: Header): string {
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

  private file(filing: Filing): void {
    const { run } = this.sitting;
    if ('header' in filing) {
      const spool = attempt(`write ${shellWord(filing.path)}`, () => Spool.existing(filing.path));
      this.recorder = new Recorder(run, filing.header, spool);
      this.unlock = filing.unlock;
    } else {
      const id = newId(run.game.id);
      const spool = new Spool(filing.record ? resolve(filing.record) : join(this.home.replays, id + EXTENSION));
      if (filing.record) attempt(`record to ${shellWord(spool.path)}`, () => spool.create());
      this.recorder = new Recorder(run, this.newHeader(id), spool);
    }
    this.unfiled = filing;
    if ('afterFrame' in filing && filing.afterFrame) setImmediate(() => this.writeOpening());
    else this.writeOpening();
  }

  private writeOpening(): void {
    const filing = this.unfiled;
    if (!filing) return;
    this.unfiled = undefined;
    if ('history' in filing) {
      this.relock();
      this.recorder.writeHeader(filing.history);
    }
    if (filing.newSegment) this.recorder.writeSegment();
    this.enlist();
    this.tellTrouble();
    this.sitting.noteProgress();
  }

  private newHeader(id: string): Header {
    const { id: game, title, realTime, revision } = this.sitting.run.game;
    const { seed, name, options } = this.sitting.start;
    const started = new Date().toISOString();
    const marks = [...this.sitting.marks];
    return { dungeon: 'run', format: FORMAT, id, game, title, realTime, revision, seed, name, options, started, marks };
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
    this.file({ history: history ?? openingHistory(sitting.start), newSegment: !history });
    const loss = history ? '' : ' Its replay starts here.';
    sitting.warnings.push(`${path} was changed from outside, so the run goes on as ${this.header.id}.${loss}`);
  }

  /** The new file is begun before the old is closed, so that a kill in between cannot lose the run. */
  private rollOver(): void {
    const outgrown = this.recorder;
    this.file({ history: openingHistory(this.sitting.start), newSegment: true });
    const next = this.recorder.spool.trouble ? undefined : this.header.id;
    outgrown.close({ ...this.sitting.summary(), next });
    this.sitting.warnings.push(`The run outgrew its file, and goes on as ${this.header.id}.`);
  }

  private relock(): void {
    this.unlock?.();
    this.unlock = undefined;
    this.sitting.carefully(() => (this.unlock = lock(this.home, this.path)));
  }

  private enlist(): void {
    this.sitting.carefully(() => enlist(this.home, this.path));
  }

  private tellTrouble(): void {
    const { trouble, path } = this.recorder.spool;
    if (trouble) this.sitting.warnOnce(`Cannot write ${shellWord(path)}: ${causeOf(trouble)}.`);
  }
}
