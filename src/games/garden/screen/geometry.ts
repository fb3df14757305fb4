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

/** In tiles of the board: where the spare seeds stand while they are chosen. The buttons are on the next row. */
export const SHED = { x: BOARD_WIDTH - 6, y: ROWS - 2, width: 6 } as const;

/** Positions are drawn in steps of about one character at the largest size. Finer ones would swell the run file. */
export const STEPS_A_SQUARE = 10;

/** Where a position on the lawn lies on the board, in those steps. */
export function stepsTo(x: number): number {
  // Adding 0 turns -0, which JSON cannot hold, into 0.
  return Math.round((x + HOUSE_WIDTH) * STEPS_A_SQUARE) + 0;
}

export function boardX(x: number): number {
  return stepsTo(x) / STEPS_A_SQUARE;
}
