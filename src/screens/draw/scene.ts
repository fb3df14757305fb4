import type { Overlay, Sheet } from '../../engine/controls.ts';
import type { Art, Beat, Board, Row, Scene } from '../../engine/scene.ts';
import { drawBanner } from './banner.ts';
import { SIGN_WIDTH, signsFor } from './beacons.ts';
import { BoardPainter, figuresOf, inDrawingOrder } from './board.ts';
import { drawBorders, tracksOf, type Scroll } from './borders.ts';
import { boxOf, holds, type Box } from './box.ts';
import type { BoardCamera, Framing } from './camera.ts';
import type { Canvas } from './canvas.ts';
import { Arranger, type Layout, type PanelRows } from './layout.ts';
import { PanelPainter } from './panel.ts';
import { drawPortrait, drawPoster, fittingPortrait } from './pictures.ts';
import type { Buttons } from './rows.ts';
import { Sprites, tilesetOf, type Picture } from './sprites.ts';
import { Viewport } from './viewport.ts';

export interface SceneDrawing {
  art: Art;
  /** Without them, the scene's buttons are not drawn as buttons. */
  buttons?: Buttons;
  overlay?: Overlay;
  /** The moment of an animation to show. */
  beat?: Beat;
  camera?: BoardCamera;
  /** Shown after the log, and never recorded. */
  notices?: readonly Row[];
  /** Takes the place of the scene's side panel, at the screen's full height. */
  side?: Row[];
  /** Takes the place of the scene's, which waits for an animation to end. */
  banner?: readonly Row[];
  onClick?(x: number, y: number): void;
}

type TileAt = Framing['tileAt'];

/** What stays on a canvas from one frame to the next, for as long as the parts of the scene keep their places. */
class Painters {
  readonly board: BoardPainter;
  readonly top: PanelPainter;
  readonly main: PanelPainter;
  readonly log: PanelPainter;
  readonly bottom: PanelPainter;
  readonly mainBox: Box;
  side: PanelPainter;
  portrait?: Picture;
  /** How many rows the side panel had of its own when the portrait was drawn. */
  ownSide = 0;

  constructor(canvas: Canvas, layout: Layout, sprites: Sprites) {
    const { board } = layout;
    canvas.blank(boxOf(0, 1, canvas.width, canvas.height - 2));
    canvas.forget('borders');
    this.mainBox = boxOf(1, board.y, board.width - 2, board.height);
    this.board = new BoardPainter(canvas, sprites, board);
    this.top = new PanelPainter(canvas, layout.top);
    this.main = new PanelPainter(canvas, this.mainBox);
    this.side = new PanelPainter(canvas, layout.side);
    this.log = new PanelPainter(canvas, layout.log);
    this.bottom = new PanelPainter(canvas, layout.bottom);
  }
}

function scrollOf(board: Board, { tileWidth, tileHeight, columns, rows, window }: Viewport): Scroll {
  if (board.centred) return {};
  return {
    across: board.width * tileWidth > window.width ? columns : undefined,
    down: board.height * tileHeight > window.height ? rows : undefined,
  };
}

/** The one renderer of every game and every replay. Until its canvas is cleared, it draws only what has changed. */
class SceneRenderer {
  readonly hasButtons: boolean;
  private readonly canvas: Canvas;
  private readonly arranger: Arranger;
  private painters!: Painters;
  private sprites!: Sprites;
  private board?: Board;
  /** The list that was left with the scene drawn last, for patches to fill. */
  private changedCells?: number[];
  /** The tile that the scene looks at, as it was last drawn. */
  private focusBox?: Box;

  constructor(canvas: Canvas, hasButtons: boolean) {
    this.canvas = canvas;
    this.hasButtons = hasButtons;
    this.arranger = new Arranger(canvas.width, canvas.height, hasButtons);
    canvas.forget('scene');
  }

  draw(scene: Scene, drawing: SceneDrawing): void {
    const { canvas } = this;
    const { art, buttons, overlay, beat, notices = [], side } = drawing;
    const { board } = scene;
    const tileset = tilesetOf(art, board.tileset);
    const extra = overlay?.prompt ? [...notices, ...overlay.prompt] : notices;
    const [layout, rows] = this.arranger.arrange(scene, tileset, extra, side);
    const sprites = Sprites.of(tileset, layout.size, canvas);
    const hasBoard = rows.main.length === 0;

    const places = [layout.top.height, layout.window.height, layout.log.y, layout.bottom.y, layout.isTall];
    const banner = drawing.banner ?? (beat ? [] : scene.panels.banner);
    const middle = [hasBoard, Boolean(beat?.poster), Boolean(overlay?.sheet), banner.length > 0];
    const isAsBefore = canvas.alreadyShows('scene', `${places.join()} ${middle.join()} ${buttons?.selected}`);
    // The painters know nothing of what a banner covers, so a frame with one is drawn whole.
    if (!isAsBefore || banner.length > 0 || sprites !== this.sprites || board !== this.board)
      this.painters = new Painters(canvas, layout, sprites);
    this.sprites = sprites;
    this.board = board;

    const { painters } = this;
    painters.top.draw(rows.top, buttons);
    painters.bottom.draw(rows.bottom, buttons);
    const scroll = hasBoard ? this.drawWindow(scene, layout, tileset.sizes[layout.size]!, drawing) : {};
    if (!hasBoard) painters.main.draw(rows.main, buttons);
    if (banner.length > 0) drawBanner(canvas, layout.board, banner, hasBoard ? this.focusBox : undefined);
    this.drawSide(beat?.portrait ?? overlay?.portrait ?? scene.portrait, layout.side, rows, drawing);
    painters.log.draw(rows.log, buttons);
    drawBorders(canvas, layout, scroll);
    this.changedCells = scene.changedCells = [];
  }

  private drawSide(look: string, box: Box, { side, ownSide }: PanelRows, { art, buttons }: SceneDrawing): void {
    const { canvas, painters } = this;
    const portrait = fittingPortrait(canvas, art, look, box.width, box.height - ownSide);
    if (portrait?.picture !== painters.portrait || (portrait && ownSide !== painters.ownSide)) {
      painters.ownSide = ownSide;
      painters.portrait = portrait?.picture;
      // Notes stop a row short of a portrait.
      const height = portrait ? Math.max(ownSide, box.height - portrait.picture.bounds.height - 1) : box.height;
      painters.side = new PanelPainter(canvas, { ...box, height });
      canvas.blank(box);
      if (portrait) drawPortrait(canvas, portrait, box);
    }
    painters.side.draw(side, buttons);
  }

  /** The board, or what takes its place for a while. */
  private drawWindow(scene: Scene, layout: Layout, tile: [number, number], drawing: SceneDrawing): Scroll {
    const { canvas } = this;
    const { art, overlay, beat, camera, onClick } = drawing;
    if (beat?.poster) {
      drawPoster(canvas, art, beat.poster, layout.board);
      return {};
    }
    const { window } = layout;
    const viewportFor = (point: readonly [number, number]): Viewport => new Viewport(scene.board, window, tile, point);
    const focus = overlay?.focus ?? scene.focus;
    const viewport = viewportFor(camera?.focus ?? focus);
    const scroll = scrollOf(scene.board, viewport);
    this.focusBox = boxOf(viewport.xOf(scene.focus[0]), viewport.yOf(scene.focus[1]), ...tile);
    const tileAt: TileAt = overlay?.sheet ? this.drawSheet(overlay.sheet, viewport) : (x, y) => viewport.tileAt(x, y);
    canvas.onClick(window, (x, y) => {
      const clicked = tileAt(window.x + x, window.y + y);
      if (clicked) onClick?.(...clicked);
    });
    if (!overlay?.sheet) this.drawBoard(scene, layout, viewport, drawing);
    if (camera && !scene.board.centred) {
      this.lend(camera, { viewportFor, focus, box: layout.board, tracks: tracksOf(layout, scroll), tileAt });
    }
    return scroll;
  }

  private lend(camera: BoardCamera, framing: Framing): void {
    camera.framing = framing;
    for (const bar of ['across', 'down'] as const) {
      const track = framing.tracks[bar];
      if (track) this.canvas.onClick(track, (x, y) => camera.grab(bar, track.x + x, track.y + y));
    }
  }

  private drawSheet(sheet: Sheet, { columns, rows }: Viewport): TileAt {
    const { main, mainBox } = this.painters;
    const drawn = sheet({ width: mainBox.width, height: mainBox.height, columns, rows, unicode: this.canvas.unicode });
    main.draw(drawn.rows);
    return (x, y) => drawn.tileAt(x - mainBox.x, y - mainBox.y);
  }

  private drawBoard(scene: Scene, layout: Layout, viewport: Viewport, { overlay, beat, camera }: SceneDrawing): void {
    const extras = (overlay?.actors ?? []).filter(([column, row]) => viewport.isNear(column, row));
    const actors = [...inDrawingOrder(scene.actors, beat?.hides), ...extras, ...(beat?.actors ?? [])];
    const signs = signsFor(overlay?.beacons ?? [], viewport, layout.board);
    const changed = scene.changedCells === this.changedCells ? this.changedCells : undefined;
    this.painters.board.draw(scene, viewport, [...figuresOf(actors, viewport), ...signs], changed);
    this.restCursor(scene, viewport, layout.board, overlay?.cursor ?? overlay?.focus ?? scene.focus);
    for (const { x, y, tile } of signs)
      this.canvas.onClick(boxOf(x, y, SIGN_WIDTH, 1), () => camera?.centreOn(...tile));
  }

  /** The cursor goes on the player's own mark, since a sprite need not stand in the middle of its tile. */
  private restCursor({ actors }: Scene, viewport: Viewport, box: Box, point: readonly [number, number]): void {
    const figure = actors.get('hero') ?? actors.get('party');
    const isOnFigure = figure && figure[0] === point[0] && figure[1] === point[1];
    const middle = { x: (viewport.tileWidth - 1) >> 1, y: (viewport.tileHeight - 1) >> 1 };
    const heart = (isOnFigure && this.sprites.heartOf(figure[2])) || middle;
    const [x, y] = [viewport.xOf(point[0]) + heart.x, viewport.yOf(point[1]) + heart.y];
    if (holds(box, x, y)) this.canvas.restCursor(x, y);
  }
}

const renderers = new WeakMap<Canvas, SceneRenderer>();

/** Draws a scene between the canvas's first and last rows. */
export function drawScene(canvas: Canvas, scene: Scene, drawing: SceneDrawing): void {
  const hasButtons = drawing.buttons !== undefined;
  if (renderers.get(canvas)?.hasButtons !== hasButtons) renderers.set(canvas, new SceneRenderer(canvas, hasButtons));
  renderers.get(canvas)!.draw(scene, drawing);
}
