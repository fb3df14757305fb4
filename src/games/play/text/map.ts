import { gemCount } from '../content/presets.ts';
import {
  beside,
  exitNames,
  isTunnel,
  opens,
  positionOf,
  reverse,
  treasureAt,
  type Shape,
} from '../rules/queries/maze.ts';
import type { Dungeon } from '../rules/state.ts';
import type { View } from '../rules/view.ts';

interface Window {
  top: number;
  left: number;
  rows: number;
  cols: number;
}

/** Each place is five characters: its kind on the outside and three marks within. */
function drawn(
  shape: Shape,
  { top, left, rows, cols }: Window,
  exitsAt: (cell: number) => number,
  marksAt: (cell: number) => string,
): string[] {
  const isJoined = (cell: number, direction: number): boolean =>
    opens(exitsAt(cell), direction) || opens(exitsAt(beside(shape, cell, direction)), reverse(direction));
  const lines = [`    ${Array.from({ length: cols }, (_, col) => `${left + col}`.padStart(4).padEnd(6)).join('')}`];
  for (let row = top; row < top + rows; row++) {
    const cells = Array.from({ length: cols }, (_, col) => row * shape.cols + left + col);
    const uprights = (direction: number): string =>
      `    ${cells.map((cell) => (isJoined(cell, direction) ? '   |  ' : '      ')).join('')}`;
    const places = cells.map((cell) => {
      const exits = exitsAt(cell);
      const marks = marksAt(cell);
      const way = (direction: number): string => (isJoined(cell, direction) ? '-' : ' ');
      if (exits && !isTunnel(exits)) return `[${marks}]${way(1)}`;
      const bare = `${way(3)}${exits ? '+' : ' '}${way(1)}`;
      return `${way(3)}${[...marks].map((mark, at) => (mark === ' ' ? bare[at] : mark)).join('')}${way(1).repeat(2)}`;
    });
    if (row === top) lines.push(uprights(0));
    lines.push(`${`${row}`.padStart(3)} ${isJoined(cells[0]!, 3) ? '-' : ' '}${places.join('')}`, uprights(2));
  }
  return lines.map((line) => line.trimEnd());
}

const KEY = '[ ] cave, + tunnel, > arrows, * gems';

/** The whole dungeon, secrets and all. */
export function drawingOf(dungeon: Dungeon, seed: string): string[] {
  const { rows, cols, wrapped, start, end, fair, exits, arrows, gems, lairs } = dungeon;
  const marks = (cell: number): string =>
    `${arrows[cell] ? '>' : ' '}${cell === start ? 'S' : cell === end ? 'E' : lairs[cell] ? 'M' : ' '}${gems[cell] ? '*' : ' '}`;
  return [
    `${rows}x${cols}${wrapped ? ' wrapped' : ''}, seed ${seed}, ${fair ? 'fair' : 'needs luck'}`,
    ...drawn(dungeon, { top: 0, left: 0, rows, cols }, (cell) => exits[cell] ?? 0, marks),
    `${KEY}, S start, E end (with a monster), M monster`,
  ];
}

export function chartOf(dungeon: Dungeon, seed: string): object {
  const { rows, cols, wrapped, fair, start, end } = dungeon;
  const locations = dungeon.exits.map((exits, cell) => ({
    ...positionOf(dungeon, cell),
    exits: exitNames(exits),
    arrows: dungeon.arrows[cell],
    monster: dungeon.lairs[cell] === 1,
    treasure: treasureAt(dungeon, cell),
  }));
  return {
    rows,
    cols,
    wrapped,
    seed,
    fair,
    start: positionOf(dungeon, start),
    end: positionOf(dungeon, end),
    locations,
  };
}

const WINDOW = { rows: 11, cols: 12 };

/** What the player has seen, in a window around them that fits 80 columns. */
export function knownDrawing(view: View): string[] {
  const { options, places } = view;
  const at = positionOf(options, view.at);
  const [rows, cols] = [Math.min(options.rows, WINDOW.rows), Math.min(options.cols, WINDOW.cols)];
  const from = (centre: number, size: number, side: number): number =>
    Math.max(0, Math.min(side - size, centre - (size >> 1)));
  const exitsAt = (cell: number): number => places[cell]?.exits ?? 0;
  const marks = (cell: number): string => {
    const place = places[cell];
    const isNext = [0, 1, 2, 3].some((direction) =>
      opens(exitsAt(beside(options, cell, direction)), reverse(direction)),
    );
    if (!place) return cell === view.daylight ? 'OUT' : isNext ? ' ? ' : '   ';
    const middle =
      cell === view.at
        ? '@'
        : { none: { none: ' ', faint: '.', strong: '%' }[place.smell], healthy: 'M', wounded: 'm', dead: 'x' }[
            place.monster
          ];
    return `${place.arrows > 0 ? '>' : ' '}${middle}${gemCount(place.treasure) > 0 ? '*' : ' '}`;
  };
  return [
    ...drawn(
      options,
      { top: from(at.row, rows, options.rows), left: from(at.col, cols, options.cols), rows, cols },
      exitsAt,
      marks,
    ),
    `@ you, ${KEY}, ? unvisited`,
    '. faint smell, % strong smell, m wounded monster, x dead monster',
  ];
}
