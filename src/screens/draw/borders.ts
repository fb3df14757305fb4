// The lines between a scene's parts, which carry the board's scroll bars.
import type { Extent } from '../../engine/controls.ts';
import { widthOf } from '../../strings/width.ts';
import { boxOf, type Box } from './box.ts';
import type { Canvas } from './canvas.ts';
import type { Layout } from './layout.ts';

/** The part of the board in sight, along each side that scrolls. */
export interface Scroll {
  across?: Extent;
  down?: Extent;
}

function thumb({ from, to, of }: Extent, length: number): [start: number, size: number] {
  const size = Math.max(1, Math.round(((to - from) / of) * length));
  return [Math.round((from / Math.max(1, of - (to - from))) * (length - size)), size];
}

function told(name: string, extent?: Extent): string {
  return extent ? ` ${name} ${extent.from}-${extent.to - 1} of ${extent.of} ` : '';
}

const placeOf = ({ across, down }: Scroll): string => told('rows', down) + told('cols', across);

/** Where the scroll bars lie, along each side that has one. */
export function tracksOf({ board, rule }: Layout, scroll: Scroll): { across?: Box; down?: Box } {
  if (!rule) return {};
  return {
    across: scroll.across && boxOf(0, rule.y, board.width - widthOf(placeOf(scroll)), 1),
    down: scroll.down && boxOf(board.width, board.y, 1, board.height),
  };
}

export function drawBorders(canvas: Canvas, { board, side, rule, isTall }: Layout, scroll: Scroll): void {
  const { across, down } = scroll;
  const where = placeOf(scroll);
  if (canvas.alreadyShows('borders', where)) return;
  for (let y = side.y; y < side.y + side.height; y++) canvas.line(board.width, y, 1, '│');
  if (!rule) return;
  canvas.line(0, rule.y, rule.width, '─');
  canvas.write(board.width, rule.y, isTall ? '┤' : '┴', 'faint');

  const track = board.width - widthOf(where);
  canvas.write(track, rule.y, where, 'dim');
  if (across) {
    const [start, size] = thumb(across, track);
    canvas.line(start, rule.y, size, canvas.unicode ? '━' : '=', 'accent');
  }
  if (down) {
    const [start, size] = thumb(down, board.height);
    for (let y = 0; y < size; y++) canvas.write(board.width, board.y + start + y, canvas.unicode ? '┃' : '#', 'accent');
  }
}
