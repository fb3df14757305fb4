// What scenes need to know of the pictures. The build stores the art ready drawn, and a launch would draw it again if
// a scene imported the files that hold it.
import type { Role } from '../../../../engine/scene.ts';
import type { TerrainId } from '../../content/terrain.ts';

// prettier-ignore
export const FILLS: Readonly<Record<TerrainId | 'town', Role>> = {
  meadow: 'pasture', field: 'barley', heath: 'heather', marsh: 'bog', ash: 'ashfield', scree: 'dust',
  wood: 'canopy', peak: 'crag', water: 'lake', lava: 'peril', town: 'tunnel',
};

/** How many pictures there are of each ground, and of each kind of monster. */
export const VARIANTS = 3;

/** In tiles, which serve only to tell where a click fell. The last row is the heroes'. */
export const ARENA = { columns: 8, rows: 5 } as const;
/** A bar is a sprite for each of this many steps, so that one look serves every size. */
export const BAR_STEPS = 20;

/** At the smallest size. */
export const POSTER = { width: 48, height: 14 } as const;
