import { BODY_LENGTH } from '../../content/zombies.ts';
import type { Lawn, Square, Zombie } from '../view.ts';

/** `top` and `bottom` are the first and last rows. `left` and `right` are edges, and may lie inside a square. */
export interface Area {
  top: number;
  bottom: number;
  left: number;
  right: number;
}

/** A square, and so many rows and columns to each side of it. */
export function areaAround({ row, col }: Square, rows: number, cols: number): Area {
  return { top: row - rows, bottom: row + rows, left: col - cols, right: col + cols + 1 };
}

/** Any part of a zombie counts, so that a blast which seems to touch one does. */
export function covers({ top, bottom, left, right }: Area, { row, x }: Zombie): boolean {
  if (row < top || row > bottom) return false;
  return x < right && x + BODY_LENGTH > left;
}

export function zombieOn({ zombies }: Lawn, square: Square): Zombie | undefined {
  const area = areaAround(square, 0, 0);
  return zombies.find((zombie) => covers(area, zombie));
}

export function hasSunOn({ tokens }: Lawn, { row, col }: Square): boolean {
  return tokens.some((token) => token.row === row && token.col === col);
}
