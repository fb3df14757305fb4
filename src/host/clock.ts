/** Milliseconds on a steady clock. The first use of `performance` would cost a start 2 ms. */
export function now(): number {
  return Number(process.hrtime.bigint()) / 1e6;
}

const BREATH_MS = 20;
let breathedAt = 0;

/** Lets signals and a closed pipe be noticed. Awaiting what is already there never returns to the event loop. */
export async function breathe(): Promise<void> {
  if (now() - breathedAt < BREATH_MS) return;
  await new Promise((done) => setImmediate(done));
  breathedAt = now();
}

/** A beat later than this many periods is a stall: the clock starts afresh instead of rushing to catch up. */
const STALL = 2;

/** Beats at a steady rate. Each beat is timed from the start, not from the one before, so it does not drift. */
export class Clock {
  private readonly beat: () => void;
  private timer?: NodeJS.Timeout;
  private period = 0;
  private due = 0;

  constructor(beat: () => void) {
    this.beat = beat;
  }

  /** Starts it, or changes its rate. At the same rate it keeps its rhythm. */
  run(periodMs: number): void {
    if (this.timer && periodMs === this.period) return;
    this.stop();
    this.period = periodMs;
    this.due = now();
    this.wind();
  }

  stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private wind(): void {
    const time = now();
    if (time - this.due > STALL * this.period) this.due = time;
    this.due += this.period;
    this.timer = setTimeout(() => {
      this.wind();
      this.beat();
    }, this.due - time);
  }
}
