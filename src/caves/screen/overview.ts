// A whole maze, or all that is known of it, at the largest scale that fits.
import type { Extent, Sheet } from '../../engine/controls.ts';
import { clamp } from '../../engine/numbers.ts';
import type { Label, Role, Row } from '../../engine/scene.ts';
import { label } from '../../engine/widgets.ts';
import { WAYS } from '../../grid/area.ts';
import { STEP } from '../../grid/directions.ts';
import { directionOf, opens, positionOf, type Cell, type Exits, type Shape } from '../maze.ts';

/** A place to show. Where several share a character, the one of the highest rank is shown. */
export interface Spot {
  cell: Cell;
  exits: Exits;
  role: Role;
  /** One character, in place of the line of its passages. */
  sign?: string;
  rank: number;
}

/** Along one side: the places shown, and the characters that each gets, which may be less than one. */
interface Axis {
  from: number;
  to: number;
  scale: number;
}

/** By exits. */
const LINES = ' │─╰││╭├─╯─┴╮┤┬┼';
/** Columns and rows to a place. */
const SCALES = [
  [8, 4],
  [6, 3],
  [4, 2],
  [2, 1],
  [1, 1],
] as const;

const lengthOf = ({ from, to, scale }: Axis): number => Math.floor((to - from - 1) * scale) + 1;
const placed = ({ from, scale }: Axis, index: number): number => Math.floor((index - from) * scale);

/** As much as fits round the wanted stretch. */
function widened({ from, to, of }: Extent, scale: number, room: number): Axis {
  const length = Math.min(of, Math.ceil(room / scale));
  const start = clamp(Math.floor((from + to - length) / 2), 0, of - length);
  return { from: start, to: start + length, scale };
}

function fit(columns: Extent, rows: Extent, width: number, height: number): [across: Axis, down: Axis] {
  const isWhole = columns.to - columns.from === columns.of && rows.to - rows.from === rows.of;
  const fits = ([across, down]: readonly [number, number]): boolean =>
    lengthOf({ ...columns, scale: across }) <= width && lengthOf({ ...rows, scale: down }) <= height;
  const squeezed = ({ from, to }: Extent, room: number): number => 1 / Math.ceil((to - from) / room);
  // A small part of a large maze is not blown up: what is wanted is to see far.
  const scales = isWhole ? SCALES : SCALES.slice(-2);
  const [across, down] = scales.find(fits) ?? [squeezed(columns, width), squeezed(rows, height)];
  return [widened(columns, across, width), widened(rows, down, height)];
}

function extentOf(indices: readonly number[], of: number): Extent {
  const from = indices.reduce((least, index) => Math.min(least, index));
  return { from, to: indices.reduce((most, index) => Math.max(most, index)) + 1, of };
}

function drawSpots(shape: Shape, spots: readonly Spot[], across: Axis, down: Axis): Map<number, Label> {
  const width = lengthOf(across);
  const marks = new Map<number, Label>();
  const put = (x: number, y: number, mark: Label): void => void (x >= 0 && x < width && marks.set(y * width + x, mark));
  for (const { cell, exits, role, sign } of spots.toSorted((a, b) => a.rank - b.rank)) {
    const { row, col } = positionOf(shape, cell);
    const [x, y] = [placed(across, col), placed(down, row)];
    for (const way of WAYS.filter((one) => opens(exits, one))) {
      const step = STEP[directionOf(way)];
      const length = step.x === 0 ? down.scale : across.scale;
      for (let on = 1; on < length; on++)
        put(x + step.x * on, y + step.y * on, label(step.x === 0 ? '│' : '─', 'wood'));
    }
    const line = across.scale < 1 || down.scale < 1 ? '▓' : LINES[exits]!;
    put(x, y, label(sign ?? line, role, sign !== undefined));
  }
  return marks;
}

function merged(marks: Label[]): Row {
  const row: Label[] = [];
  for (const mark of marks) {
    const last = row.at(-1);
    if (last && last.role === mark.role && last.bold === mark.bold) last.text += mark.text;
    else row.push({ ...mark });
  }
  return row;
}

/** The part that the window would show is shaded. `showsAll` is told whether all of the maze was in the picture. */
export function overview(
  shape: Shape,
  spots: readonly Spot[],
  wantsAll: boolean,
  showsAll: (isAll: boolean) => void,
): Sheet {
  const places = spots.map(({ cell }) => positionOf(shape, cell));
  const all = (of: number): Extent => ({ from: 0, to: of, of });
  const known = [
    extentOf(
      places.map(({ col }) => col),
      shape.cols,
    ),
    extentOf(
      places.map(({ row }) => row),
      shape.rows,
    ),
  ] as const;
  return ({ width, height: room, columns, rows }) => {
    const height = Math.max(1, room - 1);
    const fitsWhole = wantsAll || (shape.cols <= width && shape.rows <= height);
    const [across, down] = fitsWhole
      ? fit(all(shape.cols), all(shape.rows), width, height)
      : fit(...known, width, height);
    showsAll(across.to - across.from === shape.cols && down.to - down.from === shape.rows);

    const marks = drawSpots(shape, spots, across, down);
    const isIn = (at: number, axis: Axis, { from, to }: Extent): boolean =>
      at >= placed(axis, from) && at <= placed(axis, to - 1);
    const groundAt = (x: number, y: number): Label => {
      if (isIn(x, across, columns) && isIn(y, down, rows)) return label('░', 'vein');
      return label(x % Math.max(2, across.scale) === 0 && y % Math.max(1, down.scale) === 0 ? '·' : ' ', 'vein');
    };
    const left = (width - lengthOf(across)) >> 1;
    const top = 1 + ((height - lengthOf(down)) >> 1);
    const lines = Array.from({ length: lengthOf(down) }, (_, y): Row => {
      const line = Array.from(
        { length: lengthOf(across) },
        (_, x) => marks.get(y * lengthOf(across) + x) ?? groundAt(x, y),
      );
      return [' '.repeat(left), ...merged(line)];
    });
    const span = `rows ${down.from}-${down.to - 1}, cols ${across.from}-${across.to - 1}`;
    const heading: Row = [label('Overview ', 'title', true), { fill: '─' }, label(` ${span}`, 'dim')];
    const indexAt = (axis: Axis, at: number): number =>
      clamp(axis.from + Math.round(at / axis.scale), axis.from, axis.to - 1);
    return {
      rows: [heading, ...Array<Row>(top - 1).fill([]), ...lines],
      tileAt: (x, y) => [indexAt(across, x - left), indexAt(down, y - top)],
    };
  };
}
