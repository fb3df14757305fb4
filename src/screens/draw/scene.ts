import type { Overlay } from '../../engine/controls.ts';
import type { Art, Board, Row, Scene, Tileset } from '../../engine/scene.ts';
import { BoardPainter } from './board.ts';
import { drawBorders, type Scroll } from './borders.ts';
import { boxOf } from './box.ts';
import type { Canvas } from './canvas.ts';
import { Arranger, type Layout } from './layout.ts';
import { PanelPainter } from './panel.ts';
import type { Buttons } from './rows.ts';
import { Sprites } from './sprites.ts';
import { Viewport } from './viewport.ts';

export interface SceneDrawing {
  art: Art;
  buttons?: Buttons;
  overlay?: Overlay;
  /** Shown after the log, and never recorded. */
  notices?: readonly Row[];
  /** Takes the place of the scene's side panel, at the screen's full height. */
  side?: Row[];
  onClick?(x: number, y: number): void;
}

const NO_TILES: Tileset = { sizes: [[1, 1]], sprites: {} };

/** What stays on a canvas from one frame to the next, for as long as the parts of the scene keep their places. */
class Painters {
  readonly board: BoardPainter;
  readonly top: PanelPainter;
  readonly main: PanelPainter;
  readonly side: PanelPainter;
  readonly log: PanelPainter;
  readonly bottom: PanelPainter;

  constructor(canvas: Canvas, layout: Layout, sprites: Sprites) {
    const { board } = layout;
    canvas.blank(boxOf(0, 1, canvas.width, canvas.height - 2));
    canvas.forget('borders');
    this.board = new BoardPainter(canvas, sprites, board);
    this.top = new PanelPainter(canvas, layout.top);
    this.main = new PanelPainter(canvas, boxOf(1, board.y, board.width - 2, board.height));
    this.side = new PanelPainter(canvas, layout.side);
    this.log = new PanelPainter(canvas, layout.log);
    this.bottom = new PanelPainter(canvas, layout.bottom);
  }
}

/** The one renderer of every game and every replay. Until its canvas is cleared, it draws only what has changed. */
class SceneRenderer {
  private readonly canvas: Canvas;
  private readonly arranger: Arranger;
  private painters!: Painters;
  private sprites!: Sprites;
  private board?: Board;
  /** The list that was left with the scene drawn last, for patches to fill. */
  private changedCells?: number[];

  constructor(canvas: Canvas) {
    this.canvas = canvas;
    this.arranger = new Arranger(canvas.width, canvas.height);
  }

  draw(scene: Scene, drawing: SceneDrawing): void {
    const { canvas } = this;
    const { art, buttons, overlay, notices = [], side } = drawing;
    const { board } = scene;
    const tileset = (Object.hasOwn(art, board.tileset) && art[board.tileset]) || NO_TILES;
    const extra = overlay?.prompt ? [...notices, ...overlay.prompt] : notices;
    const [layout, rows] = this.arranger.arrange(scene, tileset, extra, side);
    const sprites = Sprites.of(tileset, layout.size, canvas);
    const hasBoard = rows.main.length === 0;

    const places = [layout.top.height, layout.window.height, layout.log.y, layout.bottom.y, layout.isTall];
    const isAsBefore = canvas.alreadyShows('scene', `${places.join()} ${hasBoard} ${buttons?.selected}`);
    if (!isAsBefore || sprites !== this.sprites || board !== this.board)
      this.painters = new Painters(canvas, layout, sprites);
    this.sprites = sprites;
    this.board = board;

    const { painters } = this;
    painters.top.draw(rows.top, buttons);
    painters.bottom.draw(rows.bottom, buttons);
    const scroll = hasBoard ? this.drawBoard(scene, layout, tileset.sizes[layout.size]!, drawing) : {};
    painters.main.draw(rows.main, buttons);
    painters.side.draw(rows.side, buttons);
    painters.log.draw(rows.log, buttons);
    drawBorders(canvas, layout, scroll);
    this.changedCells = scene.changedCells = [];
  }

  private drawBoard(scene: Scene, { window }: Layout, tile: [number, number], drawing: SceneDrawing): Scroll {
    const { overlay, onClick } = drawing;
    const { board } = scene;
    const focus = overlay?.focus ?? scene.focus;
    const viewport = new Viewport(board, window, tile, focus);
    const changed = scene.changedCells === this.changedCells ? this.changedCells : undefined;
    this.painters.board.draw(scene, viewport, overlay?.actors ?? [], changed);
    this.restCursor(scene, viewport, overlay?.cursor ?? focus);
    this.canvas.onClick(window, (x, y) => {
      const clicked = viewport.tileAt(window.x + x, window.y + y);
      if (clicked) onClick?.(...clicked);
    });
    if (board.centred) return {};
    return {
      across: board.width * viewport.tileWidth > window.width ? viewport.columns : undefined,
      down: board.height * viewport.tileHeight > window.height ? viewport.rows : undefined,
    };
  }

  /** The cursor goes on the player's own mark, since a sprite need not stand in the middle of its tile. */
  private restCursor({ actors }: Scene, viewport: Viewport, point: readonly [number, number]): void {
    const figure = actors.get('hero') ?? actors.get('party');
    const isOnFigure = figure && figure[0] === point[0] && figure[1] === point[1];
    const middle = { x: (viewport.tileWidth - 1) >> 1, y: (viewport.tileHeight - 1) >> 1 };
    const heart = (isOnFigure && this.sprites.heartOf(figure[2])) || middle;
    this.canvas.restCursor(viewport.xOf(point[0]) + heart.x, viewport.yOf(point[1]) + heart.y);
  }
}

const renderers = new WeakMap<Canvas, SceneRenderer>();

/** Draws a scene between the canvas's first and last rows. */
export function drawScene(canvas: Canvas, scene: Scene, drawing: SceneDrawing): void {
  if (!renderers.has(canvas)) renderers.set(canvas, new SceneRenderer(canvas));
  renderers.get(canvas)!.draw(scene, drawing);
}
