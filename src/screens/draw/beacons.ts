import type { Beacons } from '../../engine/controls.ts';
import { clamp } from '../../engine/numbers.ts';
import type { Figure } from './board.ts';
import type { Box } from './box.ts';
import type { Viewport } from './viewport.ts';

/** A sign on the window's edge, and the tile that it points to. */
export interface Sign extends Figure {
  tile: [x: number, y: number];
}

export const SIGN_WIDTH = 2;
/** Of each kind, only the nearest are pointed to: more would be a fence round the map. */
const MOST_SIGNS = 6;

interface Far {
  column: number;
  row: number;
  /** How far outside the window its middle lies, in cells. West and north are below zero. */
  across: number;
  down: number;
  distance: number;
}

/** One pass that keeps a short list, since a large maze has thousands of exits and this runs at every key. */
function nearestOutside(cells: Iterable<number>, viewport: Viewport, box: Box): Far[] {
  const { tileWidth, tileHeight, columns } = viewport;
  const nearest: Far[] = [];
  for (const cell of cells) {
    const column = cell % columns.of;
    const row = (cell - column) / columns.of;
    const x = viewport.left + column * tileWidth + (tileWidth >> 1);
    const y = viewport.top + row * tileHeight + (tileHeight >> 1);
    const across = x - clamp(x, box.x, box.x + box.width - 1);
    const down = y - clamp(y, box.y, box.y + box.height - 1);
    const distance = Math.abs(across) / tileWidth + Math.abs(down) / tileHeight;
    if (distance === 0 || distance >= (nearest[MOST_SIGNS - 1]?.distance ?? Infinity)) continue;
    const place = nearest.findIndex((other) => other.distance > distance);
    nearest.splice(place < 0 ? nearest.length : place, 0, { column, row, across, down, distance });
    nearest.length = Math.min(nearest.length, MOST_SIGNS);
  }
  return nearest;
}

function directionOf({ across, down }: Far, { tileWidth, tileHeight }: Viewport): string {
  if (Math.abs(across) / tileWidth > Math.abs(down) / tileHeight) return across < 0 ? 'west' : 'east';
  return down < 0 ? 'north' : 'south';
}

/** Where two would overlap, the earlier stays. */
export function signsFor(beacons: readonly Beacons[], viewport: Viewport, box: Box): Sign[] {
  const signs: Sign[] = [];
  for (const { cells, text, role } of beacons) {
    for (const far of nearestOutside(cells, viewport, box)) {
      const x = clamp(viewport.xOf(far.column) + (viewport.tileWidth >> 1), box.x, box.x + box.width - SIGN_WIDTH);
      const y = clamp(viewport.yOf(far.row) + (viewport.tileHeight >> 1), box.y, box.y + box.height - 1);
      if (signs.some((sign) => sign.y === y && Math.abs(sign.x - x) <= SIGN_WIDTH)) continue;
      signs.push({ look: `toward-${directionOf(far, viewport)}:${role}=${text}`, x, y, tile: [far.column, far.row] });
    }
  }
  return signs;
}
