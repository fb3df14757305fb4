import type { Direction } from '../../../grid/directions.ts';
import type { BuildingKind } from '../content/buildings.ts';
import type { Army, TroopKind } from '../content/troops.ts';
import type { Defeat } from './view.ts';

interface Spot {
  row: number;
  col: number;
}

export type RaidEvent =
  | { type: 'ordered'; order: 'move' | 'face' | 'attack' }
  | { type: 'moved'; direction: Direction }
  | { type: 'blocked'; direction: Direction }
  | { type: 'struck'; hits: number }
  | { type: 'special-used' }
  | { type: 'special-landed'; hits: number }
  | { type: 'army-chosen'; army: Army }
  | { type: 'sent'; troop: TroopKind; point: number }
  | { type: 'healed'; health: number }
  | { type: 'rage-began' }
  | { type: 'rage-ended' }
  | { type: 'nuked' }
  | ({ type: 'fired'; building: BuildingKind } & Spot)
  | ({ type: 'destroyed'; building: BuildingKind } & Spot)
  | { type: 'hero-hurt'; damage: number; health: number }
  | { type: 'hero-died' }
  | { type: 'troop-died'; troop: TroopKind }
  | ({ type: 'exploded'; hits: number } & Spot)
  | { type: 'time-low'; seconds: number }
  | { type: 'level-won'; level: number; stars: number }
  | { type: 'level-began'; level: number }
  | { type: 'level-lost'; level: number; cause: Defeat }
  | { type: 'retried'; level: number; fee: number; forfeit: number }
  | { type: 'won' }
  | { type: 'lost'; cause: Defeat };
