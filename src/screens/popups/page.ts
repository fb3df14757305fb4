import { clamp } from '../../engine/numbers.ts';
import type { Row } from '../../engine/scene.ts';
import { widthOf } from '../../strings/width.ts';
import type { Key } from '../../terminal/input.ts';
import type { Canvas } from '../draw/canvas.ts';
import { drawKeysLine, drawPopup } from '../draw/chrome.ts';
import { travel } from '../draw/list.ts';
import { drawRows, rowWidth, wrapRows } from '../draw/rows.ts';
import type { Screen, Stack } from '../screen.ts';

/** Something to read, which scrolls when it is long. */
export class PagePopup implements Screen {
  readonly isPopup = true;
  readonly steering = 'rows';
  private readonly stack: Stack;
  private readonly title: string;
  private readonly rows: Row[];
  private first = 0;

  constructor(stack: Stack, title: string, rows: Row[], atEnd = false) {
    this.stack = stack;
    this.title = title;
    this.rows = rows;
    if (atEnd) this.first = Infinity;
  }

  draw(canvas: Canvas): void {
    const wanted = this.rows.reduce((most, row) => Math.max(most, rowWidth(row)), widthOf(this.title));
    const width = Math.min(canvas.width - 6, 84, Math.max(24, wanted));
    const rows = wrapRows(this.rows, width);
    const height = Math.min(rows.length, canvas.height - 4);
    const hidden = rows.length - height;
    this.first = clamp(this.first, 0, hidden);
    const box = drawPopup(canvas, this.title, width, height, () => this.stack.pop());
    drawRows(canvas, box, rows.slice(this.first));
    if (this.first > 0) canvas.write(box.x + width - 8, box.y - 1, ' ▲ more ', 'accent');
    if (this.first < hidden) canvas.write(box.x + width - 8, box.y + height, ' ▼ more ', 'accent');
    drawKeysLine(canvas, hidden > 0 ? [['↑↓', 'scroll']] : [], [['Esc', 'back', () => this.stack.pop()]]);
  }

  key({ name }: Key): void {
    const by = travel(name);
    if (by !== undefined) this.first += by;
    else if (['escape', 'enter', 'space', 'q', '?'].includes(name)) this.stack.pop();
  }
}

export function paragraphs(texts: readonly string[]): Row[] {
  return texts.flatMap((text, index): Row[] => (index === 0 ? [[text]] : [[], [text]]));
}
