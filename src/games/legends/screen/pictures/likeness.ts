import { pixelArt } from '../../../../caves/screen/painting.ts';
import type { Frame, Role, Sprite } from '../../../../engine/scene.ts';

/** A figure in square pixels. */
export interface Likeness {
  /** The colour of the pixel `#`, and of the drawing that stands in where a terminal cannot paint. */
  role: Role;
  /** The colour of the pixel `+`. */
  shade?: Role;
  pixels: readonly string[];
}

const PALETTE: Readonly<Record<string, Role>> = {
  ...{ k: 'shadow', o: 'bone', r: 'blood', y: 'amber', f: 'fire', g: 'glow', s: 'skin', w: 'ledge', t: 'tunnel' },
  ...{ d: 'dust', i: 'steel', c: 'cloak', b: 'belly', h: 'hide', a: 'diamond', n: 'snow', u: 'roof', x: 'crag' },
  ...{ m: 'canopy', l: 'leaf', v: 'lake', p: 'cave' },
};

/** Each run file stores the art, so a sprite carries only the colours that it uses. */
export function paletteOf(pixels: readonly string[], shade?: Role): Sprite['palette'] {
  const colours = Object.entries({ ...PALETTE, ...(shade && { '+': shade }) });
  return Object.fromEntries(colours.filter(([pixel]) => pixels.some((row) => row.includes(pixel))));
}

export const widthIn = (rows: readonly string[]): number => Math.max(...rows.map((row) => row.length));

/** Where a figure stands: the column of its middle and the row under its feet, with pixels of so many columns. */
export interface Footing {
  column: number;
  row: number;
  scale: number;
}

export function paintingAt(pixels: readonly string[], { column, row, scale }: Footing): Frame {
  const left = column - ((widthIn(pixels) * scale) >> 1);
  return { ...pixelArt(pixels, 0, 0, scale), x: 2 * left, y: 2 * row - pixels.length * scale };
}

/** A drawing is a raw string that begins and ends with a line break. */
export function drawingAt(drawing: string, { column, row }: Footing): Frame {
  const rows = drawing.split('\n').slice(1, -1);
  return { rows, x: column - (widthIn(rows) >> 1), y: row - rows.length };
}

/** One figure at each tile size. The drawings are a small and a large one. */
export function figure(likeness: Likeness, drawings: readonly string[], footings: readonly Footing[]): Sprite {
  const { role, shade, pixels } = likeness;
  return {
    role,
    frames: footings.map((footing) => drawingAt(drawings.at(footing.scale > 1 ? -1 : 0)!, footing)),
    rich: footings.map((footing) => paintingAt(pixels, footing)),
    palette: paletteOf(pixels, shade),
  };
}
