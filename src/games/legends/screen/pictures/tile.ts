// How a picture of the map is laid on a tile of each size.
import { pixelArt } from '../../../../caves/screen/painting.ts';
import type { Frame, Role, Sprite } from '../../../../engine/scene.ts';
import { paletteOf, widthIn } from './likeness.ts';

export const SIZES: [number, number][] = [
  [3, 1],
  [5, 1],
  [7, 2],
  [10, 3],
  [14, 4],
];

/** The pictures of a sheet stand side by side, parted by colons. It must be ASCII, which the bundler leaves as it is. */
function picturesOf(sheet: string): string[][] {
  const rows = sheet
    .split('\n')
    .slice(1, -1)
    .map((row) => row.split(':'));
  return rows[0]!.slice(0, -1).map((_, at) => rows.map((row) => row[at]!));
}

/** From a sheet of one picture for the low tiles, and one for each of the others. */
export function drawn(sheet: string): Frame[] {
  const pictures = picturesOf(sheet);
  return SIZES.map(([width, height], size) => {
    const rows = pictures[Math.max(0, size - 1)]!.slice(0, height);
    return { rows, x: (width - widthIn(rows)) >> 1 };
  });
}

/** A pattern repeated over the whole tile, each row shifted against the last. */
export function covered(pattern: string): Frame[] {
  return SIZES.map(([width, height]) => ({
    rows: Array.from({ length: height }, (_, row) => pattern.repeat(width).slice(row, row + width)),
  }));
}

/** From a sheet of pixels for the three larger sizes. The low tiles have too few, and take a drawing in paint. */
export function painted(role: Role, frames: Frame[], sheet: string, low: Frame[] = frames): Sprite {
  const pictures = picturesOf(sheet);
  const rich = SIZES.map(([, height], size) =>
    height === 1 ? low[size]! : pixelArt(pictures[size - 2]!.slice(0, 2 * height)),
  );
  return { role, frames, rich, palette: paletteOf(pictures.flat()) };
}

/** Paint alone, of a size and at a place in pixels. */
export function daub(
  place: (width: number, height: number) => [x: number, y: number, across: number, down: number],
): Sprite {
  const rich = SIZES.map(([width, height]): Frame => {
    const [x, y, across, down] = place(width, 2 * height);
    return across > 0 ? { rows: ['#'], x: 2 * x, y, pixel: [2 * across, down] } : { rows: [] };
  });
  return { role: 'pasture', frames: [], rich };
}

/** Text in the middle of a tile's lowest row, where a building has its wall. */
export function lettered(text: string, lift = 0): Frame[] {
  return SIZES.map(([width, height]) => ({
    rows: [text],
    x: (width - text.length) >> 1,
    y: Math.max(0, height - 1 - lift),
  }));
}
