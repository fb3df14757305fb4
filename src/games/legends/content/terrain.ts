/** What the ground looks like. It changes no rule. */
export const GROUND_IDS = ['meadow', 'field', 'heath', 'marsh', 'ash', 'scree'] as const;
export type GroundId = (typeof GROUND_IDS)[number];

/** What an impassable tile is. */
export const BARRIER_IDS = ['wood', 'peak', 'water', 'lava'] as const;
export type BarrierId = (typeof BARRIER_IDS)[number];

export const TERRAIN_IDS = [...GROUND_IDS, ...BARRIER_IDS] as const;
export type TerrainId = GroundId | BarrierId;

/** Each with the words for a tile of it. Those that run in lines make ridges and streams, and the rest patches. */
export const TERRAINS: Readonly<Record<TerrainId, { name: string; runs?: true }>> = {
  meadow: { name: 'meadow' },
  field: { name: 'fields' },
  heath: { name: 'heath' },
  marsh: { name: 'marsh' },
  ash: { name: 'ash' },
  scree: { name: 'scree' },
  wood: { name: 'woods' },
  peak: { name: 'peaks', runs: true },
  water: { name: 'water' },
  lava: { name: 'lava', runs: true },
};
