import { clamp, sumOf } from '../../engine/numbers.ts';
import type { Row } from '../../engine/scene.ts';
import { boxOf, type Box } from './box.ts';
import type { Canvas } from './canvas.ts';
import { drawRow, wrapRows } from './rows.ts';

const PAGE = 10;

/** How far a key moves a selection or a page, if it does. */
export function travel(key: string): number | undefined {
  const by: Record<string, number> = {
    up: -1,
    w: -1,
    8: -1,
    down: 1,
    s: 1,
    2: 1,
    pageup: -PAGE,
    pagedown: PAGE,
    home: -1e9,
    end: 1e9,
  };
  return Object.hasOwn(by, key) ? by[key] : undefined;
}

/** Which way a key turns a value, if it does. */
export function sideways(key: string): number | undefined {
  return key === 'left' || key === 'a' || key === '4'
    ? -1
    : key === 'right' || key === 'd' || key === '6'
      ? 1
      : undefined;
}

export function cycled<T>(values: readonly T[], value: T, by: number): T {
  return values[(Math.max(by > 0 ? -1 : 0, values.indexOf(value)) + by + values.length) % values.length]!;
}

export function drawListRow(canvas: Canvas, { x, y, width }: Box, row: Row, isSelected: boolean, isFirst = true): void {
  drawRow(canvas, x + 2, y, width - 2, row);
  if (!isSelected) return;
  if (isFirst) canvas.write(x, y, '▸', 'accent', true);
  canvas.highlight(x - 1, y, width + 2);
  if (isFirst) canvas.restCursor(x, y);
}

/** The selection and scrolling of any list. */
export class List {
  selected: number;
  private first = 0;

  constructor(selected = 0) {
    this.selected = selected;
  }

  /** Returns true when the key moved the selection. Single steps wrap round. */
  move(key: string, length: number): boolean {
    const by = travel(key);
    if (by === undefined || length === 0) return false;
    const next = this.selected + by;
    this.selected = Math.abs(by) === 1 ? (next + length) % length : clamp(next, 0, length - 1);
    return true;
  }

  draw(canvas: Canvas, box: Box, rows: readonly Row[], onClick: (index: number) => void): void {
    this.drawLines(
      canvas,
      box,
      rows.map((row) => [row]),
      onClick,
    );
  }

  /** Each entry has several rows, which wrap instead of being cut. */
  drawEntries(canvas: Canvas, box: Box, entries: readonly Row[][], onClick: (index: number) => void): void {
    this.drawLines(
      canvas,
      box,
      entries.map((rows) => wrapRows(rows, box.width - 2)),
      onClick,
    );
  }

  private drawLines(canvas: Canvas, box: Box, entries: readonly Row[][], onClick: (index: number) => void): void {
    this.scroll(entries, box.height);
    const foot = box.y + box.height;
    let [index, y] = [this.first, box.y];
    for (; index < entries.length && (index === this.first || y + entries[index]!.length <= foot); index++) {
      const [at, lines] = [index, entries[index]!.slice(0, box.height)];
      lines.forEach((row, line) => drawListRow(canvas, { ...box, y: y + line }, row, at === this.selected, line === 0));
      canvas.onClick(boxOf(box.x, y, box.width, lines.length), () => onClick(at));
      y += lines.length;
    }
    if (this.first > 0) canvas.write(box.x + box.width, box.y, '▲', 'accent');
    if (index < entries.length) canvas.write(box.x + box.width, foot - 1, '▼', 'accent');
  }

  /** Moves as little as keeps the selected entry in sight, and leaves no room unused at the foot. */
  private scroll(entries: readonly Row[][], height: number): void {
    const fit = (from: number, to: number): boolean =>
      to - from <= height && sumOf(entries.slice(from, to), (lines) => lines.length) <= height;
    this.selected = clamp(this.selected, 0, Math.max(0, entries.length - 1));
    this.first = Math.min(this.first, this.selected);
    while (this.first < this.selected && !fit(this.first, this.selected + 1)) this.first++;
    while (this.first > 0 && fit(this.first - 1, entries.length)) this.first--;
  }
}
