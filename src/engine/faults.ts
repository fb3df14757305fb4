/** Something a player can put right: it is told in one message, with no stack trace. Exit status 1. */
export class Fault extends Error {}

/** Wrong arguments or settings. Exit status 2. `field` names the set-up field to blame. */
export class UsageFault extends Fault {
  readonly field?: string;

  constructor(message: string, field?: string) {
    super(message);
    this.field = field;
  }
}

/** For work that can be done without. Anything thrown that is no Fault is a crash, and stays one. */
export function unlessFault<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof Fault) return undefined;
    throw error;
  }
}

export const MOST_WARNINGS = 20;

/** Passes on the first warnings about one file or folder, and then only that there are more. */
export function fewWarnings(about: string, warn: (message: string) => void): (message: string) => void {
  let told = 0;
  return (message) => {
    if (++told <= MOST_WARNINGS) warn(message);
    else if (told === MOST_WARNINGS + 1) warn(`${about} has more of these: only the first ${MOST_WARNINGS} are shown.`);
  };
}
