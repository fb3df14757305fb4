import { COLS } from '../../content/lawn.ts';
import { PLANTS, type PlantKind } from '../../content/plants.ts';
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

/** A mine's blast reaches this far into the next square, for whoever is on the heels of the first. */
const TRAP_OVERREACH = 0.5;

/** What a plant acts on from a square. For one that shoots or lobs, that is only the square: it needs sight for more. */
export function reachOf(kind: PlantKind, square: Square): Area {
  const { behaviour } = PLANTS[kind];
  const own = areaAround(square, 0, 0);
  switch (behaviour.type) {
    case 'explode':
      return areaAround(square, behaviour.rows, behaviour.cols);
    case 'trap':
      return { ...own, right: own.right + TRAP_OVERREACH };
    case 'swallow':
      return { ...own, right: own.right + behaviour.reach };
    case 'shine':
      return areaAround(square, behaviour.rows, COLS + 1);
    case 'push':
      return areaAround(square, 0, COLS + 1);
    default:
      return own;
  }
}

/** The foremost few of the zombies that an area touches. */
export function foremostIn({ zombies }: Lawn, area: Area, most: number, isHit: (zombie: Zombie) => boolean): Zombie[] {
  const touched = zombies.filter((zombie) => covers(area, zombie) && isHit(zombie));
  return touched.sort((first, second) => first.x - second.x).slice(0, most);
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
