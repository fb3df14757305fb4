import type { Overlay } from '../../engine/controls.ts';
import type { Actor, Board, Scene, Tileset } from '../../engine/scene.ts';
import type { Box, Canvas } from './canvas.ts';
import { Sprites } from './sprites.ts';

/** The part of a board's width or height that the window shows, in tiles. */
export interface Extent {
  from: number;
  to: number;
  of: number;
}

/** The largest tile size at which the whole board fits, if any does. */
export function fittingSize(tileset: Tileset, board: Board, width: number, height: number): number | undefined {
  const size = tileset.sizes.findLastIndex(
    ([across, down]) => across * board.width <= width && down * board.height <= height,
  );
  return board.centred || size < 0 ? undefined : size;
}

/** Where the board starts along one side of the window. It depends on the scene alone, so seeking shows the same. */
function origin(tiles: number, tile: number, room: number, focus: number, isCentred: boolean): number {
  const centred = Math.floor((room - tile) / 2) - Math.round(focus * tile);
  if (isCentred) return centred;
  const spare = room - tiles * tile;
  return spare >= 0 ? Math.floor(spare / 2) : Math.min(0, Math.max(spare, centred));
}

function extent(tiles: number, tile: number, room: number, start: number): Extent {
  return {
    from: Math.max(0, Math.floor(-start / tile)),
    to: Math.min(tiles, Math.ceil((room - start) / tile)),
    of: tiles,
  };
}

function inDrawingOrder(actors: Map<string, Actor>): Actor[] {
  const sorted = [...actors].sort(([first, a], [second, b]) => (a[3] ?? 0) - (b[3] ?? 0) || (first < second ? -1 : 1));
  return sorted.map(([, actor]) => actor);
}

export interface BoardDrawing {
  tileset: Tileset;
  size: number;
  overlay?: Overlay;
  onClick?(x: number, y: number): void;
}

/** Draws only the cells in the window, so the cost does not grow with the map. Returns the sides that scroll. */
export function drawBoard(
  canvas: Canvas,
  box: Box,
  scene: Scene,
  drawing: BoardDrawing,
): { across?: Extent; down?: Extent } {
  const { tileset, size, overlay, onClick } = drawing;
  const { board } = scene;
  const [tileWidth, tileHeight] = tileset.sizes[size]!;
  const [focusX, focusY] = overlay?.focus ?? scene.focus;
  const left = origin(board.width, tileWidth, box.width, focusX, Boolean(board.centred));
  const top = origin(board.height, tileHeight, box.height, focusY, Boolean(board.centred));
  const across = extent(board.width, tileWidth, box.width, left);
  const down = extent(board.height, tileHeight, box.height, top);

  const sprites = Sprites.of(tileset, size, canvas);
  const place = (x: number, y: number, look: string): void =>
    sprites.draw(canvas, look, box.x + left + Math.round(x * tileWidth), box.y + top + Math.round(y * tileHeight), box);
  for (let y = down.from; y < down.to; y++) {
    for (let x = across.from; x < across.to; x++) {
      const look = scene.cells.get(y * board.width + x) ?? board.backdrop;
      if (look) place(x, y, look);
    }
  }
  for (const [x, y, look] of [...inDrawingOrder(scene.actors), ...(overlay?.actors ?? [])]) place(x, y, look);

  // The cursor goes on the player's own mark, since a sprite need not stand in the middle of its tile.
  const [pointX, pointY] = overlay?.cursor ?? [focusX, focusY];
  const figure = scene.actors.get('hero') ?? scene.actors.get('party');
  const isOnFigure = figure && figure[0] === pointX && figure[1] === pointY;
  const heart = (isOnFigure && sprites.heartOf(figure[2])) || { x: (tileWidth - 1) >> 1, y: (tileHeight - 1) >> 1 };
  canvas.restCursor(
    box.x + left + Math.round(pointX * tileWidth) + heart.x,
    box.y + top + Math.round(pointY * tileHeight) + heart.y,
  );

  canvas.onClick(box, (column, row) => {
    const x = Math.floor((column - left) / tileWidth);
    const y = Math.floor((row - top) / tileHeight);
    if (x >= 0 && y >= 0 && x < board.width && y < board.height) onClick?.(x, y);
  });
  if (board.centred) return {};
  return {
    across: board.width * tileWidth > box.width ? across : undefined,
    down: board.height * tileHeight > box.height ? down : undefined,
  };
}
