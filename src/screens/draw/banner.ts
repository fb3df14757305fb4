import type { Row } from '../../engine/scene.ts';
import { boxOf, meets, type Box } from './box.ts';
import type { Canvas } from './canvas.ts';
import { drawRow, rowWidth, wrapRows } from './rows.ts';

const LEAST_WIDTH = 28;
/** The frame and its padding, on each side. */
const MARGIN = 3;

/** The middle of the box, unless that would hide the player. Then it is the end that is further from them. */
function topOf(box: Box, height: number, player?: Box): number {
  const spare = Math.max(0, box.height - height);
  const middle = box.y + Math.floor(spare / 2);
  if (!player || !meets(player, { ...box, y: middle, height })) return middle;
  return 2 * (player.y - box.y) + player.height > box.height ? box.y : box.y + spare;
}

/** Frames some rows, each centred, within a box. Rows for which the box is too low are left out. */
export function drawBanner(canvas: Canvas, box: Box, banner: readonly Row[], player?: Box): void {
  const rows = wrapRows(banner, box.width - 2 * MARGIN).slice(0, Math.max(1, box.height - 2));
  const width = Math.max(LEAST_WIDTH, ...rows.map(rowWidth)) + 2 * MARGIN;
  const x = box.x + Math.floor((box.width - width) / 2);
  const y = topOf(box, rows.length + 2, player);
  canvas.fill(boxOf(x, y, width, rows.length + 2), 'popup');
  canvas.write(x, y, `╔${'═'.repeat(width - 2)}╗`, 'treasure');
  canvas.write(x, y + rows.length + 1, `╚${'═'.repeat(width - 2)}╝`, 'treasure');
  rows.forEach((row, line) => {
    for (const side of [x, x + width - 1]) canvas.write(side, y + 1 + line, '║', 'treasure');
    drawRow(canvas, x + Math.floor((width - rowWidth(row)) / 2), y + 1 + line, rowWidth(row), row);
  });
}
