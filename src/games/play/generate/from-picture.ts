import { dig } from '../../../caves/carve.ts';
import { EAST, NO_EXITS, SOUTH, cellCount, positionOf, type Cell } from '../../../caves/maze.ts';
import { packedGem } from '../rules/queries/loot.ts';
import type { Dungeon } from '../rules/view.ts';

/**
 * A dungeon from a picture. Places stand on even rows and columns, joined by `-` and `|`; one past the last column or
 * row wraps round. S is the start, E the end, M a monster, a digit arrows, * a ruby and a diamond, and o nothing.
 */
export function fromPicture(picture: readonly string[]): Dungeon {
  const width = Math.max(...picture.map((line) => line.length));
  const wrapped = width % 2 === 0 || picture.length % 2 === 0;
  const shape = { rows: Math.ceil(picture.length / 2), cols: Math.ceil(width / 2), wrapped };
  const markAt = (cell: Cell, down = 0, across = 0): string => {
    const { row, col } = positionOf(shape, cell);
    return picture[row * 2 + down]?.[col * 2 + across] ?? ' ';
  };
  const marks = Array.from({ length: cellCount(shape) }, (_, cell) => markAt(cell));
  const dungeon: Dungeon = {
    ...shape,
    start: marks.indexOf('S'),
    end: marks.indexOf('E'),
    fair: false,
    exits: marks.map(() => NO_EXITS),
    arrows: marks.map((mark) => Number(mark) || 0),
    gems: marks.map((mark) => (mark === '*' ? packedGem('ruby') + packedGem('diamond') : 0)),
    lairs: marks.map((mark) => (mark === 'M' || mark === 'E' ? 1 : 0)),
  };
  for (const cell of marks.keys()) {
    if (markAt(cell, 0, 1) === '-') dig(dungeon, cell, EAST);
    if (markAt(cell, 1, 0) === '|') dig(dungeon, cell, SOUTH);
  }
  return dungeon;
}
