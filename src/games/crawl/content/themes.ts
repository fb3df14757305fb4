// What a depth is like. Each staircase is labelled with the theme that it leads to.
import type { Folk } from './behaviours.ts';
import type { GuardianId } from './breeds.ts';
import type { ItemId, ItemKind } from './items.ts';
import type { TerrainId } from './terrain.ts';

export type Style = 'halls' | 'caves' | 'crypt';

/** An item, or any of a kind. */
export type Find = ItemId | `any ${ItemKind}`;

export interface Theme {
  name: string;
  /** Whom it holds, and what. These go on the staircase's label. */
  dangers: string;
  rewards: string;
  /** The first and last depths at which it can come. */
  depths: [number, number];
  style: Style;
  folk: Folk[];
  /** How many patches of each kind of ground, on a level of ordinary size. */
  patches: Partial<Record<TerrainId, number>>;
  /** What is sure to lie here, besides the finds of its depth. */
  finds: Find[];
  /** A vault that it is sure to have. */
  landmark?: 'stall' | 'altars';
  guardian?: GuardianId;
}

// prettier-ignore
const TABLE = {
  cellars: { name: 'The Cellars', depths: [1, 1], style: 'halls', folk: ['vermin', 'goblin'],
    dangers: 'vermin and goblins', rewards: 'a weapon and a tool', patches: { grass: 2, water: 1 }, finds: [] },

  roots: { name: 'The Root Caves', depths: [2, 3], style: 'caves', folk: ['plant', 'beast'],
    dangers: 'plants and beasts', rewards: 'food and a bow', patches: { grass: 4, water: 1, brambles: 2 },
    finds: ['any food', 'any food', 'any bow'] },
  ossuary: { name: 'The Ossuary', depths: [2, 3], style: 'crypt', folk: ['dead', 'arcane'],
    dangers: 'the dead', rewards: 'three altars', patches: { web: 3, oil: 2 }, finds: [], landmark: 'altars' },
  warrens: { name: 'The Warrens', depths: [2, 3], style: 'halls', folk: ['goblin', 'fire'],
    dangers: 'goblins', rewards: 'a stall and gold', patches: { oil: 3, grass: 1 }, finds: ['gold'], landmark: 'stall' },
  cistern: { name: 'The Cistern', depths: [2, 3], style: 'crypt', folk: ['water', 'vermin'],
    dangers: 'things in the water', rewards: 'a tool', patches: { water: 5, grass: 1 }, finds: ['any tool'] },

  nest: { name: 'The Nest', depths: [4, 4], style: 'caves', folk: ['vermin', 'plant'], guardian: 'broodmother',
    dangers: 'the Broodmother', rewards: 'a charm', patches: { web: 6, grass: 2, oil: 1 }, finds: ['any charm'] },
  gaol: { name: 'The Gaol', depths: [4, 4], style: 'crypt', folk: ['orc', 'goblin'], guardian: 'gaoler',
    dangers: 'the Gaoler', rewards: 'a weapon', patches: { oil: 2, water: 2 }, finds: ['any weapon'] },

  grotto: { name: 'The Drowned Grotto', depths: [5, 7], style: 'caves', folk: ['water', 'beast'],
    dangers: 'trolls and sirens', rewards: 'potions', patches: { water: 6, grass: 3, brambles: 1 },
    finds: ['healing', 'any potion'] },
  barracks: { name: 'The Barracks', depths: [5, 7], style: 'halls', folk: ['orc', 'made'],
    dangers: 'orcs', rewards: 'a weapon and armour', patches: { oil: 3, grass: 1, water: 1 },
    finds: ['any weapon', 'any armour'] },
  tombs: { name: 'The Kings’ Tombs', depths: [5, 7], style: 'crypt', folk: ['dead'],
    dangers: 'the dead', rewards: 'three altars', patches: { web: 4, oil: 2, water: 1 }, finds: [], landmark: 'altars' },
  furnace: { name: 'The Furnace', depths: [5, 7], style: 'caves', folk: ['fire', 'made'],
    dangers: 'fire and lava', rewards: 'strength and firepots', patches: { lava: 4, oil: 3, water: 1 },
    finds: ['strength', 'firepot'] },
  library: { name: 'The Sunken Library', depths: [5, 7], style: 'halls', folk: ['arcane', 'vermin'],
    dangers: 'sorcery', rewards: 'scrolls and a tool', patches: { water: 2, web: 2, oil: 2 },
    finds: ['any scroll', 'any scroll', 'any tool'] },
  rime: { name: 'The Rime Halls', depths: [5, 7], style: 'caves', folk: ['frost', 'beast'],
    dangers: 'wolves and frost', rewards: 'life and a charm', patches: { water: 3, brambles: 2 },
    finds: ['life', 'any charm'] },

  lair: { name: 'The Lair', depths: [8, 8], style: 'halls', folk: ['beast', 'orc'], guardian: 'monster',
    dangers: 'the Monster', rewards: 'the crown', patches: { grass: 3, water: 1, web: 2, oil: 1 }, finds: [] },
  throne: { name: 'The Flooded Throne', depths: [8, 8], style: 'halls', folk: ['dead', 'water'], guardian: 'king',
    dangers: 'the Drowned King', rewards: 'the crown', patches: { water: 5, grass: 1 }, finds: [] },
  caldera: { name: 'The Caldera', depths: [8, 8], style: 'halls', folk: ['fire', 'made'], guardian: 'wyrm',
    dangers: 'the Cinder Wyrm', rewards: 'the crown', patches: { lava: 3, oil: 2, water: 1 }, finds: [] },
} satisfies Record<string, Theme>;

export type ThemeId = keyof typeof TABLE;
export const THEMES: Readonly<Record<ThemeId, Theme>> = TABLE;
export const THEME_IDS = Object.keys(TABLE) as ThemeId[];
export const FIRST_THEME: ThemeId = 'cellars';
