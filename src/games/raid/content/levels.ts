import { ticks } from '../../../engine/time.ts';

export interface Level {
  name: string;
  /** What the health of every building is multiplied by. */
  toughness: number;
  /** Of a cannon's shot. */
  damage: number;
  innerHuts: number;
  outerHuts: number;
  /** Yards beside the main one. */
  wings: number;
}

export const LEVELS: readonly Level[] = [
  { name: 'Thatchwick', toughness: 2, damage: 11, innerHuts: 3, outerHuts: 2, wings: 1 },
  { name: 'Reedmoat', toughness: 2.5, damage: 11, innerHuts: 5, outerHuts: 3, wings: 2 },
  { name: 'Grimhold', toughness: 3, damage: 12, innerHuts: 6, outerHuts: 4, wings: 2 },
];
export const LEVEL_TICKS = ticks(180);
/** The pause between a village's fall and the next. */
export const RESPITE = ticks(4);
export const WARNINGS: readonly number[] = [ticks(60), ticks(20)];

/** So many lost villages of a run may be tried again, each for some points, if that is asked within some ticks. */
export const RETRY = { uses: 2, points: 500, ticks: ticks(10) };
