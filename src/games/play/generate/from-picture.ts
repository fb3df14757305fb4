import { beside, reverse } from '../rules/queries/maze.ts';
import type { Dungeon } from '../rules/state.ts';

/**
 * A dungeon from a picture. Places stand on even rows and columns, joined by `-` and `|`; one past the last column or
 * row wraps round. S is the start, E the end, M a monster, a digit arrows, * a ruby and a diamond, and o nothing.
 */
export function sketch(picture: readonly string[]): Dungeon {
  const width = Math.max(...picture.map((line) => line.length));
  const rows = Math.ceil(picture.length / 2);
  const cols = Math.ceil(width / 2);
  const marks = Array.from(
    { length: rows * cols },
    (_, cell) => picture[Math.floor(cell / cols) * 2]![(cell % cols) * 2] ?? ' ',
  );
  const dungeon: Dungeon = {
    rows,
    cols,
    wrapped: width % 2 === 0 || picture.length % 2 === 0,
    start: marks.indexOf('S'),
    end: marks.indexOf('E'),
    fair: false,
    exits: marks.map(() => 0),
    arrows: marks.map((mark) => Number(mark) || 0),
    gems: marks.map((mark) => (mark === '*' ? 0x11 : 0)),
    lairs: marks.map((mark) => Number(mark === 'M' || mark === 'E')),
  };
  marks.forEach((_, cell) => {
    const [y, x] = [Math.floor(cell / cols) * 2, (cell % cols) * 2];
    for (const direction of [...(picture[y]![x + 1] === '-' ? [1] : []), ...(picture[y + 1]?.[x] === '|' ? [2] : [])]) {
      dungeon.exits[cell]! |= 1 << direction;
      dungeon.exits[beside(dungeon, cell, direction)]! |= 1 << reverse(direction);
    }
  });
  return dungeon;
}
