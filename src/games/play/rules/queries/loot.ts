import type { Cell } from '../../../../caves/maze.ts';
import { GEMS, ITEMS, type Gem, type Item, type Treasure } from '../../content/items.ts';
import type { Dungeon, Place } from '../view.ts';

export type Loot = Pick<Place, 'arrows' | 'treasure'>;

export function noTreasure(): Treasure {
  return { diamond: 0, ruby: 0, sapphire: 0, emerald: 0 };
}

export function gemCount(treasure: Treasure): number {
  return treasure.diamond + treasure.ruby + treasure.sapphire + treasure.emerald;
}

export function amountOf(loot: Loot, item: Item): number {
  return item === 'arrow' ? loot.arrows : loot.treasure[item];
}

export function holdsAnything(loot: Loot): boolean {
  return loot.arrows > 0 || gemCount(loot.treasure) > 0;
}

export function itemsIn(loot: Loot): Item[] {
  return holdsAnything(loot) ? ITEMS.filter((item) => amountOf(loot, item) > 0) : [];
}

/** A dungeon keeps the gems of a place as one number, with a digit in this base for each kind. */
const GEM_BASE = 16;

/** What one gem adds to that number. */
export function packedGem(gem: Gem): number {
  return GEM_BASE ** GEMS.indexOf(gem);
}

/** The gems that a place began with. */
export function treasureAt(dungeon: Dungeon, cell: Cell): Treasure {
  const treasure = noTreasure();
  const packed = dungeon.gems[cell]!;
  if (packed === 0) return treasure;
  for (const gem of GEMS) treasure[gem] = Math.floor(packed / packedGem(gem)) % GEM_BASE;
  return treasure;
}
