import type { Overlay } from '../../engine/controls.ts';
import { clamp } from '../../engine/numbers.ts';
import type { Art, Row, Scene, Tileset } from '../../engine/scene.ts';
import { widthOf } from '../../strings/width.ts';
import { drawBoard, fittingSize, type Extent } from './board.ts';
import type { Box, Canvas } from './canvas.ts';
import { drawRows, wrapRow, wrapRows, type Buttons } from './rows.ts';

export interface SceneDrawing {
  art: Art;
  buttons?: Buttons;
  overlay?: Overlay;
  /** Shown after the log, and never recorded. */
  notices?: Row[];
  /** Takes the place of the scene's side panel, at the screen's full height. */
  side?: Row[];
  onClick?(x: number, y: number): void;
}

const NO_TILES: Tileset = { sizes: [[1, 1]], sprites: {} };
/** The log gives up rows down to this many, its rule included, to let a whole board fit. */
const LEAST_LOG = 2;

/** The newest lines of the log, oldest first. All that is fresh is kept, even past the room asked for. */
function logRows(scene: Scene, extra: readonly Row[], width: number, room: number): Row[] {
  let rows = wrapRows(extra, width);
  for (let at = scene.log.length - 1; at >= 0; at--) {
    const isFresh = at >= scene.log.length - scene.fresh;
    const [text, role] = scene.log[at]!;
    const wrapped = wrapRow([{ text, role: isFresh ? role : 'faint' }], width);
    // A short log belongs to a game in a hurry, whose board must not be covered.
    const insists = isFresh && extra.length === 0 && room > LEAST_LOG;
    if (rows.length + wrapped.length > room && !insists && rows.length > 0) break;
    rows = [...wrapped, ...rows];
  }
  return rows;
}

function thumb({ from, to, of }: Extent, length: number): [start: number, size: number] {
  const size = Math.max(1, Math.round(((to - from) / of) * length));
  return [Math.round((from / Math.max(1, of - (to - from))) * (length - size)), size];
}

function drawScrollBars(canvas: Canvas, board: Box, across?: Extent, down?: Extent): void {
  const ruleY = board.y + board.height;
  const told = (name: string, extent?: Extent): string =>
    extent ? ` ${name} ${extent.from}-${extent.to - 1} of ${extent.of} ` : '';
  const where = told('rows', down) + told('cols', across);
  const track = board.width - widthOf(where);
  canvas.write(board.x + track, ruleY, where, 'dim');
  if (across) {
    const [start, size] = thumb(across, track);
    canvas.line(board.x + start, ruleY, size, canvas.unicode ? '━' : '=', 'accent');
  }
  if (down) {
    const [start, size] = thumb(down, board.height);
    for (let y = 0; y < size; y++) canvas.write(board.width, board.y + start + y, canvas.unicode ? '┃' : '#', 'accent');
  }
}

/** The one renderer of every game and every replay. It leaves the first and last rows to the screen. */
export function drawScene(canvas: Canvas, scene: Scene, drawing: SceneDrawing): void {
  const { art, buttons, overlay, notices = [], side, onClick } = drawing;
  const { panels, board } = scene;
  const tileset = (Object.hasOwn(art, board.tileset) && art[board.tileset]) || NO_TILES;
  const sideWidth = clamp(Math.floor(canvas.width / 5), 22, 34);
  // At 80 columns there is none to spare for a right margin.
  const width = canvas.width - sideWidth - (canvas.width > 82 ? 3 : 2);
  const isTall = board.tallPanel || side !== undefined;

  const bottom = wrapRows(panels.bottom, canvas.width - 2).slice(0, 4);
  const top = wrapRows(panels.top, width - 2).slice(0, 6);
  const floor = canvas.height - 1 - bottom.length;
  const room = floor - 1 - top.length;
  const usualLog = clamp(Math.floor(canvas.height / 6) + 1, 5, 9);
  const size = fittingSize(tileset, board, width, room - usualLog) ?? 0;
  const leftOver = room - board.height * tileset.sizes[size]![1];
  const canFit = !board.centred && leftOver >= LEAST_LOG - 1;
  const logHeight = canFit ? Math.min(leftOver, usualLog + (canvas.height <= 24 ? 1 : 0)) : usualLog;
  const boardBox = { x: 0, y: 1 + top.length, width, height: room - logHeight };

  drawRows(canvas, { x: 1, y: 1, width: width - 2, height: top.length }, top, buttons);
  drawRows(canvas, { x: 1, y: floor, width: canvas.width - 2, height: bottom.length }, bottom, buttons);
  const hasBoard = panels.main.length === 0;
  const scroll = hasBoard ? drawBoard(canvas, boardBox, scene, { tileset, size, overlay, onClick }) : {};
  if (!hasBoard) drawRows(canvas, { ...boardBox, x: 1, width: width - 2 }, wrapRows(panels.main, width - 2), buttons);

  const logWidth = isTall ? width : canvas.width;
  const hasRule = logHeight > LEAST_LOG;
  const lines = logHeight - (hasRule ? 1 : 0);
  const log = logRows(scene, [...notices, ...(overlay?.prompt ?? [])], logWidth - 2, lines).slice(
    -Math.floor(room / 2),
  );
  // A long message rises over the board instead of being cut.
  const logTop = floor - Math.max(lines, log.length);
  const ruleY = logTop - 1;
  const sideEnd = isTall ? floor : hasRule ? ruleY : logTop;

  for (let y = 1; y < sideEnd; y++) canvas.write(width, y, '│', 'faint');
  const sideRows = wrapRows(side ?? [...panels.side, ...panels.notes], sideWidth);
  drawRows(canvas, { x: width + 2, y: 1, width: sideWidth, height: sideEnd - 1 }, sideRows, buttons);

  canvas.fill({ x: 0, y: logTop, width: logWidth, height: floor - logTop }, 'page');
  drawRows(canvas, { x: 1, y: logTop, width: logWidth - 2, height: log.length }, log, buttons);
  if (!hasRule) return;
  canvas.fill({ x: 0, y: ruleY, width: logWidth, height: 1 }, 'page');
  canvas.line(0, ruleY, logWidth, '─');
  canvas.write(width, ruleY, isTall ? '┤' : '┴', 'faint');
  drawScrollBars(canvas, { ...boardBox, height: ruleY - boardBox.y }, scroll.across, scroll.down);
}
