import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Fault } from '../engine/faults.ts';
import type { Advice, Bot, Game, Refusal, Start } from '../engine/game.ts';
import type { Run, Step } from '../engine/run.ts';
import { attempt, causeOf, replaceFile } from '../recording/files.ts';
import { EXTENSION, FORMAT, SIZE_LIMIT, type Entry, type Header, type Summary } from '../recording/format.ts';
import { Recorder } from '../recording/recorder.ts';
import { Spool } from '../recording/spool.ts';
import type { Home } from './home.ts';
import { againCommand, checkText, shellWord } from './invocation.ts';
import { enlist, handleOf, listingOf, savePath } from './library.ts';
import { lock } from './locks.ts';
import { noteReached } from './reached.ts';
import { addScore, isScored } from './scores.ts';

/** Whatever the program wrote it can open, so a run moves to a fresh file well before the readers' limit. */
const ROLL_OVER = SIZE_LIMIT * 0.7;

export function newId(game: string): string {
  return `${game}-${Math.floor((1 + Math.random()) * 36 ** 7)
    .toString(36)
    .slice(1)}`;
}

/** How a session gets its file: a new one that inherits a history, or the one it was read from. */
export type Filing =
  | { history: Entry[]; newSegment: boolean; record?: string; afterFrame?: boolean }
  | { header: Header; path: string; newSegment: boolean; unlock: () => void };

/** One sitting of one run: its rules, its file, its lock and its marks. */
export class Session {
  readonly game: Game;
  readonly run: Run;
  readonly start: Start;
  readonly marks: Set<string>;
  /** Things to tell the player. A front end takes them off as it shows them. */
  readonly warnings: string[] = [];
  /** What kept the run from the disk when it closed, if anything. */
  unsaved?: string;
  rollOverAt = ROLL_OVER;
  private readonly home: Home;
  private recorder!: Recorder;
  private unfiled?: Filing;
  private unlock?: () => void;
  private adviser?: Bot<unknown>;
  private reached = 0;
  private hasWarned = false;
  private isClosed = false;
  /** True while the rules run. If they throw it stays true, and the half-changed state is never stored. */
  private isTorn = false;

  constructor(home: Home, run: Run, start: Start, marks: Iterable<string>, filing: Filing) {
    this.home = home;
    this.game = run.game;
    this.run = run;
    this.start = start;
    this.marks = new Set(marks);
    this.file(filing);
  }

  get id(): string {
    return this.recorder.header.id;
  }

  get path(): string {
    return this.recorder.spool.path;
  }

  /** What to type after `dungeon resume` or `dungeon replay`. */
  get handle(): string {
    return shellWord(handleOf(this.home, this.id, this.path));
  }

  get againCommand(): string {
    return againCommand(this.game, this.start);
  }

  play(command: string): Step | Refusal {
    this.writeOpening();
    this.isTorn = true;
    const step = this.run.play(command);
    this.isTorn = false;
    if (step.ok) {
      this.recorder.writeStep(step);
      this.keepUp();
    }
    return step;
  }

  mark(mark: string): void {
    if (this.marks.has(mark) || this.isClosed) return;
    this.writeOpening();
    this.marks.add(mark);
    this.recorder.writeMark(mark);
  }

  /** What the bot would do now. Asking as a player marks the run. */
  advice(mark: 'hints' | 'bot'): Advice {
    this.mark(mark);
    return (this.adviser ??= this.game.bot()).advise(this.run.view);
  }

  /** Throws a Fault when no save of that name can be made. */
  hasSave(name: string): boolean {
    if (!this.game.namedSaves) throw new Fault(`${this.game.title} has no named saves: quitting keeps your place.`);
    return existsSync(savePath(this.home, checkText('name of a save', name)));
  }

  saveAs(name: string): void {
    this.hasSave(name);
    this.writeOpening();
    const header = { ...this.recorder.header, id: newId(this.game.id), save: name, started: new Date().toISOString() };
    const content = attempt('copy the run', () => this.recorder.copy(header, this.summary()));
    replaceFile(savePath(this.home, name), content);
  }

  /** Stores the run, and its score if it is over. Safe to call again. */
  close(): void {
    if (this.isClosed) return;
    this.writeOpening();
    this.isClosed = true;
    if (this.isTorn) {
      // Every step shown is in the file already, and resuming applies them again.
      this.recorder.spool.close();
    } else {
      const summary = this.summary();
      // The score goes first: if the program dies in between, resuming adds it again and the table keeps one.
      if (summary.outcome !== 'playing' && isScored(this.marks)) {
        const settings = this.game.setup.label(this.start.options);
        this.carefully(() => addScore(this.home, { ...listingOf(this.path, this.recorder.header, summary), settings }));
      }
      const trouble = this.recorder.close(summary, summary.outcome === 'playing');
      if (trouble) this.unsaved = causeOf(trouble);
    }
    this.unlock?.();
  }

  private summary(): Summary {
    const { step, outcome, score } = this.run;
    return { t: 'summary', steps: step, outcome, score, marks: [...this.marks] };
  }

  private file(filing: Filing): void {
    if ('header' in filing) {
      this.recorder = new Recorder(this.run, filing.header, new Spool(filing.path, false));
      this.unlock = filing.unlock;
    } else {
      const id = newId(this.game.id);
      const spool = new Spool(filing.record ? resolve(filing.record) : join(this.home.replays, id + EXTENSION), true);
      if (filing.record) attempt(`record to ${spool.path}`, () => spool.open());
      this.recorder = new Recorder(this.run, this.newHeader(id), spool);
    }
    this.unfiled = filing;
    if ('afterFrame' in filing && filing.afterFrame) setImmediate(() => this.writeOpening());
    else this.writeOpening();
  }

  /** Whatever else touches the file calls this first, so a run's opening may wait for its first frame. */
  private writeOpening(): void {
    const filing = this.unfiled;
    if (!filing) return;
    this.unfiled = undefined;
    if ('history' in filing) {
      this.recorder.writeHeader(filing.history);
      this.unlock = lock(this.home, this.path);
    }
    if (filing.newSegment) this.recorder.writeSegment();
    this.carefully(() => enlist(this.home, this.path));
    this.keepUp();
  }

  private newHeader(id: string): Header {
    const { id: game, title, realTime, revision } = this.game;
    const { seed, name, options } = this.start;
    const started = new Date().toISOString();
    const marks = [...this.marks];
    return { dungeon: 'run', format: FORMAT, id, game, title, realTime, revision, seed, name, options, started, marks };
  }

  private keepUp(): void {
    const { spool } = this.recorder;
    if (spool.trouble) this.warnOnce(`Cannot write ${spool.path}: ${causeOf(spool.trouble)}.`);
    const reached = this.game.reached?.(this.run.view) ?? 0;
    if (reached > this.reached && isScored(this.marks)) {
      this.reached = reached;
      this.carefully(() => noteReached(this.home, this.game.id, reached));
    }
    if (spool.size > this.rollOverAt && !spool.trouble && this.run.outcome === 'playing') {
      this.recorder.close(this.summary(), true);
      this.unlock?.();
      this.file({ history: openingHistory(this.start), newSegment: true });
      this.warnings.push(`The run outgrew its file, and goes on as ${this.id}.`);
    }
  }

  private carefully(write: () => void): void {
    try {
      write();
    } catch (error) {
      this.warnOnce(causeOf(error));
    }
  }

  private warnOnce(cause: string): void {
    if (!this.hasWarned) this.warnings.push(`${cause} You can play on, but it may not be saved.`);
    this.hasWarned = true;
  }
}

export function openingHistory({ data }: Start): Entry[] {
  return data === undefined ? [] : [{ t: 'data', data }];
}
