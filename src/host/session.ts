import { existsSync } from 'node:fs';
import { Fault } from '../engine/faults.ts';
import type { Advice, Bot, Game, Progress, Start } from '../engine/game.ts';
import type { Run, Step } from '../engine/run.ts';
import type { Refusal } from '../engine/verdict.ts';
import { attempt, causeOf } from '../files/errors.ts';
import { shellWord } from '../files/shell.ts';
import { replaceFile } from '../files/write.ts';
import { readEnd } from '../recording/end.ts';
import type { Summary } from '../recording/format.ts';
import { restoreAt } from '../recording/restore.ts';
import { deathIn } from './deaths.ts';
import type { Home } from './home.ts';
import { againCommand, checkText } from './invocation.ts';
import { handleOf, listingOf, savePath } from './library.ts';
import { noteReached } from './reached.ts';
import { RunFile, newId, type Destination, type Sitting } from './run-file.ts';
import { addScore, isScored, type Score } from './scores.ts';

/** One sitting of one run: its rules, its file, its marks, its saves and its score. */
export class Session implements Sitting {
  readonly home: Home;
  readonly game: Game;
  readonly run: Run;
  readonly start: Start;
  readonly marks: Set<string>;
  /** Things to tell the player. A front end takes them off as it shows them. */
  readonly warnings: string[] = [];
  readonly file: RunFile;
  /** What kept the run from the disk when it closed, if anything. */
  unsaved?: string;
  /** A front end replaces this to show the progress of a slow step. */
  withProgress = <T>(work: (progress?: Progress) => T): T => work();
  private adviser?: Bot<unknown>;
  private reached = 0;
  private hasWarned = false;
  /** The game's note of a hint, until the rules have had it. */
  private owedNote?: string;
  private isClosed = false;
  /** True while the rules run. If they throw it stays true, and the half-changed state is never stored. */
  private isTorn = false;

  constructor(home: Home, run: Run, start: Start, marks: Iterable<string>, destination: Destination) {
    this.home = home;
    this.game = run.game;
    this.run = run;
    this.start = start;
    this.marks = new Set(marks);
    this.file = new RunFile(home, this, destination);
  }

  get id(): string {
    return this.file.header.id;
  }

  get path(): string {
    return this.file.path;
  }

  /** What to type after `dungeon resume` or `dungeon replay`. */
  get handle(): string {
    return shellWord(handleOf(this.home, this.id, this.path));
  }

  get againCommand(): string {
    return againCommand(this.game, this.start);
  }

  play(command: string): Step | Refusal {
    this.file.prepare();
    this.isTorn = true;
    const noted = this.owedNote ? `${this.owedNote} ${command}` : command;
    const step = this.withProgress((progress) => this.run.play(noted, progress));
    this.isTorn = false;
    if (step.ok) {
      this.owedNote = undefined;
      this.file.writeStep(step);
      this.noteProgress();
    }
    return step;
  }

  mark(mark: string): void {
    if (this.marks.has(mark) || this.isClosed) return;
    this.file.prepare();
    this.marks.add(mark);
    this.file.writeMark(mark);
  }

  /** What the bot would do now. Asking as a player marks the run. */
  advice(mark: 'hints' | 'bot'): Advice {
    this.mark(mark);
    if (mark === 'hints') this.owedNote = this.game.hintNote;
    return this.run.ask((this.adviser ??= this.game.bot()));
  }

  /** Throws a Fault when no save of that name can be made. */
  hasSave(name: string): boolean {
    if (!this.game.namedSaves) throw new Fault(`${this.game.title} has no named saves: quitting keeps your place.`);
    return existsSync(savePath(this.home, checkText('name of a save', name)));
  }

  /** A name that says where the run stands, and that no save has yet. */
  freeSaveName(): string {
    const { game, run } = this;
    const plain = `${game.title}, ${game.whereabouts?.(run.view) ?? `step ${run.step}`}`;
    let name = plain;
    for (let copy = 2; this.hasSave(name); copy++) name = `${plain} (${copy})`;
    return name;
  }

  /** An old save of that name is replaced only by one that has been read back. */
  saveAs(name: string): void {
    this.hasSave(name);
    this.file.prepare();
    const own = { id: newId(this.game.id), origin: undefined, save: name, started: new Date().toISOString() };
    const header = { ...this.file.header, ...own };
    const content = attempt('copy the run', () => this.file.copy(header));
    replaceFile(savePath(this.home, name), content, (draft) => {
      if (!this.opensHere(draft))
        throw new Fault('The save did not read back whole, so nothing was saved or replaced.');
    });
  }

  /** Stores the run, and its score if it is over. Safe to call again. */
  close(): void {
    if (this.isClosed) return;
    const note = this.owedNote;
    this.owedNote = undefined;
    if (note && !this.isTorn) this.play(note);
    this.isClosed = true;
    if (this.isTorn) return this.file.abandon();
    this.file.prepare();
    const summary = this.summary();
    // The score goes first: if the program dies in between, resuming finds it there.
    if (summary.outcome !== 'playing' && isScored(this.marks)) this.carefully(() => addScore(this.home, this.score()));
    const trouble = this.file.close();
    if (trouble) this.unsaved = causeOf(trouble);
  }

  summary(): Summary {
    const { step, outcome, score } = this.run;
    return { t: 'summary', steps: step, outcome, score, marks: [...this.marks] };
  }

  noteProgress(): void {
    const reached = this.game.reached?.(this.run.view) ?? 0;
    if (reached <= this.reached || !isScored(this.marks)) return;
    this.reached = reached;
    this.carefully(() => noteReached(this.home, this.game.id, reached));
  }

  carefully(write: () => void): void {
    try {
      write();
    } catch (error) {
      this.warnOnce(causeOf(error));
    }
  }

  warnOnce(cause: string): void {
    if (!this.hasWarned) this.warnings.push(`${cause} You can play on, but it may not be saved.`);
    this.hasWarned = true;
  }

  private score(): Score {
    const { game, run, file } = this;
    return {
      ...listingOf(this.path, file.header, this.summary()),
      // A run that was begun under older rules is ranked under those that it ended with.
      revision: game.revision,
      settings: game.setup.label(this.start.options),
      origin: file.header.origin,
      death: run.outcome === 'lost' ? deathIn(game, run.scene, run.view) : undefined,
      brag: this.marks.has('daily') ? game.daily?.brag(run.view) : undefined,
    };
  }

  private opensHere(path: string): boolean {
    try {
      const end = readEnd(path);
      const restored = end && restoreAt(this.game, end.outline, end.bookmark);
      return typeof restored === 'object' && restored.run.step === this.run.step && restored.check === this.file.check;
    } catch {
      return false;
    }
  }
}
