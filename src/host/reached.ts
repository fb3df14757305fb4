import * as v from 'valibot';
import { whole } from '../engine/schemas.ts';
import type { Home } from './home.ts';
import { addToLedger, readLedger } from './ledger.ts';

const entrySchema = v.object({ game: v.string(), reached: whole() });

/** The furthest point that any run of a game has reached, such as a level. */
export function furthestReached(home: Home, game: string): number {
  const entries = readLedger(home.reached, entrySchema).filter((entry) => entry.game === game);
  return entries.reduce((most, entry) => Math.max(most, entry.reached), 0);
}

export function noteReached(home: Home, game: string, reached: number): void {
  if (reached > furthestReached(home, game)) addToLedger(home.reached, { format: 1, game, reached });
}
