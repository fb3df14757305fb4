import { STEP, type Point } from './directions.ts';

/** A quarter of the view: the step of one row outward, and the step of one column across. */
interface Quarter {
  out: Point;
  across: Point;
}

const QUARTERS: readonly Quarter[] = [
  { out: STEP.north, across: STEP.east },
  { out: STEP.east, across: STEP.south },
  { out: STEP.south, across: STEP.east },
  { out: STEP.west, across: STEP.south },
];

/** A line from the eye, so many columns across in so many rows. Dividing them would round, and break the symmetry. */
interface Slope {
  columns: number;
  rows: number;
}

const FIRST_DIAGONAL: Slope = { columns: -1, rows: 1 };
const LAST_DIAGONAL: Slope = { columns: 1, rows: 1 };

/** The line through the middle of the side that a square shares with the one before it, half a column back. */
const edgeBefore = (row: number, column: number): Slope => ({ columns: 2 * column - 1, rows: 2 * row });

/** The column in which a line crosses a row. One that runs between two squares counts for the one inside the beam. */
const firstColumn = (row: number, { columns, rows }: Slope): number =>
  Math.floor((2 * row * columns + rows) / (2 * rows));
const lastColumn = (row: number, { columns, rows }: Slope): number =>
  Math.ceil((2 * row * columns - rows) / (2 * rows));

function isCentreBetween(row: number, column: number, from: Slope, to: Slope): boolean {
  return column * from.rows >= row * from.columns && column * to.rows <= row * to.columns;
}

/**
 * Calls `see` for each square in view within a round `radius`, some more than once. A clear square is seen when the line
 * between the two centres is clear, so of two clear squares each sees the other or neither does. An opaque square is
 * seen when any of it is, which leaves no gaps in walls. `isOpaque` must answer for squares off the map too.
 *
 * This is symmetric shadowcasting. Each quarter starts as one beam between two diagonals, which is followed outward a
 * row at a time. Opaque squares split it, and each run of clear ones goes on as a narrower beam. So nothing in shadow is
 * looked at, where a line drawn to every square would cross the near ones again and again.
 */
export function fieldOfView(
  x: number,
  y: number,
  radius: number,
  isOpaque: (x: number, y: number) => boolean,
  see: (x: number, y: number) => void,
): void {
  // About half a square more than the radius, or one square would stick out at each point of the compass.
  const reachSquared = radius * (radius + 1);

  function follow(quarter: Quarter, row: number, from: Slope, to: Slope): void {
    if (row > radius) return;
    const { out, across } = quarter;
    const last = lastColumn(row, to);
    let runFrom = from;
    let wasOpaque: boolean | undefined;
    for (let column = firstColumn(row, from); column <= last; column++) {
      const atX = x + row * out.x + column * across.x;
      const atY = y + row * out.y + column * across.y;
      const opaque = isOpaque(atX, atY);
      const isLit = opaque || isCentreBetween(row, column, runFrom, to);
      const isInReach = row * row + column * column <= reachSquared;
      if (isLit && isInReach) see(atX, atY);

      const startsRun = wasOpaque === true && !opaque;
      const endsRun = wasOpaque === false && opaque;
      if (startsRun) runFrom = edgeBefore(row, column);
      if (endsRun) follow(quarter, row + 1, runFrom, edgeBefore(row, column));
      wasOpaque = opaque;
    }
    if (wasOpaque === false) follow(quarter, row + 1, runFrom, to);
  }

  see(x, y);
  for (const quarter of QUARTERS) follow(quarter, 1, FIRST_DIAGONAL, LAST_DIAGONAL);
}
