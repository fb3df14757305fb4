import type { Row } from '../../engine/scene.ts';
import { boxOf, type Box } from './box.ts';
import type { Canvas } from './canvas.ts';
import { drawRow, withoutButtons, wrapRows, type Buttons } from './rows.ts';

/** Wraps rows to one width. A patch leaves unchanged rows as the same objects, so each is wrapped only once. */
export class Wrapper {
  readonly width: number;
  private readonly hasButtons: boolean;
  private readonly wrapped = new WeakMap<Row, Row[]>();

  constructor(width: number, hasButtons: boolean) {
    this.width = width;
    this.hasButtons = hasButtons;
  }

  wrap(row: Row): Row[] {
    let lines = this.wrapped.get(row);
    if (!lines) {
      lines = wrapRows(this.hasButtons ? [row] : withoutButtons(row), this.width);
      this.wrapped.set(row, lines);
    }
    return lines;
  }

  wrapAll(rows: readonly Row[], lines: Row[] = []): Row[] {
    for (const row of rows) lines.push(...this.wrap(row));
    return lines;
  }

  /** As many rows as fit whole in a height, so that no sentence stops halfway. */
  wrapWhole(rows: readonly Row[], height: number): Row[] {
    const lines: Row[] = [];
    for (const row of rows) {
      if (lines.length + this.wrap(row).length > height) break;
      lines.push(...this.wrap(row));
    }
    return lines;
  }
}

const hasButton = (row: Row, action: string): boolean =>
  row.some((span) => typeof span === 'object' && 'action' in span && span.action === action);

/** A heading is left out when all that it heads would be cut off. */
function withoutOrphan(rows: readonly Row[], height: number): readonly Row[] {
  const end = rows.length > height && rows[height - 1]?.at(-1);
  return typeof end === 'object' && 'fill' in end && end.fill === '─' ? rows.slice(0, height - 1) : rows;
}

/** Draws rows in a blank box, and after that only the lines that hold another row than before. */
export class PanelPainter {
  private readonly canvas: Canvas;
  private readonly box: Box;
  private shown: readonly Row[] = [];

  constructor(canvas: Canvas, box: Box) {
    this.canvas = canvas;
    this.box = box;
  }

  draw(all: readonly Row[], buttons?: Buttons): void {
    const { canvas, box, shown } = this;
    const rows = withoutOrphan(all, box.height);
    const selected = buttons?.selected;
    const lines = Math.min(box.height, Math.max(rows.length, shown.length));
    for (let line = 0; line < lines; line++) {
      const row = rows[line];
      // Drawing the selected button is also what puts the cursor on it.
      const isSelected = selected !== undefined && row !== undefined && hasButton(row, selected);
      if (row === shown[line] && !isSelected) continue;
      if (shown[line]) canvas.blank(boxOf(box.x, box.y + line, box.width, 1));
      if (row) drawRow(canvas, box.x, box.y + line, box.width, row, buttons);
    }
    this.shown = rows;
  }
}
