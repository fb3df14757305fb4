import type { Board, Sprite, Tileset } from '../../engine/scene.ts';
import type { Shape } from '../maze.ts';
import { arrowSprites } from './arrow.ts';
import { ROCK, groundSprites } from './ground.ts';
import { signSprites } from './signs.ts';
import { thingSprites } from './things.ts';
import { TILES } from './tiles.ts';

/** The tileset `caves`, with a game's own sprites added. */
export function cavesTileset(own: Record<string, Sprite>): Tileset {
  return {
    sizes: TILES.map(({ width, height }) => [width, height]),
    sprites: { ...groundSprites(), ...thingSprites(), ...signSprites(), ...arrowSprites(), ...own },
  };
}

export function cavesBoard(place: string, { rows, cols }: Shape): Board {
  return { place, tileset: 'caves', width: cols, height: rows, backdrops: ROCK, leastInSight: [10, 8] };
}
