import type { ItemId, Slot } from './items.ts';
import type { TerrainId } from './terrain.ts';

export type Style = 'halls' | 'caves' | 'crypt';

export interface Depth {
  name: string;
  style: Style;
  width: number;
  height: number;
  /** Monsters outside vaults. A pack counts as one. */
  monsters: number;
  vaults: number;
  /** The stairs lie behind a locked door. */
  gated?: true;
  /** How many patches of each kind of ground. */
  patches: Partial<Record<TerrainId, number>>;
  traps: number;
  /** What is sure to lie here, besides the supplies of every depth: an item, or any gear for a slot. */
  finds: (ItemId | `any ${Slot}`)[];
}

// prettier-ignore
export const DEPTHS: readonly Depth[] = [
  { name: 'The Cellars', style: 'halls', width: 42, height: 26, monsters: 9, vaults: 1, traps: 2,
    patches: { grass: 2, water: 1 }, finds: ['any weapon', 'any armour'] },
  { name: 'The Root Caves', style: 'caves', width: 48, height: 28, monsters: 13, vaults: 2, traps: 3,
    patches: { grass: 6, water: 2, brambles: 2 }, finds: ['bow', 'strength'] },
  { name: 'The Ossuary', style: 'crypt', width: 52, height: 31, monsters: 15, vaults: 2, traps: 5, gated: true,
    patches: { web: 3, oil: 3, water: 1 }, finds: ['any weapon', 'strength'] },
  { name: 'The Drowned Grotto', style: 'caves', width: 56, height: 34, monsters: 17, vaults: 2, traps: 4,
    patches: { water: 9, grass: 5, brambles: 2 }, finds: ['any armour', 'strength'] },
  { name: 'The Barracks', style: 'halls', width: 62, height: 37, monsters: 16, vaults: 2, traps: 8,
    patches: { oil: 5, grass: 3, water: 2, web: 2 }, finds: ['any charm', 'strength'] },
  { name: 'The Kings’ Tombs', style: 'crypt', width: 66, height: 41, monsters: 12, vaults: 3, traps: 9, gated: true,
    patches: { web: 5, oil: 4, water: 3, grass: 2 }, finds: ['any armour', 'strength'] },
  { name: 'The Furnace', style: 'caves', width: 72, height: 44, monsters: 11, vaults: 3, traps: 7,
    patches: { lava: 9, oil: 5, grass: 4, water: 2 }, finds: ['any bow', 'strength'] },
  { name: 'The Lair', style: 'halls', width: 84, height: 51, monsters: 10, vaults: 2, traps: 10,
    patches: { lava: 4, grass: 5, water: 4, oil: 3, web: 3 }, finds: ['healing', 'strength'] },
];

/** Found at every depth. */
export const SUPPLIES = { food: 2, magic: 2, arrows: 1, gold: 3, fountains: 1 } as const;

/** Within these many steps of the guardian, walls or no walls. Both lie beyond sight. */
export const SMELL = { faint: 30, strong: 16 } as const;
