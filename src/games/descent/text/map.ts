import { EAST, SOUTH, WEST, cellAt, isTunnel, opens, type Cell } from '../../../caves/maze.ts';
import { KINDS } from '../content/kinds.ts';
import { chipsAt, lurkersAt, noteOn } from '../rules/queries/notes.ts';
import { isVisited, kindAt, nameOf } from '../rules/queries/places.ts';
import type { View } from '../rules/view.ts';

/** Three clues fit inside a place, and eight places in 80 columns. */
const INSIDE = 6;
const MARGIN = '   ';

function insideOf(view: View, cell: Cell): string {
  const { floor } = view;
  const letter = (slot: number): string => KINDS[floor.kinds[slot]!].letter;
  if (isVisited(floor, cell)) {
    const clues = chipsAt(view, cell).map(({ slot, reading }) => `${letter(slot)}${reading}`);
    const isUnread = floor.readings[cell]!.includes(null);
    return clues.join('') + (isUnread ? '~' : '') || (kindAt(floor, floor.slain, cell) ? 'x' : '');
  }
  const { hazard, suspects, footing } = noteOn(view, cell);
  const gems = floor.chests.includes(cell) ? '$' : floor.heaps.includes(cell) ? '*' : '';
  if (hazard) return KINDS[hazard.kind].letter.toUpperCase() + (hazard.isSure ? '' : '?') + gems;
  const letters = suspects.map(({ slot }) => letter(slot)).join('');
  return (
    (footing.endsWith('harm')
      ? `!${letters}`
      : footing.endsWith('safe')
        ? 'ok'
        : (lurkersAt(view, cell).length > 0 ? '?' : '') + letters) + gems
  );
}

function drawPlace(view: View, cell: Cell): string {
  const { floor } = view;
  const exits = floor.maze.exits[cell]!;
  const [west, east] = [opens(exits, WEST) ? '-' : ' ', opens(exits, EAST) ? '-' : ' '];
  const isCave = !isTunnel(exits);
  const inside = `${cell === floor.at ? '@' : ''}${insideOf(view, cell)}` || (isCave ? '' : '+');
  const before = Math.max(0, (INSIDE - inside.length + 1) >> 1);
  const [left, right] = isCave ? (isVisited(floor, cell) ? '[]' : '()') : [west, east];
  const middle = ((isCave ? ' ' : west).repeat(before) + inside).padEnd(INSIDE, isCave ? ' ' : east);
  // The player and three clues take the place of a wall.
  return `${left}${middle}${right}`.slice(-INSIDE - 2) + east;
}

/** The chart alone. */
export function drawChart(view: View): string[] {
  const { maze } = view.floor;
  const rows = Array.from({ length: maze.rows }, (_, row) =>
    Array.from({ length: maze.cols }, (__, col) => cellAt(maze, row, col)),
  );
  const under = (cells: Cell[], mark: (cell: Cell) => string): string =>
    MARGIN + cells.map((cell) => `    ${mark(cell)}    `).join('');
  const lines = rows.flatMap((cells, row) => [
    `${row + 1}`.padEnd(MARGIN.length) + cells.map((cell) => drawPlace(view, cell)).join(''),
    under(cells, (cell) => (opens(maze.exits[cell]!, SOUTH) ? '|' : ' ')),
  ]);
  return [under(rows[0]!, (cell) => nameOf(maze, cell)[0]!), ...lines.slice(0, -1)].map((line) => line.trimEnd());
}

export function map(view: View): string[] {
  const letters = view.floor.kinds.map((kind) => `${KINDS[kind].letter} ${kind} (${KINDS[kind].sense.name})`);
  return [
    ...drawChart(view),
    `@ you. ${letters.join(', ')}.`,
    '[ ] visited cave, with its clues above 0. ( ) unvisited, with what may be in it.',
    'A capital is there. ! in reach, ? may be in reach, ok safe, ~ unread,',
    'x slain, * gems, $ chest.',
  ];
}
