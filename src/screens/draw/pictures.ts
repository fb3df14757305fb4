// The pictures of a scene that are not on its board.
import type { Actor, Art, Look } from '../../engine/scene.ts';
import { boxOf, clip, type Box } from './box.ts';
import type { Canvas } from './canvas.ts';
import { Sprites, tilesetOf, type Picture } from './sprites.ts';

/** A poster may lose a row or two, above and below, sooner than be drawn much smaller. */
const LEAST_SHOWN = 0.75;

export interface Portrait {
  picture: Picture;
  /** Of its tile. */
  width: number;
}

/** The largest form of a portrait that fits so many columns and rows. A look may have none at the smaller sizes. */
export function fittingPortrait(
  canvas: Canvas,
  art: Art,
  look: Look,
  columns: number,
  rows: number,
): Portrait | undefined {
  const tileset = tilesetOf(art, 'portraits');
  for (let size = look ? tileset.sizes.length - 1 : -1; size >= 0; size--) {
    const [width] = tileset.sizes[size]!;
    if (width > columns) continue;
    const picture = Sprites.of(tileset, size, canvas).pictureOf(look);
    if (picture.cells.length > 0 && picture.bounds.height <= rows) return { picture, width };
  }
  return undefined;
}

export function drawPortrait(canvas: Canvas, { picture, width }: Portrait, box: Box): void {
  canvas.stamp(picture.cells, box.x + ((box.width - width) >> 1), box.y + box.height - picture.bounds.height, box);
}

export function drawPoster(canvas: Canvas, art: Art, actors: readonly Actor[], box: Box): void {
  const tileset = tilesetOf(art, 'posters');
  const size = Math.max(
    0,
    tileset.sizes.findLastIndex(([across, down]) => across <= box.width && down * LEAST_SHOWN <= box.height),
  );
  const [width, height] = tileset.sizes[size]!;
  const left = box.x + ((box.width - width) >> 1);
  const top = box.y + ((box.height - height) >> 1);
  const sprites = Sprites.of(tileset, size, canvas);
  const stage = clip(boxOf(left, top, width, height), box);
  canvas.fill(box, 'shadow');
  for (const [x, y, look] of actors) {
    canvas.stamp(sprites.pictureOf(look).cells, left + Math.round(x * width), top + Math.round(y * height), stage);
  }
}
