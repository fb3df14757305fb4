import { below, type Dice } from '../../../engine/dice.ts';
import { ticks } from '../../../engine/time.ts';
import { COLS, ROWS } from '../content/lawn.ts';
import { SUN } from '../content/sun.ts';
import { isDark } from './queries/twists.ts';
import type { Turn } from './turn.ts';
import type { Square } from './view.ts';

export function dropSun({ lawn, events }: Turn, { row, col }: Square, source: 'sky' | 'plant'): void {
  lawn.tokens.push({ row, col, timer: ticks(SUN.fadesAfter), fromSky: source === 'sky' });
  events.push({ type: 'sun-appeared', row, col });
}

export function collectSun({ lawn, events }: Turn): void {
  const sun = lawn.tokens.length * SUN.token;
  lawn.sun += sun;
  lawn.tokens = [];
  events.push({ type: 'collected', sun });
}

function fadeSun({ lawn, events }: Turn): void {
  for (const token of lawn.tokens) {
    token.timer--;
    if (token.timer <= 0) events.push({ type: 'sun-faded', row: token.row, col: token.col });
  }
  lawn.tokens = lawn.tokens.filter(({ timer }) => timer > 0);
}

export function tickSun(turn: Turn, dice: Dice): void {
  const { known, lawn } = turn;
  // Before any new token appears, so that each is seen for a tick.
  if (known.options.autoCollect && lawn.tokens.length > 0) collectSun(turn);
  fadeSun(turn);
  const isDue = lawn.clock % ticks(SUN.fallsEvery) === 0;
  if (isDue && !isDark(lawn)) dropSun(turn, { row: below(dice, ROWS), col: below(dice, COLS) }, 'sky');
}
