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
