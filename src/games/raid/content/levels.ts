import { ticks } from '../../../engine/time.ts';

export interface Level {
  name: string;
  /** How many of each defence. */
  defences: number;
  /** What the health of every building is multiplied by. */
  toughness: number;
  /** Of each shot. */
  damage: number;
  innerHuts: number;
  outerHuts: number;
  /** Walled yards beside the main one. */
  wings: number;
  /** A second wall round the town hall, with a pair of the defences inside it. */
  hasKeep: boolean;
  /** Walls between the wings and the main yard. */
  hasWards: boolean;
}

export const LEVELS: readonly Level[] = [
  {
    name: 'Thatchwick',
    defences: 2,
    toughness: 1,
    damage: 5,
    innerHuts: 3,
    outerHuts: 3,
    wings: 1,
    hasKeep: false,
    hasWards: false,
  },
  {
    name: 'Reedmoat',
    defences: 3,
    toughness: 2,
    damage: 7,
    innerHuts: 5,
    outerHuts: 3,
    wings: 2,
    hasKeep: true,
    hasWards: false,
  },
  {
    name: 'Grimhold',
    defences: 4,
    toughness: 3,
    damage: 9,
    innerHuts: 6,
    outerHuts: 4,
    wings: 2,
    hasKeep: true,
    hasWards: true,
  },
];
export const LEVEL_TICKS = ticks(180);
/** The pause between a village's fall and the next. */
export const RESPITE = ticks(4);
export const WARNINGS: readonly number[] = [ticks(60), ticks(20)];
