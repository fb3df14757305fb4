import type { Smell } from '../../../caves/smell.ts';
import type { Direction } from '../../../grid/directions.ts';
import type { Item } from '../content/items.ts';
import type { Mark } from '../content/marks.ts';
import type { ShotResult } from './view.ts';

export type PlayEvent =
  | { type: 'moved'; direction: Direction; first: boolean }
  | { type: 'took'; items: Partial<Record<Item, number>> }
  | { type: 'shot'; direction: Direction; distance: number; result: ShotResult }
  | { type: 'marked'; row: number; col: number; mark: Mark | 'none' }
  | { type: 'smell-changed'; smell: Smell }
  | { type: 'daylight' }
  | { type: 'mauled' }
  | { type: 'eaten'; monster: 'healthy' | 'wounded' }
  | { type: 'won' };
