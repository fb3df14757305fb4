import { COLS, ROWS } from '../content/lawn.ts';

/** In tiles. The board is the house, the lawn and the street, so column 0 of the lawn is its second tile. */
export const HOUSE_WIDTH = 1;
const STREET_WIDTH = 1;
export const BOARD_WIDTH = HOUSE_WIDTH + COLS + STREET_WIDTH;
export const CENTRE = { x: (BOARD_WIDTH - 1) / 2, y: (ROWS - 1) / 2 } as const;

/** In characters: small, medium and large. */
export const TILE_SIZES: [width: number, height: number][] = [
  [5, 3],
  [8, 5],
  [11, 7],
];
