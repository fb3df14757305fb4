import { clamp } from '../../engine/numbers.ts';
import type { Row } from '../../engine/scene.ts';
import type { Box } from './box.ts';
import type { Canvas } from './canvas.ts';
import { drawRow } from './rows.ts';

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

export function drawListRow(canvas: Canvas, { x, y, width }: Box, row: Row, isSelected: boolean): void {
  drawRow(canvas, x + 2, y, width - 2, row);
  if (!isSelected) return;
  canvas.write(x, y, '▸', 'accent', true);
  canvas.highlight(x - 1, y, width + 2);
  canvas.restCursor(x, y);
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
    this.selected = clamp(this.selected, 0, Math.max(0, rows.length - 1));
    this.first = Math.max(
      0,
      Math.min(this.first, this.selected, rows.length - box.height),
      this.selected - box.height + 1,
    );
    rows.slice(this.first, this.first + box.height).forEach((row, line) => {
      const index = this.first + line;
      const y = box.y + line;
      drawListRow(canvas, { ...box, y }, row, index === this.selected);
      canvas.onClick({ ...box, y, height: 1 }, () => onClick(index));
    });
    if (this.first > 0) canvas.write(box.x + box.width, box.y, '▲', 'accent');
    if (this.first + box.height < rows.length) canvas.write(box.x + box.width, box.y + box.height - 1, '▼', 'accent');
  }
}
