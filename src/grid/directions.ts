/** Clockwise. Wherever directions tie, the earlier one here wins. */
export const DIRECTIONS = ['north', 'east', 'south', 'west'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export interface Point {
  x: number;
  y: number;
}

export const STEP: Readonly<Record<Direction, Point>> = {
  north: { x: 0, y: -1 },
  east: { x: 1, y: 0 },
  south: { x: 0, y: 1 },
  west: { x: -1, y: 0 },
};

export function isDirection(word: string | undefined): word is Direction {
  return DIRECTIONS.includes(word as Direction);
}

/** Reads a direction as a person types it: the word or its first letter, in lower case. */
export function readDirection(word: string | undefined): Direction | undefined {
  return DIRECTIONS.find((direction) => direction === word || direction[0] === word);
}

/** Turns `n`, `north`, `go n` and `move n` into `move north`. */
export function readMove(line: string): string | undefined {
  const direction = readDirection(line.replace(/^(go|move|walk) /, ''));
  return direction && `move ${direction}`;
}

/** "2 north, 3 east" */
export function bearing(dx: number, dy: number): string {
  const parts: string[] = [];
  if (dy !== 0) parts.push(`${Math.abs(dy)} ${dy < 0 ? 'north' : 'south'}`);
  if (dx !== 0) parts.push(`${Math.abs(dx)} ${dx < 0 ? 'west' : 'east'}`);
  return parts.length > 0 ? parts.join(', ') : 'here';
}
