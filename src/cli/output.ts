import type { Progress } from '../engine/game.ts';
import { now } from '../host/clock.ts';
import { printable } from '../strings/prose.ts';

const FIRST_PROGRESS_MS = 250;
const PROGRESS_MS = 100;
const BAR_LENGTH = 24;

export function warn(message: string): void {
  process.stderr.write(`dungeon: ${printable(message)}\n`);
}

export function print(lines: readonly string[]): void {
  if (lines.length > 0) process.stdout.write(`${lines.map(printable).join('\n')}\n`);
}

/** Shows slow work on standard error, for a person at a terminal. Call `done` before printing anything else. */
export function progressLine(): { report: Progress; done(): void } {
  let due = now() + FIRST_PROGRESS_MS;
  let isShown = false;
  return {
    report(doing, share) {
      // The time comes first, since opening standard error costs a launch a millisecond.
      if (now() < due || !process.stderr.isTTY || process.env.TERM === 'dumb') return;
      due = now() + PROGRESS_MS;
      isShown = true;
      const bar = '#'.repeat(Math.round(share * BAR_LENGTH)).padEnd(BAR_LENGTH, '.');
      process.stderr.write(`\r[${bar}] ${`${Math.floor(share * 100)}`.padStart(3)}% ${doing}\x1b[K`);
    },
    done() {
      if (isShown) process.stderr.write('\r\x1b[K');
      isShown = false;
    },
  };
}

export function withProgress<T>(work: (progress: Progress) => T): T {
  const line = progressLine();
  try {
    return work(line.report);
  } finally {
    line.done();
  }
}
