import { asciiFor } from '../../strings/ascii.ts';
import { printable } from '../../strings/prose.ts';
import { columnsOf, withMark } from '../../strings/width.ts';
import { REVERSE, type Cells, type Style } from '../../terminal/cells.ts';
import type { Theme } from './theme.ts';

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export type ClickHandler = (x: number, y: number) => void;

const GROUND = 0x1ff;

/** A grid of cells that screens draw on, and the places on it that can be clicked. */
export class Canvas implements Cells {
  readonly width: number;
  readonly height: number;
  readonly theme: Theme;
  readonly unicode: boolean;
  readonly characters: string[];
  readonly styles: Int32Array;
  cursor?: { x: number; y: number };
  showsCursor = false;
  private targets: [Box, ClickHandler][] = [];

  constructor(width: number, height: number, theme: Theme, unicode: boolean) {
    this.width = width;
    this.height = height;
    this.theme = theme;
    this.unicode = unicode;
    this.characters = Array<string>(width * height);
    this.styles = new Int32Array(width * height);
    this.clear();
  }

  clear(): void {
    this.characters.fill(' ');
    this.styles.fill(this.theme.page);
    this.targets = [];
    this.cursor = undefined;
  }

  /** Marks where the player's attention is. What is drawn last has the last word. */
  restCursor(x: number, y: number): void {
    if (x >= 0 && y >= 0 && x < this.width && y < this.height) this.cursor = { x, y };
  }

  /** Sets one cell to a printable character, keeping the ground that is there. */
  put(x: number, y: number, character: string, ink: Style): void {
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) return;
    const at = y * this.width + x;
    const { characters, styles } = this;
    // Half of a wide character cannot stay.
    if (characters[at] === '') characters[at - 1] = ' ';
    else if (characters[at + 1] === '') characters[at + 1] = ' ';
    characters[at] = this.unicode ? character : asciiFor(character);
    styles[at] = ink | (styles[at]! & GROUND);
  }

  /** Sets two cells, both on the canvas, to a character that is two columns wide. */
  putWide(x: number, y: number, character: string, ink: Style): void {
    this.put(x + 1, y, '?', ink);
    this.put(x, y, character, ink);
    if (this.unicode) this.characters[y * this.width + x + 1] = '';
  }

  /** Writes any text, stopping before column `right`. Returns the column after it. */
  write(x: number, y: number, text: string, role?: string, bold?: boolean, right = this.width): number {
    if (y < 0 || y >= this.height || x < 0) return x;
    const ink = this.theme.ink(role, bold);
    const end = Math.min(right, this.width);
    const { characters } = this;
    let last = -1;
    for (const character of printable(text)) {
      const columns = columnsOf(character);
      if (columns === 0 && last >= 0 && this.unicode) characters[last] = withMark(characters[last]!, character);
      if (columns <= 0) continue;
      if (x + columns > end) break;
      last = y * this.width + x;
      if (columns === 2) this.putWide(x, y, character, ink);
      else this.put(x, y, character, ink);
      x += columns;
    }
    return x;
  }

  line(x: number, y: number, length: number, character: string, role = 'faint'): void {
    const ink = this.theme.ink(role);
    for (let step = 0; step < length; step++) this.put(x + step, y, character, ink);
  }

  setGround(x: number, y: number, ground: number): void {
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) return;
    const at = y * this.width + x;
    this.styles[at] = (this.styles[at]! & ~GROUND) | ground;
  }

  /** Blanks a box to one of the theme's surfaces. */
  fill(box: Box, surface: string): void {
    const ground = this.theme.ground(surface) ?? this.theme.page & GROUND;
    for (let y = box.y; y < box.y + box.height; y++) {
      this.line(box.x, y, box.width, ' ', 'text');
      for (let x = box.x; x < box.x + box.width; x++) this.setGround(x, y, ground);
    }
  }

  /** Marks part of a row as selected, after it is drawn. */
  highlight(x: number, y: number, width: number): void {
    const ground = this.theme.ground('selected');
    for (let column = x; column < Math.min(this.width, x + width); column++) {
      if (ground !== undefined) this.setGround(column, y, ground);
      else this.styles[y * this.width + column] = this.theme.page | REVERSE;
    }
  }

  /** Later targets lie over earlier ones. The handler gets the place within the box. */
  onClick(box: Box, handler: ClickHandler): void {
    this.targets.push([box, handler]);
  }

  click(x: number, y: number): void {
    const found = this.targets.findLast(
      ([box]) => x >= box.x && y >= box.y && x < box.x + box.width && y < box.y + box.height,
    );
    found?.[1](x - found[0].x, y - found[0].y);
  }
}
