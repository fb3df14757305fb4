import type { Art } from '../../../engine/scene.ts';
import { TILE_SIZES } from './geometry.ts';
import { figureSprites } from './sprites/figures.ts';
import { groundSprites } from './sprites/ground.ts';
import { markSprites } from './sprites/marks.ts';
import { pointerSprites } from './sprites/pointers.ts';

export function art(): Art {
  const sprites = { ...groundSprites(), ...figureSprites(), ...markSprites(), ...pointerSprites() };
  return { lawn: { sizes: TILE_SIZES, sprites } };
}
