import type { Menu, MenuItem } from '../../engine/controls.ts';
import type { Row } from '../../engine/scene.ts';
import { label } from '../../engine/widgets.ts';
import { widthOf } from '../../strings/width.ts';
import type { Key } from '../../terminal/input.ts';
import { boxOf } from '../draw/box.ts';
import type { Canvas } from '../draw/canvas.ts';
import { drawKeysLine, drawPopup, keyName, type KeyHint } from '../draw/chrome.ts';
import { List, drawListRow } from '../draw/list.ts';
import { drawRows, plainText, rowWidth, wrapRows } from '../draw/rows.ts';
import type { Screen, Stack } from '../screen.ts';

/** Prose alone does not stretch a menu wider than this. */
const PROSE_WIDTH = 56;

/** What is left to the right of a board's middle, where a fight is. */
function asideWidth({ width }: Canvas): number {
  return Math.max(Math.floor(width * 0.3), Math.min(33, Math.floor(width / 2) - 7));
}

/** Of the details in a spread menu. */
const INDENT = 2;

function detailOf({ detail = [], disabled }: MenuItem): Row[] {
  return disabled ? [...detail, [label(disabled, 'warn')]] : detail;
}

/** How a hint is asked for from a menu. */
export interface Hinting {
  keys: readonly string[];
  ask(): void;
}

export class MenuPopup implements Screen {
  readonly isPopup = true;
  readonly steering = 'rows';
  readonly asks: Menu['asks'];
  private readonly stack: Stack;
  private readonly menu: Menu;
  private readonly list: List;
  private readonly hinting?: Hinting;
  private typed = '';

  constructor(stack: Stack, menu: Menu, hinting?: Hinting) {
    this.stack = stack;
    this.hinting = hinting;
    this.asks = menu.asks;
    const items = menu.items.map((item) =>
      item.key && !stack.isFree(item.key, this) ? { ...item, key: undefined } : item,
    );
    this.menu = { ...menu, items };
    this.list = new List(menu.selected);
  }

  draw(canvas: Canvas): void {
    const { title, items, intro = [], aside, spread } = this.menu;
    const keyWidth = Math.max(0, ...items.map(({ key }) => (key ? widthOf(keyName(key)) + 2 : 0)));
    const rows = items.map(({ label: text, key, disabled }): Row => {
      const row = typeof text === 'string' ? [text] : text;
      const greyed = row.map((span) =>
        typeof span === 'string' || 'text' in span ? label(plainText([span]), 'faint') : span,
      );
      return [
        label(keyName(key ?? '').padEnd(keyWidth), disabled ? 'faint' : 'accent', true),
        ...(disabled ? greyed : row),
      ];
    });
    const indent = spread ? INDENT : 0;
    const prose = [...intro, ...items.flatMap(detailOf)].map((row) => Math.min(PROSE_WIDTH, rowWidth(row) + indent));
    const width = Math.min(
      aside ? asideWidth(canvas) : canvas.width - 4,
      Math.max(24, widthOf(title), ...prose, ...rows.map((row) => rowWidth(row) + 2)),
    );

    const above = wrapRows(intro, width);
    if (!spread || !this.drawSpread(canvas, width, above, rows)) this.drawList(canvas, width, above, rows);
    const hintKey = this.hinting?.keys[0];
    const hint: KeyHint[] = hintKey ? [[keyName(hintKey), 'hint', () => this.askForHint()]] : [];
    drawKeysLine(canvas, [
      ['↑↓', 'select'],
      ['Enter', 'choose', () => this.choose(this.list.selected)],
      ...hint,
      ['Esc', 'back', () => this.cancel()],
    ]);
  }

  /** Returns false, and draws nothing, where there is no room. */
  private drawSpread(canvas: Canvas, width: number, above: Row[], rows: Row[]): boolean {
    const { title, items, aside } = this.menu;
    const details = items.map((item) => wrapRows(detailOf(item), width - INDENT));
    const tight = above.length + rows.length + details.flat().length;
    const room = canvas.height - 4;
    if (tight > room) return false;
    const gap = tight + rows.length - 1 <= room ? 1 : 0;
    const box = drawPopup(canvas, title, width, tight + gap * (rows.length - 1), () => this.cancel(), aside);
    drawRows(canvas, box, above);
    let y = box.y + above.length;
    details.forEach((detail, index) => {
      drawListRow(canvas, { ...box, y }, rows[index]!, index === this.list.selected);
      drawRows(canvas, boxOf(box.x + INDENT, y + 1, width - INDENT, detail.length), detail);
      canvas.onClick(boxOf(box.x, y, width, 1 + detail.length), () => this.choose(index));
      y += 1 + detail.length + gap;
    });
    return true;
  }

  private drawList(canvas: Canvas, width: number, above: Row[], rows: Row[]): void {
    const { title, items, aside } = this.menu;
    const details = items.map((item) => wrapRows(detailOf(item), width));
    const below = Math.min(7, Math.max(0, ...details.map((detail) => detail.length)));
    const fixed = above.length + (below && below + 1);
    const shown = Math.max(1, Math.min(rows.length, canvas.height - 4 - fixed));
    const box = drawPopup(canvas, title, width, fixed + shown, () => this.cancel(), aside);

    drawRows(canvas, box, above);
    const listBox = { ...box, y: box.y + above.length, height: shown };
    // An item with more to read is selected by a first click and chosen by a second.
    this.list.draw(canvas, listBox, rows, (index) => {
      if (index === this.list.selected || details[index]!.length === 0) this.choose(index);
      else this.list.selected = index;
    });
    if (below) {
      canvas.line(box.x, listBox.y + shown, width, '─');
      drawRows(canvas, { ...box, y: listBox.y + shown + 1, height: below }, details[this.list.selected] ?? []);
    }
  }

  key({ name }: Key): void {
    const { items } = this.menu;
    const hot = items.findIndex(({ key }) => key === name);
    if (hot >= 0) this.choose(hot);
    else if (name === 'enter' || name === 'space') this.choose(this.list.selected);
    else if (name === 'escape') this.cancel();
    else if (this.hinting?.keys.includes(name)) this.askForHint();
    else if (!this.spell(name)) this.list.move(name, items.length);
  }

  /** It only selects: if it chose, the rest of the word would be played as keys. */
  private spell(letter: string): boolean {
    for (const typed of [this.typed + letter, letter]) {
      const index = letter.length === 1 ? this.menu.items.findIndex(({ word }) => word?.startsWith(typed)) : -1;
      if (index < 0) continue;
      this.typed = typed;
      this.list.selected = index;
      return true;
    }
    this.typed = '';
    return false;
  }

  private choose(index: number): void {
    const item = this.menu.items[index];
    this.list.selected = index;
    if (!item || item.disabled) return;
    this.stack.pop();
    item.run();
  }

  private askForHint(): void {
    this.stack.pop();
    this.hinting?.ask();
  }

  private cancel(): void {
    this.stack.pop();
    this.menu.cancel?.();
  }
}

/** A question that is safe to dismiss: No is selected first. */
export function confirmation(stack: Stack, question: string, yes: () => void): MenuPopup {
  const items = [
    { label: 'No', key: 'n', run: () => {} },
    { label: 'Yes', key: 'y', run: yes },
  ];
  return new MenuPopup(stack, { title: 'Are you sure?', intro: [[question], []], items, asks: 'suddenly' });
}
