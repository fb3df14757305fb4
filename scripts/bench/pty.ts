import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { spawn, type IPty } from '@lydell/node-pty';
import { packageRoot } from '../../src/host/home.ts';

export const pause = (ms: number): Promise<void> => new Promise((done) => setTimeout(done, ms));

const folders: string[] = [];
process.on('exit', () => folders.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

export function scratch(): string {
  folders.push(mkdtempSync(join(tmpdir(), 'dungeon-bench-')));
  return folders.at(-1)!;
}

/** A program to measure, and what shows that its first frame is out. */
export interface Subject {
  file: string;
  args: string[];
  ready: RegExp;
  /** Prompts to get past on the way, with the key that does it. */
  prompts?: [RegExp, string][];
  /** Keys that end it, for a program that leaves a lock behind when it is killed. */
  quit?: string;
  home?: string;
  env?: Record<string, string>;
}

export function dungeon(args: string, home?: string): Subject {
  const program = join(packageRoot, 'bin', 'dungeon.js');
  // The line of keys is the last thing in a frame.
  return {
    file: process.execPath,
    args: [program, ...args.split(' ').filter(Boolean), '--mute'],
    ready: /\[\?1049h[^]*(Esc|select)/,
    home,
  };
}

export const BARE_NODE: Subject = {
  file: process.execPath,
  args: [join(packageRoot, 'scripts', 'bench', 'echo.cjs')],
  ready: /ready/,
};

export function peakMegabytesOf(pid: number): number {
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))![1]) / 1024;
}

/** An answer is over when nothing more has come for this long. */
const QUIET_MS = 12;
/** The last bytes of each of dungeon's frames. */
const FRAME_ENDS = '\x1b[?2026l';

/** A program running in an 80x24 pseudo-terminal. Its figures come from /proc, so they need Linux. */
export class Running {
  launchMs = 0;
  private readonly child: IPty;
  private readonly exited: Promise<unknown>;
  private lastByteAt = 0;
  private seen = '';
  private readonly quit?: string;

  private constructor({ file, args, home = scratch(), env, quit }: Subject) {
    this.quit = quit;
    // Nothing else of this environment is passed on: NODE_EXTRA_CA_CERTS alone triples Node's start.
    const variables = {
      PATH: process.env.PATH!,
      HOME: home,
      DUNGEON_HOME: home,
      LANG: 'C.UTF-8',
      TERM: 'xterm-256color',
      ...env,
    };
    this.child = spawn(file, args, { cols: 80, rows: 24, cwd: home, env: variables, name: variables.TERM });
    this.exited = new Promise((done) => this.child.onExit(done));
    this.child.onData((data) => {
      this.lastByteAt = performance.now();
      this.seen = (this.seen + data).slice(-20_000);
    });
  }

  static async launch(subject: Subject): Promise<Running> {
    const began = performance.now();
    const running = new Running(subject);
    await new Promise<void>((done, fail) => {
      const timer = setTimeout(
        () => fail(new Error(`No first frame from ${subject.args.join(' ')}:\n${running.seen}`)),
        60_000,
      );
      const watch = running.child.onData(() => {
        const prompt = subject.prompts?.find(([pattern]) => pattern.test(running.seen));
        if (subject.ready.test(running.seen)) {
          running.launchMs = running.lastByteAt - began;
          watch.dispose();
          clearTimeout(timer);
          done();
        } else if (prompt) {
          running.seen = '';
          running.child.write(prompt[1]);
        }
      });
    });
    return running;
  }

  /** Milliseconds from a key to the last byte of its answer; undefined when there is none. */
  async press(key: string): Promise<number | undefined> {
    const sent = performance.now();
    this.child.write(key);
    do await pause(QUIET_MS);
    while (
      this.lastByteAt < sent ? performance.now() - sent < 200 : performance.now() - this.lastByteAt < QUIET_MS / 2
    );
    return this.lastByteAt < sent ? undefined : this.lastByteAt - sent;
  }

  /**
   * Milliseconds from some keys, or from now, to the end of dungeon's next frame; undefined when none comes in time.
   * Unlike `press` it leaves out the frames that follow, as those of a running clock do.
   */
  nextFrame(keys = '', patienceMs = 200): Promise<number | undefined> {
    return new Promise((done) => {
      const finish = (ms?: number): void => {
        watch.dispose();
        clearTimeout(timer);
        done(ms);
      };
      const timer = setTimeout(finish, patienceMs);
      const watch = this.child.onData(() => this.seen.endsWith(FRAME_ENDS) && finish(this.lastByteAt - sent));
      const sent = performance.now();
      if (keys) this.child.write(keys);
    });
  }

  /** Whether the whole screen, drawn afresh, holds this text in one colour. */
  async shows(text: string): Promise<boolean> {
    this.seen = '';
    await this.nextFrame('\x0c', 5000);
    return this.seen.includes(text);
  }

  /** Sends a key, and waits only until something is drawn. */
  hurry(key: string): Promise<void> {
    return new Promise((done) => {
      const watch = this.child.onData(() => {
        watch.dispose();
        done();
      });
      this.child.write(key);
    });
  }

  get peakMegabytes(): number {
    return peakMegabytesOf(this.child.pid);
  }

  /** CPU time so far, which the kernel counts in hundredths of a second. */
  get cpuMs(): number {
    const fields = readFileSync(`/proc/${this.child.pid}/stat`, 'utf8').split(') ')[1]!.split(' ');
    return (Number(fields[11]) + Number(fields[12])) * 10;
  }

  /** How long its main thread has run so far, to the nanosecond. */
  get mainThreadMs(): number {
    return Number(readFileSync(`/proc/${this.child.pid}/schedstat`, 'utf8').split(' ')[0]) / 1e6;
  }

  async stop(): Promise<void> {
    if (this.quit) {
      this.child.write(this.quit);
      await Promise.race([this.exited, pause(2000)]);
    }
    this.child.kill('SIGKILL');
    await this.exited;
  }
}
