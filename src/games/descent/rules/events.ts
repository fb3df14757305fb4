import type { Direction } from '../../../grid/directions.ts';
import type { WayDown } from '../content/floors.ts';
import type { KindId } from '../content/kinds.ts';
import type { RelicId } from '../content/relics.ts';
import type { VowId } from '../content/vows.ts';
import type { LastShot } from './view.ts';

export interface Spot {
  row: number;
  col: number;
}

export type GemSource = 'heap' | 'trove' | 'hoard' | 'floor' | RelicId;

export type DescentEvent =
  | ({ type: 'moved'; direction: Direction } & Spot)
  | ({ type: 'hurt'; culprits: ({ kind: KindId } & Spot)[]; hearts: number } & Spot)
  | { type: 'shot'; distance: number; result: LastShot['result'] }
  /** The shot was from an empty quiver, and cost a heart. */
  | { type: 'strained' }
  | ({ type: 'slain'; kind: KindId } & Spot)
  | { type: 'gems'; amount: number; from: GemSource }
  | { type: 'arrows'; amount: number; from: RelicId }
  | { type: 'mended' }
  | { type: 'shown'; by: RelicId; caves: ({ kind: KindId | null } & Spot)[] }
  | { type: 'marked'; mark: string; caves: Spot[] }
  | { type: 'cleared'; floor: number }
  | { type: 'bought'; relic: RelicId; price: number }
  | { type: 'vowed' | 'renounced'; vow: VowId }
  | { type: 'descended'; floor: number; way: WayDown }
  | { type: 'won' | 'died' };
