// The sizes at which a maze is drawn, and the means to draw a sprite at all of them.
import type { Actor, Frame, Look, Role, Sprite } from '../../engine/scene.ts';
import { NORTH, SOUTH, positionOf, type Cell, type Shape, type Way } from '../maze.ts';

/** A stretch in quarters of a cell, the last left out. */
export type Span = readonly [from: number, to: number];

export interface Tile {
  width: number;
  height: number;
  /** The cells left bare beside and above a room in line art. */
  margin: readonly [left: number, top: number];
  /** In a painting: a cave's floor across and down, a passage that runs east and west, and one that runs north and south. */
  cave: readonly [across: Span, down: Span];
  lane: Span;
  shaft: Span;
  /** There is room for a rim round the floor, and for figures of more than one row. */
  isGrand?: boolean;
}

/** The smallest fits 6x8 at 80x24. At 160x48 there is one each for 8x10, 6x8 and 5x6. */
// prettier-ignore
export const TILES: readonly Tile[] = [
  { width: 7, height: 3, margin: [0, 0], cave: [[1, 13], [1, 5]], lane: [2, 4], shaft: [5, 9] },
  { width: 9, height: 3, margin: [1, 0], cave: [[2, 16], [1, 5]], lane: [2, 4], shaft: [7, 11] },
  { width: 11, height: 4, margin: [1, 0], cave: [[2, 20], [1, 7]], lane: [2, 4], shaft: [8, 14] },
  { width: 11, height: 5, margin: [1, 1], cave: [[2, 20], [1, 9]], lane: [4, 6], shaft: [8, 14] },
  { width: 15, height: 6, margin: [2, 1], cave: [[3, 27], [2, 10]], lane: [4, 6], shaft: [12, 18], isGrand: true },
  { width: 19, height: 7, margin: [3, 1], cave: [[4, 34], [2, 12]], lane: [6, 10], shaft: [16, 22], isGrand: true },
];

export const isRoomy = ({ width }: Tile): boolean => width >= 11;
export const isUpright = (way: Way): boolean => way === NORTH || way === SOUTH;
export const initialOf = (way: Way): string => 'nesw'[way]!;

/** The middle column or row of so many. It is where the terminal's cursor rests. */
export const middleOf = (length: number): number => (length - 1) >> 1;

export const NOTHING: Frame = { rows: [] };

type Drawing = (tile: Tile) => Frame;

export function drawn(role: Role, plain: Drawing | undefined, rich?: Drawing): Sprite {
  return { role, frames: plain ? TILES.map(plain) : [], ...(rich && { rich: TILES.map(rich) }) };
}

export const bold = (sprite: Sprite): Sprite => ({ ...sprite, bold: true });

/** Text around the middle of the tile, moved by some columns and rows. */
export function centred({ width, height }: Tile, text: string, across = 0, down = 0): Frame {
  return { rows: [text], x: middleOf(width) - (text.length >> 1) + across, y: middleOf(height) + down };
}

export function word(role: Role, text: string, roomy = text): Sprite {
  return bold(drawn(role, (tile) => centred(tile, isRoomy(tile) ? roomy : text)));
}

export function actorAt(shape: Shape, cell: Cell, look: Look): Actor {
  const { row, col } = positionOf(shape, cell);
  return [col, row, look];
}
