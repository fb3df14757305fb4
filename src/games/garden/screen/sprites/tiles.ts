import type { Frame, Role, Sprite } from '../../../../engine/scene.ts';
import { TILE_SIZES } from '../geometry.ts';

export type Sprites = Record<string, Sprite>;

export const [SMALL, MEDIUM, LARGE] = [0, 1, 2];
/** A blank that hides what is behind it, where a space would let it show. */
export const OPAQUE = '\xa0';

export function drawn(role: Role, draw: (width: number, height: number, size: number) => Frame, ground?: Role): Sprite {
  return {
    role,
    ...(ground && { ground }),
    frames: TILE_SIZES.map(([width, height], size) => draw(width, height, size)),
  };
}

export function bold(sprite: Sprite): Sprite {
  return { ...sprite, bold: true };
}

/** Fills a tile with marks that start `shift` further along on each line. */
export function pattern(role: Role, marks: string, ground?: Role, shift = 2): Sprite {
  const line = (width: number, y: number): string => marks.repeat(width * shift).slice(y * shift, y * shift + width);
  return drawn(role, (width, height) => ({ rows: Array.from({ length: height }, (_, y) => line(width, y)) }), ground);
}

/** The same sprite under a name for each of some things. */
export function spritesFor<T>(things: readonly T[], make: (thing: T) => [name: string, sprite: Sprite][]): Sprites {
  return Object.fromEntries(things.flatMap(make));
}
