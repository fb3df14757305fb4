import { lowest } from '../../../engine/numbers.ts';
import type { Command } from '../rules/commands.ts';

/** A command, and the reason for it in words. */
export interface Plan {
  command: Command;
  why: string;
}

/** The first of the things with the greatest merit, if any has more than none. */
export function finest<T>(things: readonly T[], merit: (thing: T) => number): T | undefined {
  const best = lowest(things, (thing) => -merit(thing));
  return best !== undefined && merit(best) > 0 ? best : undefined;
}
