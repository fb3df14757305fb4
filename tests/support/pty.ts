import { spawn, type IPty } from '@lydell/node-pty';
import xterm from '@xterm/headless';
import { scratch } from './host.ts';
import { PROGRAM, environment } from './program.ts';

export const FRAME_BEGINS = '\x1b[?2026h';
export const FRAME_ENDS = '\x1b[?2026l';

const open: Pty[] = [];
afterEach(() => open.splice(0).forEach((pty) => pty.end()));

export interface Rigging {
  env?: Record<string, string>;
  home?: string;
  cols?: number;
  rows?: number;
}

/** A program in a real pseudo-terminal, with a terminal emulator reading what it draws. */
export class Pty {
  readonly home: string;
  readonly terminal: InstanceType<typeof xterm.Terminal>;
  readonly child: IPty;
  raw = '';
  exit?: { exitCode: number; signal?: number };
  private parsed = 0;

  constructor(file: string, args: string[], { env, home = scratch(), cols = 80, rows = 24 }: Rigging = {}) {
    this.home = home;
    this.terminal = new xterm.Terminal({ cols, rows, allowProposedApi: true });
    const variables = environment(home, env);
    this.child = spawn(file, args, { cols, rows, cwd: home, name: variables.TERM, env: variables });
    this.child.onData((data) => {
      this.raw += data;
      this.terminal.write(data, () => (this.parsed += data.length));
    });
    this.child.onExit((exit) => (this.exit = exit));
    open.push(this);
  }

  static dungeon(args: string | string[], rigging?: Rigging): Pty {
    return new Pty(
      process.execPath,
      [PROGRAM, ...(typeof args === 'string' ? args.split(' ').filter(Boolean) : args)],
      rigging,
    );
  }

  get lines(): string[] {
    const { active } = this.terminal.buffer;
    return Array.from(
      { length: this.terminal.rows },
      (_, y) => active.getLine(active.baseY + y)?.translateToString(true) ?? '',
    );
  }

  get text(): string {
    return this.lines.join('\n');
  }

  /** A read can end anywhere, and half a frame mixes the old screen with the new. */
  private get isMidFrame(): boolean {
    return this.parsed < this.raw.length || this.raw.lastIndexOf(FRAME_BEGINS) > this.raw.lastIndexOf(FRAME_ENDS);
  }

  /** Looks only between frames. Text mode has none, so there wait for the last thing that the test reads. */
  async until(isReady: () => unknown, what = 'the screen'): Promise<this> {
    for (let waited = 0; this.isMidFrame || !isReady(); waited += 10) {
      if (waited > 30_000) throw new Error(`Gave up waiting for ${what}:\n${this.text}`);
      await pause(10);
    }
    return this;
  }

  shows(text: string | RegExp): Promise<this> {
    return this.until(() => (typeof text === 'string' ? this.text.includes(text) : text.test(this.text)), `${text}`);
  }

  /** Sends bytes, and waits for some text to be on the screen. */
  async send(bytes: string, expected?: string | RegExp): Promise<this> {
    this.child.write(bytes);
    return expected ? this.shows(expected) : this;
  }

  resize(cols: number, rows: number): void {
    this.terminal.resize(cols, rows);
    this.child.resize(cols, rows);
  }

  async ended(): Promise<{ exitCode: number; signal?: number }> {
    await this.until(() => this.exit, 'the program to end');
    return this.exit!;
  }

  end(): void {
    if (!this.exit) this.child.kill('SIGKILL');
    this.terminal.dispose();
  }
}

export const pause = (ms: number) => new Promise((done) => setTimeout(done, ms));
