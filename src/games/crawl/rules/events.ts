import type { Smell } from '../../../caves/smell.ts';
import type { Direction } from '../../../grid/directions.ts';
import type { Spill } from '../content/behaviours.ts';
import type { BoonId } from '../content/boons.ts';
import type { BreedId } from '../content/breeds.ts';
import type { ConditionId } from '../content/conditions.ts';
import type { ToolId } from '../content/goods/tools.ts';
import type { ItemId } from '../content/items.ts';
import type { TerrainId } from '../content/terrain.ts';
import type { ThemeId } from '../content/themes.ts';
import type { Cause, Monster } from './view.ts';

/** What wounded a monster. */
export type Means =
  | ('blow' | 'ambush' | 'lunge' | 'arrow' | 'lightning' | 'thorns')
  | ('thrown' | 'slam' | 'spark' | 'cleave' | 'backlash')
  | Cause;

/** How a monster wounded the hero. A parting blow falls on one who steps away. */
export type Attack = 'blow' | 'riposte' | 'parting' | 'missile' | 'big';

export type Deed =
  | ('notices' | 'wakes' | 'announces' | 'unleashes' | 'splits' | 'summons' | 'blinks' | 'tends' | 'bursts')
  | ('recoils' | 'slammed' | 'dragged' | 'swapped' | 'hatches' | 'rises' | 'mends' | 'drops' | 'sleeps');

/** A monster in an event. Only an elite has a name. */
export interface Who {
  breed: BreedId;
  name?: string;
}

export function whoIs({ breed, elite }: Monster): Who {
  return elite ? { breed, name: elite.name } : { breed };
}

export interface DeedDetails {
  /** The name of the big attack that is announced, or has missed. */
  weapon?: string;
  /** What is summoned or hatched. */
  calls?: BreedId;
  /** What it bursts into. */
  spill?: Spill;
  /** The phase that a guardian rises to, from 1. */
  phase?: number;
  /** What it regains as it mends. */
  health?: number;
  /** What it drops. */
  item?: ItemId;
}

export interface HurtDetails {
  /** An elite's name. */
  name?: string;
  /** The name of the missile or the big attack. */
  weapon?: string;
}

export type CrawlEvent =
  | { type: 'moved' | 'shot'; direction: Direction }
  | { type: 'waited' | 'struggled' | 'unlocked' | 'teleported' | 'revived' | 'won' | 'jammed' | 'sank' | 'stirred' }
  | { type: 'descended'; depth: number; theme: ThemeId }
  | { type: 'took' | 'dropped' | 'equipped' | 'removed' | 'used' | 'gifted'; item: ItemId }
  | { type: 'bought' | 'traded'; item: ItemId; gold: number }
  | { type: 'threw'; item: ItemId; direction: Direction }
  | { type: 'plied'; tool: ToolId; direction: Direction }
  | { type: 'recharged'; tool: ToolId }
  | { type: 'offered'; boons: BoonId[] }
  | { type: 'chose'; boon: BoonId }
  | { type: 'healed'; health: number }
  | { type: 'afflicted' | 'recovered'; condition: ConditionId }
  | ({ type: 'suffered'; condition: ConditionId } & Who)
  | ({ type: 'wounded'; damage: number; left: number; by: Means } & Who)
  | ({ type: 'hurt'; cause: Cause; damage: number; attack: Attack | null } & HurtDetails)
  | ({ type: 'flung'; how: 'knock' | 'pull' } & Who)
  | ({ type: 'acted'; deed: Deed } & Who & DeedDetails)
  | { type: 'robbed'; breed: BreedId; item: ItemId }
  | { type: 'triggered'; terrain: TerrainId; breed: BreedId | null }
  | { type: 'smelt'; smell: Smell }
  | { type: 'tolled'; breed: BreedId }
  | { type: 'died'; cause: Cause };
