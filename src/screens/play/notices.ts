import type { Step } from '../../engine/run.ts';
import type { Role, Row } from '../../engine/scene.ts';
import { TICKS_A_SECOND } from '../../engine/time.ts';
import { label } from '../../engine/widgets.ts';

const MOST_SHOWN = 3;
const LIFE_TICKS = 6 * TICKS_A_SECOND;

/** What the screen says beneath the log: refusals, hints and warnings. None of it is recorded. */
export class Notices {
  rows: readonly Row[] = [];
  private readonly run: { readonly step: number };
  private saidAt = 0;

  constructor(run: { readonly step: number }) {
    this.run = run;
  }

  say(text: string, role: Role = 'accent'): void {
    this.rows = [...this.rows, [label(text, role)]].slice(-MOST_SHOWN);
    this.saidAt = this.run.step;
  }

  clear(): void {
    this.rows = [];
  }

  /** Under a running clock a notice lasts until it has gone stale, or, unless it is a hint, until there is news. */
  expireAt({ command, number, patch }: Step, isHint: boolean): boolean {
    if (command !== 'tick') return false;
    const isStale = number > this.saidAt + LIFE_TICKS;
    const isOvertaken = patch.say !== undefined && !isHint;
    if (isStale || isOvertaken) this.clear();
    return isStale || isOvertaken;
  }
}
