import type { PlantKind } from '../content/plants.ts';
import type { ZombieKind } from '../content/zombies.ts';
import { rowsOf } from './pictures/picture.ts';
import { PLANT_PICTURES } from './pictures/plants.ts';
import { ZOMBIE_PICTURES } from './pictures/zombies.ts';

/** The side panel asks for them at every tick. */
const thumbnails = new Map<string, string[]>();

/** A plant or zombie at the smallest size, for legends. */
export function thumbnailOf(kind: PlantKind | ZombieKind): string[] {
  if (!thumbnails.has(kind)) thumbnails.set(kind, rowsOf(PLANT_PICTURES[kind] ?? ZOMBIE_PICTURES[kind]!, 0));
  return thumbnails.get(kind)!;
}
