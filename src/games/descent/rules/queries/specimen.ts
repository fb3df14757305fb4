// A small floor with one kind laid bare on it, to teach that kind. It is drawn as any floor is, so it cannot be wrong.
import { dig } from '../../../../caves/carve.ts';
import { EAST, NO_EXITS, SOUTH, type Cell } from '../../../../caves/maze.ts';
import { KINDS, type KindId } from '../../content/kinds.ts';
import type { KnownFloor, View } from '../view.ts';
import { readingsAt } from './fields.ts';
import { sizeOf } from './masks.ts';
import { groundOf } from './places.ts';

/** Most kinds lie in the middle cave. The dead end is for a hoarder, and for the second twin. */
// prettier-ignore
const PICTURE = [
  '+-+-+-+-+-+',
  '|   |   | |',
  '+-+-M-+-+ +',
  '  |   |   |',
  '+-+-D +-+-+',
];
const COLS = 6;
const placeOf = (mark: string): Cell => {
  const line = PICTURE.findIndex((row) => row.includes(mark));
  return (line * COLS + PICTURE[line]!.indexOf(mark)) / 2;
};

function specimenMaze(): KnownFloor['maze'] {
  const rows = (PICTURE.length + 1) / 2;
  const maze = { rows, cols: COLS, wrapped: false as const, exits: Array<number>(rows * COLS).fill(NO_EXITS) };
  maze.exits.forEach((_, cell) => {
    const [line, at] = [2 * Math.floor(cell / COLS), 2 * (cell % COLS)];
    if (PICTURE[line]![at + 1] === '-') dig(maze, cell, EAST);
    if (PICTURE[line + 1]?.[at] === '|') dig(maze, cell, SOUTH);
  });
  return maze;
}

/** Every place out of its reach has been visited, and nobody stands on it. */
export function specimenOf(view: View, kind: KindId): View {
  const { onlyInDeadEnds, apart } = KINDS[kind];
  const lairs = apart ? ['M', 'D'] : onlyInDeadEnds ? ['D'] : ['M'];
  const floor: KnownFloor = {
    ...view.floor,
    ...{ maze: specimenMaze(), kinds: [kind], vows: [], at: -1, readings: {}, wounds: {}, heaps: [], chests: [] },
    ...{ ruledOut: [0], slain: [0], markedIn: [0], markedOut: [0], lastShot: null, mistake: null },
  };
  const ground = groundOf(floor);
  const living = ground.chart.setOf(lairs.map(placeOf));
  const senses = { isHushed: false, isExact: false, seesThroughSmoke: false };
  for (const cell of ground.chart.places) {
    if ((ground.fields[0]!.threats[cell]! & living) === 0)
      floor.readings[cell] = readingsAt(ground, [living], cell, senses);
  }
  return { ...view, relics: [], floor: { ...floor, seen: [living], left: [sizeOf(living)] } };
}
