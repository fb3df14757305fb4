import type { Order } from '../orders.ts';

/** An order, and the reason for it in words. */
export interface Plan {
  order: Order;
  why: string;
}

/** The first of the things with the greatest merit, if any has more than none. */
export function finest<T>(things: readonly T[], merit: (thing: T) => number): T | undefined {
  let best: T | undefined;
  let most = 0;
  for (const thing of things) {
    const own = merit(thing);
    if (own > most) [best, most] = [thing, own];
  }
  return best;
}
