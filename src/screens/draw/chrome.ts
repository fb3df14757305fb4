import { sumOf } from '../../engine/numbers.ts';
import { label } from '../../engine/widgets.ts';
import { clipped, widthOf } from '../../strings/width.ts';
import type { Box } from './box.ts';
import type { Canvas } from './canvas.ts';
import { drawRows, wrapRows } from './rows.ts';

/** An entry in the line of keys. Clicking it does what the key does. */
export type KeyHint = [key: string, label: string, click?: () => void];

const KEY_NAMES: Readonly<Record<string, string>> = { escape: 'Esc', pageup: 'PgUp', pagedown: 'PgDn' };

export function keyName(key: string): string {
  if ([...key].length === 1) return key;
  return KEY_NAMES[key] ?? key.replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
}

export function drawTitleBar(canvas: Canvas, title: string, detail = '', right = ''): number {
  canvas.fill({ x: 0, y: 0, width: canvas.width, height: 1 }, 'bar');
  const shownRight = clipped(right, Math.floor(canvas.width / 2) - 4);
  const rightStart = canvas.width - 1 - widthOf(shownRight);
  const end = canvas.write(1, 0, clipped(title, 30), 'title', true);
  canvas.write(rightStart, 0, shownRight, 'dim');
  return canvas.write(end + 2, 0, clipped(detail, rightStart - end - 4), 'text');
}

/** Draws the hints that fit, always keeping those in `last`. */
export function drawKeysLine(canvas: Canvas, hints: readonly KeyHint[], last: readonly KeyHint[] = []): void {
  const y = canvas.height - 1;
  canvas.fill({ x: 0, y, width: canvas.width, height: 1 }, 'bar');
  const size = ([key, text]: KeyHint): number => widthOf(key) + widthOf(text) + 3;
  let room = canvas.width + 1 - sumOf(last, size);
  const fitting: KeyHint[] = [];
  for (const hint of hints) {
    if (size(hint) > room) continue;
    room -= size(hint);
    fitting.push(hint);
  }
  let x = 1;
  for (const [key, text, click] of [...fitting, ...last]) {
    const end = canvas.write(canvas.write(x, y, key, 'accent', true) + 1, y, text, 'dim');
    canvas.onClick({ x, y, width: end - x, height: 1 }, () => click?.());
    x = end + 2;
  }
}

/** Takes the place of the line of keys. */
export function drawNotice(canvas: Canvas, text: string): void {
  const y = canvas.height - 1;
  canvas.fill({ x: 0, y, width: canvas.width, height: 1 }, 'bar');
  canvas.write(1, y, clipped(text, canvas.width - 2), 'warn', true);
}

export function drawTooSmall(canvas: Canvas, needs: readonly [number, number]): void {
  const { width, height } = canvas;
  const rows = [
    [label(`Needs ${needs.join('x')}.`, 'warn', true)],
    [`This window is too small, at ${width}x${height}. Enlarge it, or press q to save and quit.`],
  ];
  drawRows(canvas, { x: 0, y: 0, width, height }, wrapRows(rows, width));
}

/** Draws a framed popup, in the middle or aside, and returns the box inside it. A click outside runs `dismiss`. */
export function drawPopup(
  canvas: Canvas,
  title: string,
  width: number,
  height: number,
  dismiss: () => void,
  isAside = false,
): Box {
  const spare = { across: canvas.width - width - 4, down: canvas.height - height - 2 };
  const x = isAside ? spare.across : Math.floor(spare.across / 2);
  // In a tall window the foot is too far from where the player is looking.
  const lowered = Math.min(spare.down - 1, Math.floor(canvas.height / 2) + 2);
  const y = Math.max(0, isAside ? lowered : Math.floor(spare.down / 2));
  const outer = { x, y, width: width + 4, height: height + 2 };
  canvas.onClick({ x: 0, y: 0, width: canvas.width, height: canvas.height }, dismiss);
  canvas.onClick(outer, () => {});
  canvas.fill(outer, 'popup');
  canvas.write(x, y, `╭${'─'.repeat(width + 2)}╮`, 'dim');
  canvas.write(x, y + height + 1, `╰${'─'.repeat(width + 2)}╯`, 'dim');
  for (let row = 1; row <= height; row++)
    for (const side of [x, x + width + 3]) canvas.write(side, y + row, '│', 'dim');
  canvas.write(x + 1, y, ` ${clipped(title, width)} `, 'title', true);
  canvas.restCursor(x + 2, y + 1);
  return { x: x + 2, y: y + 1, width, height };
}

/** The middle of the screen, at most this wide, between the title bar and the line of keys. */
export function pageBox(canvas: Canvas, widest = 96): Box {
  const width = Math.min(widest, canvas.width - 4);
  return { x: Math.floor((canvas.width - width) / 2), y: 2, width, height: canvas.height - 4 };
}
