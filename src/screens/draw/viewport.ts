import type { Extent } from '../../engine/controls.ts';
import type { Board } from '../../engine/scene.ts';
import type { Box } from './box.ts';

/** In tiles. No game's overlay has a sprite that reaches further. */
const NEAR = 8;

/** Where the board starts along one side of the window. It depends on the scene alone, so seeking shows the same. */
function origin(tiles: number, tile: number, room: number, focus: number, isCentred: boolean): number {
  const centred = Math.floor((room - tile) / 2) - Math.round(focus * tile);
  if (isCentred) return centred;
  const spare = room - tiles * tile;
  return spare >= 0 ? Math.floor(spare / 2) : Math.min(0, Math.max(spare, centred));
}

/** The tiles of an extent that lie between two distances from the board's start. */
function between({ from, to, of }: Extent, tile: number, start: number, end: number): Extent {
  return { from: Math.max(from, Math.floor(start / tile)), to: Math.min(to, Math.ceil(end / tile)), of };
}

/** Where a board's tiles lie on the canvas. Only those in the window are drawn, so cost does not grow with the map. */
export class Viewport {
  readonly tileWidth: number;
  readonly tileHeight: number;
  /** The board's north-west corner, which may be off the canvas. */
  readonly left: number;
  readonly top: number;
  /** The tiles in the window. */
  readonly columns: Extent;
  readonly rows: Extent;
  readonly window: Box;

  constructor(board: Board, window: Box, tile: readonly [number, number], focus: readonly [number, number]) {
    const { width, height, centred = false } = board;
    this.window = window;
    this.tileWidth = tile[0];
    this.tileHeight = tile[1];
    this.left = window.x + origin(width, this.tileWidth, window.width, focus[0], centred);
    this.top = window.y + origin(height, this.tileHeight, window.height, focus[1], centred);
    this.columns = { from: 0, to: width, of: width };
    this.rows = { from: 0, to: height, of: height };
    ({ columns: this.columns, rows: this.rows } = this.tilesNear(window, 0, 0));
  }

  /** The focus that would give this very window. Near the board's edges, many do. */
  get centre(): [x: number, y: number] {
    const { window, tileWidth, tileHeight } = this;
    return [
      (window.x + Math.floor((window.width - tileWidth) / 2) - this.left) / tileWidth,
      (window.y + Math.floor((window.height - tileHeight) / 2) - this.top) / tileHeight,
    ];
  }

  xOf(column: number): number {
    return this.left + Math.round(column * this.tileWidth);
  }

  yOf(row: number): number {
    return this.top + Math.round(row * this.tileHeight);
  }

  /** Whether a tile is in the window, or so near that its sprite may reach in. */
  isNear(column: number, row: number): boolean {
    const isWithin = (index: number, { from, to }: Extent): boolean => index >= from - NEAR && index < to + NEAR;
    return isWithin(column, this.columns) && isWithin(row, this.rows);
  }

  /** The tiles in the window that come within so many cells of a box. */
  tilesNear(box: Box, across: number, down: number): { columns: Extent; rows: Extent } {
    const x = box.x - this.left;
    const y = box.y - this.top;
    return {
      columns: between(this.columns, this.tileWidth, x - across, x + box.width + across),
      rows: between(this.rows, this.tileHeight, y - down, y + box.height + down),
    };
  }

  /** The column and row of the tile at a place on the canvas, if there is one. */
  tileAt(x: number, y: number): [column: number, row: number] | undefined {
    const column = Math.floor((x - this.left) / this.tileWidth);
    const row = Math.floor((y - this.top) / this.tileHeight);
    return column >= 0 && row >= 0 && column < this.columns.of && row < this.rows.of ? [column, row] : undefined;
  }
}
