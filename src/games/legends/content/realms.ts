import type { BarrierId, GroundId } from './terrain.ts';

export interface Realm {
  name: string;
  grounds: readonly GroundId[];
  barriers: readonly BarrierId[];
  /** How the names of its towns begin. */
  towns: readonly string[];
  arrival: string;
  /** The least level of its champion, which is never below the best hero's. */
  championLevel: number;
  /** Times its champion's health and damage. */
  championVigour: number;
  championFerocity: number;
  /** Levels of wild monsters, against the best hero's. */
  offsets: readonly number[];
  /** Times the health and the damage of all its monsters. */
  vigour: number;
  ferocity: number;
  /** The chance that a step into the wilds starts a battle. */
  ambush: number;
}
export const REALMS: readonly Realm[] = [
  {
    name: 'Barley Downs',
    grounds: ['meadow', 'field', 'heath'],
    barriers: ['wood', 'water', 'wood', 'peak'],
    towns: ['Oat', 'Sheaf', 'Lark', 'Mill', 'Clover', 'Rye', 'Plough', 'Hay'],
    arrival: 'Nobody has dared to bring the harvest in.',
    championLevel: 4,
    championVigour: 1.2,
    championFerocity: 1.6,
    offsets: [-1, 0, 0, 0],
    vigour: 1,
    ferocity: 0.95,
    ambush: 0.22,
  },
  {
    name: 'Lantern Fens',
    grounds: ['marsh', 'heath', 'marsh', 'meadow'],
    barriers: ['water', 'wood', 'water'],
    towns: ['Eel', 'Sedge', 'Heron', 'Peat', 'Mist', 'Rush', 'Otter', 'Stilt'],
    arrival: 'The lights over the water are not lanterns.',
    championLevel: 7,
    championVigour: 1.15,
    championFerocity: 1.45,
    offsets: [-1, 0, 0, 1],
    vigour: 1.5,
    ferocity: 2,
    ambush: 0.2,
  },
  {
    name: 'Cinder Crags',
    grounds: ['ash', 'scree', 'ash', 'heath'],
    barriers: ['peak', 'lava', 'peak'],
    towns: ['Slag', 'Flint', 'Soot', 'Raven', 'Kiln', 'Tor', 'Clinker', 'Smoke'],
    arrival: 'Ash falls like snow, and the last road climbs.',
    championLevel: 10,
    championVigour: 1.2,
    championFerocity: 1.38,
    offsets: [0, 0, 1],
    vigour: 2,
    ferocity: 2.6,
    ambush: 0.2,
  },
];
export const SIZES = { least: 4, usual: 8, most: 32 } as const;
export const TERRAIN = { blocked: 0.2, markets: 0.3, lairs: 3, encounters: 3 } as const;
