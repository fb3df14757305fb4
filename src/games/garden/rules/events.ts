import type { PlantKind } from '../content/plants.ts';
import type { ZombieKind } from '../content/zombies.ts';
import type { Square } from './view.ts';

export type GardenEvent =
  | ({ type: 'planted' | 'dug' | 'eaten' | 'exploded'; plant: PlantKind } & Square)
  | ({ type: 'sun-appeared' | 'sun-faded' } & Square)
  | { type: 'collected'; sun: number }
  | { type: 'wave'; wave: number; huge: boolean }
  | { type: 'huge-wave-near'; last: boolean }
  | { type: 'arrived' | 'killed' | 'swallowed' | 'leapt' | 'enraged' | 'armour-lost'; zombie: ZombieKind; row: number }
  | { type: 'mower-started'; row: number }
  | { type: 'level-started'; level: number; again: boolean }
  | { type: 'level-won'; level: number; points: number; unlocked: PlantKind | null }
  | { type: 'level-failed'; level: number; zombie: ZombieKind; row: number };
