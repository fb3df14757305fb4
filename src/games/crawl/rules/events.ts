import type { Smell } from '../../../caves/smell.ts';
import type { Direction } from '../../../grid/directions.ts';
import type { BreedId } from '../content/breeds.ts';
import type { ConditionId } from '../content/conditions.ts';
import type { ItemId } from '../content/items.ts';
import type { TerrainId } from '../content/terrain.ts';
import type { Cause } from './view.ts';

/** What wounded a monster. */
export type Means = 'blow' | 'ambush' | 'lunge' | 'arrow' | 'lightning' | 'thorns' | Cause;

/** How a monster wounded the hero. */
export type Attack = 'blow' | 'riposte' | 'missile' | 'big';

export type Deed =
  'notices' | 'wakes' | 'announces' | 'unleashes' | 'splits' | 'summons' | 'blinks' | 'tends' | 'bursts';

export type CrawlEvent =
  | { type: 'moved' | 'shot'; direction: Direction }
  | { type: 'waited' | 'struggled' | 'unlocked' | 'teleported' | 'revived' | 'won' }
  | { type: 'descended'; depth: number }
  | { type: 'took' | 'dropped' | 'equipped' | 'removed' | 'used'; item: ItemId }
  | { type: 'healed'; health: number }
  | { type: 'afflicted' | 'recovered'; condition: ConditionId }
  | { type: 'wounded'; breed: BreedId; damage: number; left: number; by: Means }
  | { type: 'hurt'; cause: Cause; damage: number; attack: Attack | null }
  | { type: 'acted'; breed: BreedId; deed: Deed }
  | { type: 'robbed'; breed: BreedId; item: ItemId }
  | { type: 'triggered'; terrain: TerrainId; breed: BreedId | null }
  | { type: 'smelt'; smell: Smell }
  | { type: 'died'; cause: Cause };
