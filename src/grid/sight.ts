/** The four quarters of the view, each as the step of one row outward and the step of one column across. */
const QUARTERS = [
  [0, -1, 1, 0],
  [1, 0, 0, 1],
  [0, 1, 1, 0],
  [-1, 0, 0, 1],
] as const;

/**
 * Calls `see` for each square in view within a round `radius`, some more than once. A clear square is seen when the line
 * between the two centres is clear, so of two clear squares each sees the other or neither does. An opaque square is
 * seen when any of it is, which leaves no gaps in walls. `isOpaque` must answer for squares off the map too.
 */
export function fieldOfView(
  x: number,
  y: number,
  radius: number,
  isOpaque: (x: number, y: number) => boolean,
  see: (x: number, y: number) => void,
): void {
  see(x, y);
  for (const [outX, outY, acrossX, acrossY] of QUARTERS) {
    // Slopes are kept as fractions of whole numbers: rounding would break the symmetry.
    const scan = (row: number, fromTop: number, fromBottom: number, toTop: number, toBottom: number): void => {
      if (row > radius) return;
      const first = Math.floor((2 * row * fromTop + fromBottom) / (2 * fromBottom));
      const last = Math.ceil((2 * row * toTop - toBottom) / (2 * toBottom));
      let wasOpaque: boolean | undefined;
      for (let column = first; column <= last; column++) {
        const atX = x + row * outX + column * acrossX;
        const atY = y + row * outY + column * acrossY;
        const opaque = isOpaque(atX, atY);
        const showsCentre = column * fromBottom >= row * fromTop && column * toBottom <= row * toTop;
        if ((opaque || showsCentre) && row * row + column * column <= radius * (radius + 1)) see(atX, atY);
        if (wasOpaque === true && !opaque) {
          fromTop = 2 * column - 1;
          fromBottom = 2 * row;
        }
        if (wasOpaque === false && opaque) scan(row + 1, fromTop, fromBottom, 2 * column - 1, 2 * row);
        wasOpaque = opaque;
      }
      if (wasOpaque === false) scan(row + 1, fromTop, fromBottom, toTop, toBottom);
    };
    scan(1, -1, 1, 1, 1);
  }
}
