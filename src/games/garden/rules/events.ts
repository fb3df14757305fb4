import type { PlantKind } from '../content/plants.ts';
import type { TwistKind } from '../content/twists.ts';
import type { ZombieKind } from '../content/zombies.ts';
import type { Cost, Square } from './view.ts';

export type GardenEvent =
  | ({ type: 'planted' | 'dug' | 'eaten' | 'exploded' | 'sneezed'; plant: PlantKind } & Square)
  | ({ type: 'sun-appeared' | 'sun-faded' } & Square)
  | { type: 'collected'; sun: number }
  | { type: 'brought'; seeds: PlantKind[] }
  | { type: 'weather'; twists: TwistKind[] }
  | { type: 'wave'; wave: number; huge: boolean }
  | { type: 'huge-wave-near'; last: boolean }
  | {
      type: 'arrived' | 'killed' | 'swallowed' | 'leapt' | 'enraged' | 'armour-lost' | 'surfaced';
      zombie: ZombieKind;
      row: number;
    }
  | { type: 'mower-started'; row: number }
  | { type: 'level-started'; level: number; again: boolean }
  | { type: 'level-won'; level: number; points: number; unlocked: PlantKind | null; bonus: number }
  | ({ type: 'level-failed'; level: number; zombie: ZombieKind; row: number } & Cost);
