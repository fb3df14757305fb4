import { filledOf, sumOf } from '../../engine/numbers.ts';
import type { Bar, Label, Row, Span } from '../../engine/scene.ts';
import { clipped, columnsOf, widthOf } from '../../strings/width.ts';
import type { Box } from './box.ts';
import type { Canvas } from './canvas.ts';

/** How buttons find their keys, and what clicking one does. */
export interface Buttons {
  keyOf(action: string): string | undefined;
  press?(action: string): void;
  selected?: string;
  /** The terminal's cursor goes to the selected button. */
  takesCursor?: boolean;
}

const asLabel = (span: string | Label): Label => (typeof span === 'string' ? { text: span } : span);
const isText = (span: Span): span is string | Label => typeof span === 'string' || ('text' in span && !span.action);

export function plainText(row: Row): string {
  return row.map((span) => (typeof span === 'string' ? span : 'text' in span ? span.text : ' ')).join('');
}

/** A row that is only a set of buttons goes. Any other button may tell something, and stays as plain words. */
export function withoutButtons(row: Row): Row[] {
  const isButton = (span: Span): span is Label => typeof span === 'object' && 'action' in span && Boolean(span.action);
  const others = row.filter((span) => !isButton(span));
  const isOnlyButtons = plainText(others).trim() === '' && row.length - others.length > 1;
  return isOnlyButtons ? [] : [row.map((span) => (isButton(span) ? { ...span, action: undefined } : span))];
}

function spanWidth(span: Span, buttons?: Buttons): number | undefined {
  if (typeof span === 'string') return widthOf(span);
  if ('fill' in span) return undefined;
  if ('value' in span) return span.width;
  const key = span.action && buttons?.keyOf(span.action);
  return widthOf(span.text) + (span.action ? 2 : 0) + (key ? widthOf(key) + 1 : 0);
}

/** The room that a row wants, with a little for each bar or fill that would stretch. */
export function rowWidth(row: Row): number {
  return sumOf(row, (span) => spanWidth(span) ?? (typeof span === 'object' && 'value' in span ? 10 : 2));
}

/** Breaks a row of text at spaces. Rows with anything else in them stay whole. */
function wrapRow(row: Row, width: number): Row[] {
  if (width < 2 || !row.every(isText) || rowWidth(row) <= width) return [row];
  const rows: Label[][] = [[]];
  let used = 0;
  const add = (style: Label, text: string): void => {
    const size = widthOf(text.trimEnd());
    if (used > 0 && used + size > width) {
      rows.push([]);
      used = 0;
    }
    rows.at(-1)!.push({ ...style, text });
    used += widthOf(text);
  };
  for (const span of row.map(asLabel)) {
    for (const word of span.text.match(/\S+\s*|\s+/g) ?? []) {
      if (widthOf(word.trimEnd()) <= width) add(span, word);
      else for (const character of word) if (columnsOf(character) >= 0) add(span, character);
    }
  }
  return rows;
}

export function wrapRows(rows: readonly Row[], width: number): Row[] {
  return rows.flatMap((row) => wrapRow(row, width));
}

function drawBar(canvas: Canvas, x: number, y: number, width: number, { value, max, role }: Bar): void {
  const filled = filledOf(value, max, width);
  // Not a full block, so that bars on neighbouring rows stay apart.
  canvas.line(x, y, filled, '▇', role ?? 'accent');
  canvas.line(x + filled, y, width - filled, '░');
}

function drawButton(
  canvas: Canvas,
  x: number,
  y: number,
  right: number,
  { text, action, role }: Label,
  buttons?: Buttons,
): void {
  const key = buttons?.keyOf(action!);
  const isSelected = action === buttons?.selected;
  let at = canvas.write(x, y, isSelected ? '▸' : '[', isSelected ? 'accent' : 'faint', isSelected, right);
  if (key) at = canvas.write(at, y, `${key} `, 'accent', true, right);
  at = canvas.write(canvas.write(at, y, text, role, false, right), y, isSelected ? ' ' : ']', 'faint', false, right);
  if (isSelected) canvas.highlight(x, y, at - x);
  if (isSelected && buttons?.takesCursor) canvas.restCursor(x, y);
  canvas.onClick({ x, y, width: at - x, height: 1 }, () => buttons?.press?.(action!));
}

export function drawRow(canvas: Canvas, x: number, y: number, width: number, row: Row, buttons?: Buttons): void {
  const widths = row.map((span) => spanWidth(span, buttons));
  let stretchy = widths.filter((one) => one === undefined).length;
  let spare = width - sumOf(widths, (one) => one ?? 0);
  const right = x + width;
  // In a row that is too long, what comes before a fill gives way, so that the value after it stays.
  const squeezed = stretchy > 0 && spare < 0 ? widths.indexOf(Math.max(...widths.map((one) => one ?? 0))) : -1;
  row.forEach((span, index) => {
    let size = widths[index];
    if (size === undefined) {
      size = Math.max(squeezed < 0 ? 0 : 1, Math.floor(spare / stretchy--));
      if (squeezed < 0) spare -= size;
    } else if (index === squeezed) {
      size = Math.max(0, size + spare - 1);
    }
    size = Math.min(size, right - x);
    if (isText(span)) {
      const { text, role, bold } = asLabel(span);
      canvas.write(x, y, index === squeezed ? clipped(text, size) : text, role, bold, right);
    } else if ('fill' in span) {
      if (span.fill !== ' ') canvas.write(x, y, span.fill.repeat(size), 'faint', false, x + size);
    } else if ('value' in span) {
      drawBar(canvas, x, y, size, span);
    } else {
      drawButton(canvas, x, y, right, span, buttons);
    }
    x += size;
  });
}

/** Draws as many rows as fit, without wrapping them. */
export function drawRows(canvas: Canvas, box: Box, rows: readonly Row[], buttons?: Buttons): void {
  rows
    .slice(0, Math.max(0, box.height))
    .forEach((row, line) => drawRow(canvas, box.x, box.y + line, box.width, row, buttons));
}
