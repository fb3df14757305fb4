import type { GemSource } from './events.ts';
import type { Step } from './state.ts';

export function gainGems({ state, events }: Step, amount: number, from: GemSource): void {
  if (amount === 0) return;
  state.known.gems += amount;
  events.push({ type: 'gems', amount, from });
}

export function loseHeart({ state: { known } }: Step): void {
  known.hearts--;
  if (known.hearts === 0) known.outcome = 'lost';
}
