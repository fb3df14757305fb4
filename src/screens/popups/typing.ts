import type { Row } from '../../engine/scene.ts';
import { label } from '../../engine/widgets.ts';
import { LONGEST_TEXT } from '../../host/invocation.ts';
import { widthOf } from '../../strings/width.ts';
import type { Key } from '../../terminal/input.ts';
import type { Canvas } from '../draw/canvas.ts';
import { drawKeysLine, drawPopup } from '../draw/chrome.ts';
import { drawRows, rowWidth, wrapRows } from '../draw/rows.ts';
import type { Screen, Stack } from '../screen.ts';

export function pasted(text: string, more: string): string {
  const longer = (text + more.replace(/\p{Cc}+/gu, ' ')).slice(0, LONGEST_TEXT);
  // Half of a surrogate pair could never be typed again as an argument.
  return longer.replace(/[\ud800-\udbff]$/, '');
}

/** A field's text after a key. */
export function edited(text: string, { name, text: typed }: Key): string {
  if (name === 'backspace') return [...text].slice(0, -1).join('');
  if (name === 'ctrl+u' || name === 'delete') return '';
  return typed ? pasted(text, typed) : text;
}

/** A field being typed in, showing its end when it is too long. */
export function fieldRow(text: string, placeholder: string, width: number): Row {
  const characters = [...text];
  while (widthOf(characters.join('')) >= width && characters.length > 0) characters.shift();
  const cursor = label('_', 'accent', true);
  return text ? [label(characters.join(''), 'hero', true), cursor] : [label(placeholder, 'dim'), cursor];
}

export interface Asking {
  title: string;
  question: string;
  /** Taken when nothing is typed, so that Enter alone will do. */
  suggestion: string;
  /** Returns what is wrong with the text, if anything. */
  check?(text: string): string | undefined;
  done(text: string): void;
}

export class TypingPopup implements Screen {
  readonly isPopup = true;
  readonly asks = 'as-expected';
  readonly takesLetters = true;
  private readonly stack: Stack;
  private readonly asking: Asking;
  private text = '';
  private problem = '';

  constructor(stack: Stack, asking: Asking) {
    this.stack = stack;
    this.asking = asking;
  }

  draw(canvas: Canvas): void {
    const { title, question, suggestion } = this.asking;
    const width = Math.min(canvas.width - 4, Math.max(48, widthOf(suggestion) + 3));
    const field = [label('> ', 'accent'), ...fieldRow(this.text, suggestion, width - 2)];
    const rows = wrapRows([[question], [], field, [label(this.problem, 'warn')]], width);
    const box = drawPopup(canvas, title, width, rows.length, () => this.stack.pop());
    drawRows(canvas, box, rows);
    canvas.restCursor(box.x + rowWidth(field) - 1, box.y + wrapRows([[question], []], width).length);
    drawKeysLine(canvas, [
      ['Enter', 'done', () => this.finish()],
      ['Esc', 'back', () => this.stack.pop()],
    ]);
  }

  key(key: Key): void {
    this.problem = '';
    if (key.name === 'escape') this.stack.pop();
    else if (key.name === 'enter') this.finish();
    else this.text = edited(this.text, key);
  }

  paste(text: string): void {
    this.text = pasted(this.text, text);
  }

  private finish(): void {
    const text = this.text.trim() || this.asking.suggestion;
    this.problem = this.asking.check?.(text) ?? '';
    if (this.problem) return;
    this.stack.pop();
    this.asking.done(text);
  }
}
