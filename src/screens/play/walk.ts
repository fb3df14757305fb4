import type { Stride } from '../../engine/controls.ts';
import type { Commander } from './commander.ts';

export const STRIDE_MS = 35;
/** A walk takes one more stride a frame for each this many it has taken, so that a long one is not a wait. */
const HURRY = 12;

/** An automatic walk, which a game's controls have started. */
export class Walk {
  private readonly commander: Commander;
  private readonly next: () => Stride;
  private taken = 0;

  constructor(commander: Commander, next: () => Stride) {
    this.commander = commander;
    this.next = next;
  }

  /** Takes one frame's strides. Returns false once the walk is over. */
  advance(): boolean {
    for (let left = 1 + Math.floor(this.taken / HURRY); left > 0; left--) {
      if (this.commander.isOver || !this.stride()) return false;
    }
    return true;
  }

  private stride(): boolean {
    const { commander } = this;
    const stride = this.next();
    this.taken++;
    if ('stop' in stride) {
      if (stride.stop) commander.notices.say(stride.stop);
      return false;
    }
    if (stride.isHint) commander.session.mark('hints');
    return commander.send(stride.command);
  }
}
