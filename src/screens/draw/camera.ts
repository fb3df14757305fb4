import type { Camera } from '../../engine/controls.ts';
import { clamp } from '../../engine/numbers.ts';
import { holds, type Box } from './box.ts';
import type { Viewport } from './viewport.ts';

type Tile = [x: number, y: number];

/** What the last frame showed of the board, and where. */
export interface Framing {
  /** The window that a focus gives. */
  viewportFor(focus: readonly [number, number]): Viewport;
  focus: readonly [number, number];
  /** The part of the window that nothing covers. */
  box: Box;
  tracks: { across?: Box; down?: Box };
  tileAt(x: number, y: number): Tile | undefined;
}

/** How far a tile sticks out of a stretch: below zero at its start. */
function overshoot(start: number, length: number, from: number, room: number): number {
  return start < from ? start - from : Math.max(0, start + length - from - room);
}

/** Where the player has moved the window to. A screen keeps one, and lends it to the renderer at every frame. */
export class BoardCamera implements Camera {
  /** Undefined while the window follows the scene. */
  focus?: Tile;
  framing?: Framing;
  /** The scroll bar that the mouse button went down on. */
  private held?: 'across' | 'down';

  /** Whether the window shows something else than it would if it followed. */
  get isAway(): boolean {
    const { focus, framing } = this;
    if (!focus || !framing) return false;
    const [shown, followed] = [framing.viewportFor(focus), framing.viewportFor(framing.focus)];
    return shown.left !== followed.left || shown.top !== followed.top;
  }

  pan(columns: number, rows: number): void {
    const [x, y] = this.viewport?.centre ?? [0, 0];
    this.centreOn(x + columns, y + rows);
  }

  stride(across: number, down: number): void {
    this.pan(3 * across, 2 * down);
  }

  centreOn(x: number, y: number): void {
    if (this.framing) this.focus = [x, y];
  }

  reveal(tiles: Parameters<Camera['reveal']>[0]): void {
    for (const [column, row] of tiles.toReversed()) {
      const { viewport, framing } = this;
      if (!viewport || !framing) return;
      const { tileWidth, tileHeight } = viewport;
      const across = overshoot(viewport.xOf(column), tileWidth, framing.box.x, framing.box.width);
      const down = overshoot(viewport.yOf(row), tileHeight, framing.box.y, framing.box.height);
      if (across !== 0 || down !== 0) this.pan(across / tileWidth, down / tileHeight);
    }
  }

  follow(): void {
    this.focus = undefined;
  }

  /** The mouse button has gone down on a scroll bar. */
  grab(bar: 'across' | 'down', x: number, y: number): void {
    this.held = bar;
    this.drag(x, y);
  }

  /** Moves the scroll bar that is held, if one is, to a place on the canvas. */
  drag(x: number, y: number): boolean {
    const { held, viewport } = this;
    const track = held && this.framing?.tracks[held];
    if (!track || !viewport) return false;
    const along = (at: number, start: number, length: number, tiles: number): number =>
      clamp((at - start) / Math.max(1, length - 1), 0, 1) * (tiles - 1);
    const [column, row] = viewport.centre;
    if (held === 'across') this.centreOn(along(x, track.x, track.width, viewport.columns.of), row);
    else this.centreOn(column, along(y, track.y, track.height, viewport.rows.of));
    return true;
  }

  letGo(): void {
    this.held = undefined;
  }

  /** The tile under a place on the canvas, if there is one. */
  tileAt(x: number, y: number): Tile | undefined {
    const { framing } = this;
    return framing && holds(framing.box, x, y) ? framing.tileAt(x, y) : undefined;
  }

  /** Several inputs may come between two frames, so it is worked out afresh. */
  private get viewport(): Viewport | undefined {
    return this.framing?.viewportFor(this.focus ?? this.framing.focus);
  }
}
