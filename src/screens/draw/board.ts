import type { Actor, Board, Look, Scene } from '../../engine/scene.ts';
import { boxOf, clip, meets, type Box } from './box.ts';
import type { Canvas } from './canvas.ts';
import type { Sprites } from './sprites.ts';
import type { Viewport } from './viewport.ts';

/** An actor as it lies on the canvas. */
export interface Figure {
  look: Look;
  x: number;
  y: number;
}

const isSameFigure = (a?: Figure, b?: Figure): boolean => a?.look === b?.look && a?.x === b?.x && a?.y === b?.y;

/** It depends on the cell alone, so that the ground stays as it is when the window moves. */
function backdropAt({ backdrop, backdrops }: Board, column: number, row: number): Look | undefined {
  if (!backdrops) return backdrop;
  const scrambled = Math.imul(Math.imul(column + 1, 0x9e3779b1) ^ (row + 1), 0x85ebca6b) >>> 16;
  return backdrops[scrambled % backdrops.length];
}

export function figuresOf(actors: readonly Actor[], viewport: Viewport): Figure[] {
  return actors.map(([column, row, look]) => ({ look, x: viewport.xOf(column), y: viewport.yOf(row) }));
}

export function inDrawingOrder(actors: Map<string, Actor>, hidden?: string): Actor[] {
  const shown = [...actors].filter(([id]) => hidden === undefined || !id.startsWith(hidden));
  const sorted = shown.sort(([first, a], [second, b]) => (a[3] ?? 0) - (b[3] ?? 0) || (first < second ? -1 : 1));
  return sorted.map(([, actor]) => actor);
}

/**
 * Draws a board, and after that only the parts of it that change. A sprite may reach outside its tile, so a changed tile
 * cannot simply be drawn again: its box is blanked, and everything that touches the box is drawn into it, back to
 * front. When the window scrolls, the picture is slid along and only its edges are drawn.
 */
export class BoardPainter {
  private readonly canvas: Canvas;
  private readonly sprites: Sprites;
  /** The part of the window that nothing covers. */
  private readonly box: Box;
  private viewport?: Viewport;
  private figures: Figure[] = [];
  /** How far outside its tile any cell drawn so far has reached. */
  private reach = { across: 0, down: 0 };

  constructor(canvas: Canvas, sprites: Sprites, box: Box) {
    this.canvas = canvas;
    this.sprites = sprites;
    this.box = box;
  }

  /** `changed` lists the cells whose looks differ from the last call's. Without it, any may. */
  draw(scene: Scene, viewport: Viewport, figures: Figure[], changed?: readonly number[]): void {
    const before = { viewport: this.viewport, figures: this.figures, reach: this.reach };
    this.viewport = viewport;
    this.figures = figures;
    // A box's edge could cut a wide character in half.
    if (!before.viewport || !changed || this.sprites.hasWide) return this.repaint(scene, this.box);

    const across = viewport.left - before.viewport.left;
    const down = viewport.top - before.viewport.top;
    const slid = before.figures.map(({ look, x, y }) => ({ look, x: x + across, y: y + down }));
    const damage = [...this.slide(across, down), ...this.figureDamage(slid), ...this.cellDamage(scene, changed)];
    for (const box of damage) this.repaint(scene, clip(box, this.box));
    // The boxes were worked out from what was known of the sprites before.
    if (this.reach !== before.reach || this.sprites.hasWide) this.repaint(scene, this.box);
  }

  /** Returns the edges to draw: what has come into view, and where tiles that came or went reach in. */
  private slide(across: number, down: number): Box[] {
    if (across === 0 && down === 0) return [];
    const { box, reach } = this;
    const { x, y, width, height } = box;
    if (Math.abs(across) >= width || Math.abs(down) >= height) return [box];
    this.canvas.slide(box, across, down);
    const left = reach.across + Math.max(0, across);
    const right = reach.across + Math.max(0, -across);
    const top = reach.down + Math.max(0, down);
    const bottom = reach.down + Math.max(0, -down);
    const sides = [boxOf(x, y, left, height), boxOf(x + width - right, y, right, height)];
    const ends = [boxOf(x, y, width, top), boxOf(x, y + height - bottom, width, bottom)];
    return [...(across === 0 ? [] : sides), ...(down === 0 ? [] : ends)];
  }

  /** Figures are compared place by place in drawing order, so a change of order counts too. */
  private figureDamage(before: readonly Figure[]): Box[] {
    const damage: Box[] = [];
    for (let at = 0; at < Math.max(before.length, this.figures.length); at++) {
      const [old, now] = [before[at], this.figures[at]];
      if (isSameFigure(old, now)) continue;
      if (old) damage.push(this.boundsOf(old));
      if (now) damage.push(this.boundsOf(now));
    }
    return damage;
  }

  private cellDamage({ board }: Scene, changed: readonly number[]): Box[] {
    const viewport = this.viewport!;
    const { across, down } = this.reach;
    const [width, height] = [viewport.tileWidth + 2 * across, viewport.tileHeight + 2 * down];
    const area = this.box.width * this.box.height;
    if (changed.length * width * height > area) return [this.box];
    return changed.map((cell) => {
      const x = viewport.xOf(cell % board.width);
      const y = viewport.yOf(Math.floor(cell / board.width));
      return boxOf(x - across, y - down, width, height);
    });
  }

  private boundsOf({ look, x, y }: Figure): Box {
    const { bounds } = this.sprites.pictureOf(look);
    return boxOf(x + bounds.x, y + bounds.y, bounds.width, bounds.height);
  }

  private repaint({ board, cells }: Scene, box: Box): void {
    if (box.width <= 0 || box.height <= 0) return;
    const { canvas, sprites, reach } = this;
    const viewport = this.viewport!;
    // Under a long message the window goes on past the box, and its tiles may reach up into it.
    const { columns, rows } = box === this.box ? viewport : viewport.tilesNear(box, reach.across, reach.down);
    canvas.blank(box);
    for (let row = rows.from; row < rows.to; row++) {
      const y = viewport.yOf(row);
      for (let column = columns.from; column < columns.to; column++) {
        const look = cells.get(row * board.width + column) ?? backdropAt(board, column, row);
        if (!look) continue;
        const picture = sprites.pictureOf(look);
        this.noteReach(picture.overhang);
        canvas.stamp(picture.cells, viewport.xOf(column), y, box);
      }
    }
    for (const figure of this.figures) {
      if (meets(this.boundsOf(figure), box))
        canvas.stamp(sprites.pictureOf(figure.look).cells, figure.x, figure.y, box);
    }
  }

  private noteReach({ across, down }: { across: number; down: number }): void {
    const { reach } = this;
    if (across <= reach.across && down <= reach.down) return;
    this.reach = { across: Math.max(across, reach.across), down: Math.max(down, reach.down) };
  }
}
