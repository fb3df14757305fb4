import type { Role } from '../../../engine/scene.ts';

/** A map stores each square as its place in this list, so new kinds go at the end. */
export const TERRAIN_IDS = [
  ...['unknown', 'wall', 'floor', 'door', 'doorway', 'stairs', 'bars', 'grass', 'stubble', 'brambles', 'oil'],
  ...['fire', 'ash', 'water', 'lava', 'web', 'spikes', 'firetrap', 'rune', 'fountain', 'basin', 'stall', 'altar'],
] as const;
export type TerrainId = (typeof TERRAIN_IDS)[number];

export interface Terrain {
  name: string;
  about: string;
  /** Its character in the text map and in drawn vaults. */
  mark: string;
  /** Its two columns on the screen. */
  tile: string;
  role: Role;
  /** Nobody walks into it. */
  solid?: true;
  opaque?: true;
  /** Fire spreads to it. */
  burns?: true;
  /** Nothing happens on it, so things may be put there and fire may be thrown on it. */
  bare?: true;
  /** Health lost by whoever enters it, whatever their armour. */
  damage?: number;
  /** It sets alight whoever enters it or stays. Monsters keep out of it. */
  scorches?: true;
  /** Turns for which it holds whoever enters it. */
  holds?: number;
  /** Health that it gives to the first wounded creature to enter it. */
  heals?: number;
  /** It puts out flames, halves the blows of waders and doubles lightning. */
  wet?: true;
  trap?: 'flames' | 'teleport';
  /** What it is once it has had its effect. */
  becomes?: TerrainId;
}

// prettier-ignore
const TABLE: Record<TerrainId, Terrain> = {
  unknown: { name: 'darkness', mark: ' ', tile: '  ', role: 'faint', solid: true,
    about: 'You have not seen this square.' },
  wall: { name: 'wall', mark: '#', tile: '▒▒', role: 'wall', solid: true, opaque: true,
    about: 'Solid rock.' },
  floor: { name: 'floor', mark: '.', tile: '· ', role: 'floor', bare: true,
    about: 'Bare stone.' },
  door: { name: 'locked door', mark: '+', tile: '++', role: 'wood', solid: true, opaque: true,
    about: 'Walking into it spends a key and opens it for good.' },
  doorway: { name: 'open door', mark: "'", tile: "''", role: 'wood',
    about: 'Skeletons will not pass it.' },
  stairs: { name: 'stairs down', mark: '>', tile: '>>', role: 'accent',
    about: 'A new depth heals you, adds to your health and offers a boon. There is no way back up.' },
  bars: { name: 'iron bars', mark: '|', tile: '╬╬', role: 'wall', solid: true,
    about: 'You can see through them, but neither walk nor shoot.' },
  grass: { name: 'tall grass', mark: '"', tile: '""', role: 'grass', opaque: true, burns: true, becomes: 'stubble',
    about: 'It blocks sight and hides what is in it, until it is trodden flat. It burns.' },
  stubble: { name: 'short grass', mark: ',', tile: ', ', role: 'meadow', burns: true, bare: true,
    about: 'It burns.' },
  brambles: { name: 'brambles', mark: '&', tile: '&&', role: 'meadow', burns: true, damage: 2, becomes: 'stubble',
    about: 'They take 2 health from the first to push through. They burn.' },
  oil: { name: 'spilt oil', mark: ':', tile: '::', role: 'magic', burns: true, bare: true,
    about: 'Harmless until a flame touches it.' },
  fire: { name: 'fire', mark: '*', tile: '▲▲', role: 'fire', scorches: true,
    about: 'It sets alight whoever enters it or stays in it, spreads to whatever burns, and soon dies down.' },
  ash: { name: 'ash', mark: '`', tile: '` ', role: 'floor', bare: true,
    about: 'It will not burn again.' },
  water: { name: 'water', mark: '~', tile: '~~', role: 'water', wet: true,
    about: 'Whoever wades in it strikes at half strength and takes double from lightning. It puts out flames.' },
  lava: { name: 'lava', mark: '=', tile: '≡≡', role: 'fire', damage: 12, scorches: true,
    about: 'It takes 12 health from whoever enters it, and sets them alight.' },
  web: { name: 'web', mark: 'x', tile: '╳╳', role: 'text', burns: true, holds: 3, becomes: 'floor',
    about: 'It holds the first to enter it for 3 turns. A held monster cannot strike back. It burns.' },
  spikes: { name: 'spike trap', mark: '^', tile: '^^', role: 'danger', damage: 6, becomes: 'floor',
    about: 'It takes 6 health from the first to step on it. Monsters do not see it.' },
  firetrap: { name: 'fire trap', mark: ';', tile: '^*', role: 'fire', trap: 'flames', becomes: 'ash',
    about: 'It bursts into flames around the first to step on it. Monsters do not see it.' },
  rune: { name: 'teleport rune', mark: '0', tile: '^?', role: 'magic', trap: 'teleport', becomes: 'floor',
    about: 'It sends the first to step on it far away. Monsters do not see it.' },
  fountain: { name: 'fountain', mark: '{', tile: '{}', role: 'ice', heals: 12, becomes: 'basin',
    about: 'It gives 12 health to the first wounded creature to step in, and runs dry.' },
  basin: { name: 'dry fountain', mark: '_', tile: '{_', role: 'floor',
    about: 'Not a drop is left.' },
  stall: { name: 'stall', mark: '8', tile: '$$', role: 'treasure',
    about: 'Stand here to buy from the pedlar.' },
  altar: { name: 'altar', mark: '<', tile: '╦╦', role: 'magic',
    about: 'Take what lies on one of the three, and the other two sink with theirs.' },
};

/** Searches read these for every square, and are about twice as quick when all have the same fields in one order. */
// prettier-ignore
function withEveryField(terrain: Terrain): Terrain {
  const { name, about, mark, tile, role, solid, opaque, burns, bare, damage, scorches, holds, heals, wet, trap, becomes } = terrain;
  return { name, about, mark, tile, role, solid, opaque, burns, bare, damage, scorches, holds, heals, wet, trap, becomes };
}

export const TERRAINS = Object.fromEntries(TERRAIN_IDS.map((id) => [id, withEveryField(TABLE[id])])) as Readonly<
  typeof TABLE
>;
export const CODE = Object.fromEntries(TERRAIN_IDS.map((id, code) => [id, code])) as Record<TerrainId, number>;

export const TERRAIN_BY_CODE: readonly Terrain[] = TERRAIN_IDS.map((id) => TERRAINS[id]);

/** Too common to be worth pointing out. */
export const PLAIN_GROUND: readonly TerrainId[] = ['wall', 'floor', 'stubble', 'ash'];

/** Off the map is as good as unknown. */
export function terrainAt(map: { readonly terrain: readonly number[] }, cell: number): Terrain {
  return TERRAIN_BY_CODE[cell < 0 ? 0 : map.terrain[cell]!]!;
}

export function terrainIdAt(map: { readonly terrain: readonly number[] }, cell: number): TerrainId {
  return TERRAIN_IDS[map.terrain[cell]!]!;
}

/** It hurts, holds or moves whoever enters it. */
export function isHazard(terrain: Terrain): boolean {
  return Boolean(terrain.damage || terrain.scorches || terrain.holds || terrain.trap);
}

/** Ground that can be crossed without harm, without a key and without leaving the level. */
export function isFooting(terrain: Terrain): boolean {
  return !terrain.solid && !isHazard(terrain) && terrain !== TERRAINS.stairs;
}
