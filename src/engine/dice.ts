import alea from 'seedrandom/lib/alea.js';
import * as v from 'valibot';
import { sumOf } from './numbers.ts';

const fraction = v.pipe(v.number(), v.minValue(0), v.ltValue(1));
export const diceSchema = v.object({
  c: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2091639)),
  s0: fraction,
  s1: fraction,
  s2: fraction,
});

/** A random stream as plain JSON, so that it is saved and restored with the state that holds it. */
export type Dice = v.InferOutput<typeof diceSchema>;

/** Streams of one seed are independent: drawing more from one leaves the others as they were. */
export function seedDice(seed: string, stream: string): Dice {
  return alea(`${stream}:${seed}`, { state: true }).state();
}

/** A number from 0 up to 1. This is Alea's own step: rebuilding a seedrandom generator for each draw is far slower. */
export function roll(dice: Dice): number {
  const next = 2091639 * dice.s0 + dice.c * 2 ** -32;
  dice.s0 = dice.s1;
  dice.s1 = dice.s2;
  dice.c = next | 0;
  return (dice.s2 = next - dice.c);
}

export function below(dice: Dice, limit: number): number {
  return Math.floor(roll(dice) * limit);
}

/** Both ends are included. */
export function between(dice: Dice, least: number, most: number): number {
  return least + below(dice, most - least + 1);
}

export function chance(dice: Dice, odds: number): boolean {
  return roll(dice) < odds;
}

export function pick<T>(dice: Dice, items: readonly T[]): T {
  if (items.length === 0) throw new Error('nothing to pick from');
  return items[below(dice, items.length)]!;
}

export function pickWeighted<T>(dice: Dice, items: readonly T[], weight: (item: T) => number): T {
  let left = roll(dice) * sumOf(items, weight);
  for (const item of items) {
    left -= weight(item);
    if (left < 0) return item;
  }
  return pick(dice, items);
}

/** Shuffles in place. */
export function shuffle<T extends { length: number; [index: number]: unknown }>(dice: Dice, items: T): T {
  const list: { [index: number]: unknown } = items;
  for (let last = items.length - 1; last > 0; last--) {
    const other = below(dice, last + 1);
    const held = list[last];
    list[last] = list[other];
    list[other] = held;
  }
  return items;
}
