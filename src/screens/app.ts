import { Speaker } from '../audio/speaker.ts';
import { Fault } from '../engine/faults.ts';
import type { Game, Progress } from '../engine/game.ts';
import { now } from '../host/clock.ts';
import { packageRoot } from '../host/home.ts';
import type { Host } from '../host/host.ts';
import { Keymap } from '../host/keymap.ts';
import type { Session } from '../host/session.ts';
import type { Settings } from '../host/settings-schema.ts';
import { readSettings } from '../host/settings.ts';
import { quoted } from '../strings/prose.ts';
import type { Input, Key, Motion } from '../terminal/input.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { CarryOver, LET_GO_MS } from './carry-over.ts';
import { Canvas } from './draw/canvas.ts';
import { drawNotice, drawPopup, drawTooSmall } from './draw/chrome.ts';
import { drawRows } from './draw/rows.ts';
import { Theme } from './draw/theme.ts';
import { PagePopup } from './popups/page.ts';
import type { Screen, Stack } from './screen.ts';
import { arrowFor, isForeign, renamed } from './steering.ts';

const LEAST_SIZE = [72, 20] as const;
const PROGRESS_MS = 120;
const NOTICE_MS = 5000;

/** Flags of this sitting, which lie over the settings file. */
export interface LaunchFlags {
  mute?: boolean;
  classic?: boolean;
  color?: boolean;
  ascii?: boolean;
}

/** Why the full-screen program is ending. */
export type Exit = 'quit' | 'SIGINT' | 'SIGHUP';

/** The screens, by name, so that each can lead to another without importing it. */
export interface Routes {
  title(): void;
  setup(game: Game, values?: Readonly<Record<string, string | undefined>>): void;
  play(session: Session, watching?: boolean): void;
  replay(path: string, step?: number): void;
  settings(game?: Game): void;
}

/** The stack of screens, and what they share. */
export class App implements Stack {
  readonly host: Host;
  readonly terminal: Terminal;
  readonly flags: LaunchFlags;
  readonly speaker = new Speaker(`${packageRoot}/assets/sounds`);
  readonly go: Routes;
  readonly settings: Settings;
  /** Mistakes in the settings file. */
  readonly mistakes: string[];
  /** The run played last. */
  session?: Session;
  /** The lines that were last shown for sharing, to be printed on the way out. */
  shared: string[] = [];
  private readonly screens: Screen[] = [];
  private readonly onExit: (exit: Exit) => void;
  private readonly carryOver = new CarryOver(
    (input) => this.deliver(input),
    () => this.update(),
  );
  private canvas!: Canvas;
  /** Why the last key did nothing. It lies over the line of keys until the next, or for a moment. */
  private notice?: { text: string; timer: NodeJS.Timeout };
  /** The screen whose last frame is on the canvas, with nothing over it. */
  private painted?: Screen;
  private isClosed = false;

  constructor(
    host: Host,
    terminal: Terminal,
    flags: LaunchFlags,
    routes: (app: App) => Routes,
    onExit: (exit: Exit) => void,
  ) {
    this.host = host;
    this.terminal = terminal;
    this.flags = flags;
    this.onExit = onExit;
    this.go = routes(this);
    ({ settings: this.settings, mistakes: this.mistakes } = readSettings(host));
  }

  open(first: () => void): void {
    this.terminal.open({
      input: (inputs) => this.take(inputs),
      resize: () => {
        this.painted = undefined;
        this.update();
      },
      gone: () => this.exit('SIGHUP'),
    });
    this.applySettings();
    this.speaker.onChange = () => this.update();
    this.guarded(first);
    if (this.mistakes.length > 0)
      this.tell('The settings file has a mistake', [
        ...this.mistakes,
        'Defaults apply there, and the file is left as it is.',
      ]);
    this.update();
  }

  /** Stores the run and gives the terminal back. Safe to call again. */
  close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    try {
      this.clear();
      this.session?.close();
    } finally {
      this.carryOver.stop();
      this.dropNotice();
      this.speaker.close();
      this.terminal.close();
    }
  }

  exit(why: Exit = 'quit'): void {
    if (this.isClosed) return;
    this.close();
    this.onExit(why);
  }

  applySettings(): void {
    const { theme, effects, music } = this.settings;
    const { width, height, abilities } = this.terminal;
    this.canvas = new Canvas(width, height, new Theme(theme, abilities.colours), abilities.unicode);
    this.painted = undefined;
    this.speaker.setVolume({ effects: effects && !this.flags.mute, music: music && !this.flags.mute });
  }

  keymap(game: Game | undefined): Keymap {
    return new Keymap(game, this.flags.classic ? 'classic' : this.settings.layout, this.settings.keys);
  }

  push(screen: Screen): void {
    this.screens.push(screen);
    this.carryOver.shown(screen);
  }

  isFree(key: string, { steering }: Screen): boolean {
    return arrowFor(key, this.settings.keys, steering) === undefined;
  }

  /** Leaving the last screen leaves the program. */
  pop(): void {
    this.screens.pop()?.leave?.();
    if (this.screens.length === 0) this.exit();
  }

  clear(): void {
    while (this.screens.length > 0) this.screens.pop()!.leave?.();
  }

  tell(title: string, lines: readonly string[]): void {
    this.push(
      new PagePopup(
        this,
        title,
        lines.map((line) => [line]),
      ),
    );
  }

  /** Shows slow work as it goes, since nothing else is drawn until it ends. */
  progress(): Progress {
    let due = now() + PROGRESS_MS;
    return (doing, done) => {
      if (now() < due || this.isTooSmall) return;
      due = now() + PROGRESS_MS;
      drawRows(
        this.canvas,
        drawPopup(this.canvas, 'One moment', 40, 2, () => {}),
        [[doing], [{ value: done, max: 1 }]],
      );
      this.painted = undefined;
      this.show();
    };
  }

  /** Lets the screens answer what has happened, and then shows them. */
  update(): void {
    if (this.isClosed) return;
    this.settle();
    this.paint();
    this.show();
  }

  private get needs(): readonly [number, number] {
    return this.screens.findLast((screen) => !screen.isPopup)?.needs ?? LEAST_SIZE;
  }

  private get isTooSmall(): boolean {
    return this.terminal.width < this.needs[0] || this.terminal.height < this.needs[1];
  }

  private settle(): void {
    const { screens, isTooSmall } = this;
    const inUse = isTooSmall ? undefined : screens.at(-1);
    if (isTooSmall) for (const screen of screens) screen.interrupt?.();
    for (const screen of screens) if (screen !== inUse) screen.settle?.(false);
    inUse?.settle?.(true);
  }

  private paint(): void {
    const { width, height } = this.terminal;
    const { screens, isTooSmall, notice } = this;
    const top = screens.at(-1);
    const lone = top?.drawsOverItself && !isTooSmall && !notice ? top : undefined;
    if (width !== this.canvas.width || height !== this.canvas.height)
      this.canvas = new Canvas(width, height, this.canvas.theme, this.canvas.unicode);
    else if (lone && lone === this.painted) this.canvas.keep();
    else this.canvas.clear();
    this.painted = lone;

    const { canvas } = this;
    canvas.showsCursor = this.settings.cursor;
    if (isTooSmall) return drawTooSmall(canvas, this.needs);
    const lowest = screens.findLastIndex((screen) => !screen.isPopup);
    for (const screen of screens.slice(Math.max(0, lowest))) screen.draw(canvas);
    if (notice) drawNotice(canvas, notice.text);
  }

  private show(): void {
    this.terminal.show(this.canvas);
    this.canvas.changedRows.fill(0);
  }

  private take(inputs: Input[]): void {
    let hasNews = false;
    inputs.forEach((input) => {
      if (this.isClosed) return;
      if (input.type === 'motion') return void (hasNews = this.point(input) || hasNews);
      hasNews = true;
      this.screens.at(-1)?.skip?.();
      this.dropNotice();
      if (input.type === 'key' && this.obeyControl(input.name)) return;
      if (!this.carryOver.offer(input, () => this.screens.at(-1)))
        this.notify('Let go for a moment, then choose.', LET_GO_MS);
    });
    if (hasNews) this.update();
  }

  /** Motion is no press: it answers nothing and stops nothing, and most of it changes nothing. */
  private point(motion: Motion): boolean {
    return !this.isTooSmall && Boolean(this.screens.at(-1)?.point?.(motion));
  }

  /** The keys that belong to the terminal, and mean the same on every screen. */
  private obeyControl(name: string): boolean {
    if (name === 'ctrl+c') this.exit('SIGINT');
    else if (name === 'ctrl+z') this.suspend();
    else if (name === 'ctrl+l') this.terminal.forget();
    else return false;
    return true;
  }

  private deliver(input: Input): void {
    this.guarded(() => this.dispatch(input.type === 'key' ? this.named(input) : input));
    if (!this.isClosed) this.settle();
  }

  private named(pressed: Key): Key {
    const screen = this.screens.at(-1);
    const { keys } = this.settings;
    const key = renamed(pressed, keys, this.isTooSmall ? 'none' : screen?.steering);
    if (isForeign(key, keys) && !screen?.takesLetters)
      this.notify(`${quoted(key.name)} is no key here. Switch to a Latin layout, or bind it in Settings.`, NOTICE_MS);
    return key;
  }

  private notify(text: string, ms: number): void {
    const fade = (): void => {
      this.dropNotice();
      this.update();
    };
    this.dropNotice();
    this.notice = { text, timer: setTimeout(fade, ms) };
  }

  private dropNotice(): void {
    clearTimeout(this.notice?.timer);
    this.notice = undefined;
  }

  private dispatch(input: Input): void {
    const screen = this.screens.at(-1);
    if (this.isTooSmall) return input.type === 'key' && input.name === 'q' ? this.exit() : undefined;
    if (input.type === 'key') screen?.key(input);
    else if (input.type === 'click') this.click(input.x, input.y);
    else if (input.type === 'paste') screen?.paste?.(input.text);
    else if (input.type === 'other-click') screen?.otherClick?.(input.x, input.y);
    else if (input.type === 'wheel' && screen?.wheel) screen.wheel(input);
    else if (input.type === 'wheel' && !input.isSideways)
      screen?.key({ type: 'key', name: input.down ? 'down' : 'up' });
  }

  /** Only a whole frame knows all that can be clicked. It is made now, since a key held back may just have closed a menu. */
  private click(x: number, y: number): void {
    this.painted = undefined;
    this.paint();
    this.canvas.click(x, y);
  }

  suspend(): void {
    for (const screen of this.screens) screen.interrupt?.();
    this.speaker.hush();
    this.terminal.suspend();
  }

  /** A fault that the player can put right is told in a popup, and play goes on. */
  private guarded(work: () => void): void {
    try {
      work();
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      this.tell('That did not work', [error.message]);
    }
  }
}
