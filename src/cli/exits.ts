import { constants } from 'node:os';
import { Fault, UsageFault } from '../engine/faults.ts';
import { errorCode } from '../files/errors.ts';
import { printable } from '../strings/prose.ts';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;
export type Signal = (typeof SIGNALS)[number];

let tidy: (() => void) | undefined;
let ending: Signal | undefined;

function tidyUp(): void {
  const work = tidy;
  tidy = undefined;
  try {
    work?.();
  } catch {
    // Nothing more can be done on the way out, and the first fault is the one to report.
  }
}

/** Ends by the signal itself, so that the shell sees its usual status. */
export function endBy(signal: Signal): void {
  if (ending) return;
  ending = signal;
  tidyUp();
  process.removeAllListeners(signal);
  process.kill(process.pid, signal);
  process.exit(128 + constants.signals[signal]);
}

/** Names what must happen however the process ends. Until then a signal simply ends it, even in slow work. */
export function onEveryExit(work: () => void): void {
  tidy = work;
  for (const signal of SIGNALS) process.on(signal, () => endBy(signal));
}

export function fail(error: unknown): void {
  tidyUp();
  const isKnown = error instanceof Fault;
  const cause = printable(error instanceof Error ? error.message : String(error));
  process.stderr.write(
    isKnown ? `dungeon: ${cause}\n` : `dungeon: internal error: ${cause}\nEverything played so far is saved.\n`,
  );
  if (!isKnown && process.env.DUNGEON_DEBUG) console.error(error);
  process.exit(error instanceof UsageFault ? 2 : 1);
}

export function guardProcess(): void {
  process.on('uncaughtException', fail).on('exit', tidyUp);
  // Past a limit on file size a write should fail, as on a full disk, and not kill the game.
  if (process.platform !== 'win32') process.on('SIGXFSZ', () => {});
  process.stdout.on('error', (error) => {
    if (errorCode(error) === 'EIO') return endBy('SIGHUP');
    // A reader that has seen enough, such as `head -1`, is no fault.
    if (errorCode(error) !== 'EPIPE') return fail(new Fault(`Cannot write the output: ${error.message}.`));
    tidyUp();
    process.exit(0);
  });
}
