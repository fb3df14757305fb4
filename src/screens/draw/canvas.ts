import { asciiFor } from '../../strings/ascii.ts';
import { printable } from '../../strings/prose.ts';
import { columnsOf, withMark } from '../../strings/width.ts';
import { REVERSE, type Cells, type Style } from '../../terminal/cells.ts';
import { holds, type Box } from './box.ts';
import type { Theme } from './theme.ts';

/** What a look does to one cell: a character, a ground, or both. */
export interface SpriteCell {
  x: number;
  y: number;
  character: string | undefined;
  isWide: boolean;
  ink: Style;
  ground: number | undefined;
}

export type ClickHandler = (x: number, y: number) => void;

const GROUND = 0x1ff;
const PLAIN = /^[ -~]*$/;

/** A grid of cells that screens draw on, and the places that can be clicked in what this frame drew. */
export class Canvas implements Cells {
  readonly width: number;
  readonly height: number;
  readonly theme: Theme;
  readonly unicode: boolean;
  readonly characters: string[];
  readonly styles: Int32Array;
  readonly changedRows: Uint8Array;
  cursor?: { x: number; y: number };
  showsCursor = false;
  private targets: [Box, ClickHandler][] = [];
  private readonly parts = new Map<string, string>();

  constructor(width: number, height: number, theme: Theme, unicode: boolean) {
    this.width = width;
    this.height = height;
    this.theme = theme;
    this.unicode = unicode;
    this.characters = Array<string>(width * height);
    this.styles = new Int32Array(width * height);
    this.changedRows = new Uint8Array(height);
    this.clear();
  }

  /** Begins a frame that is drawn whole. */
  clear(): void {
    this.characters.fill(' ');
    this.styles.fill(this.theme.page);
    this.changedRows.fill(1);
    this.parts.clear();
    this.keep();
  }

  /** Begins a frame that is drawn over the last. */
  keep(): void {
    this.targets = [];
    this.cursor = undefined;
  }

  /** Whether a named part was last drawn with this content, and is still there. If not, the caller must now draw it. */
  alreadyShows(part: string, content: string): boolean {
    if (this.parts.get(part) === content) return true;
    this.parts.set(part, content);
    return false;
  }

  /** For a named part that has been drawn over. */
  forget(part: string): void {
    this.parts.delete(part);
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
    this.changedRows[y] = 1;
  }

  /** Sets two cells, both on the canvas, to a character that is two columns wide. */
  putWide(x: number, y: number, character: string, ink: Style): void {
    this.put(x + 1, y, '?', ink);
    this.put(x, y, character, ink);
    if (this.unicode) this.characters[y * this.width + x + 1] = '';
  }

  /** Draws the cells of a sprite that fall within a box. */
  stamp(cells: readonly SpriteCell[], left: number, top: number, clip: Box): void {
    const { width, characters, styles, changedRows, unicode } = this;
    const leastX = Math.max(0, clip.x);
    const leastY = Math.max(0, clip.y);
    const right = Math.min(width, clip.x + clip.width);
    const bottom = Math.min(this.height, clip.y + clip.height);
    for (let index = 0; index < cells.length; index++) {
      const cell = cells[index]!;
      const x = left + cell.x;
      const y = top + cell.y;
      if (x < leastX || y < leastY || x >= right || y >= bottom) continue;
      const at = y * width + x;
      const { character, ground = styles[at]! & GROUND } = cell;
      changedRows[y] = 1;
      // Nearly every cell of a painted board is of this kind, and calls cost much while V8 is cold.
      if (character && unicode && !cell.isWide && characters[at] !== '' && characters[at + 1] !== '') {
        characters[at] = character;
        styles[at] = cell.ink | ground;
        continue;
      }
      this.setGround(x, y, ground);
      if (!character) continue;
      if (!cell.isWide) this.put(x, y, character, cell.ink);
      else if (x + 1 < right) this.putWide(x, y, character, cell.ink);
    }
  }

  /** Writes any text, stopping before column `right`. Returns the column after it. */
  write(x: number, y: number, text: string, role?: string, bold?: boolean, right = this.width): number {
    if (y < 0 || y >= this.height || x < 0) return x;
    const ink = this.theme.ink(role, bold);
    const end = Math.min(right, this.width);
    if (PLAIN.test(text)) return this.writePlain(x, y, text, Math.min(text.length, end - x), ink);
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
    this.changedRows[y] = 1;
  }

  /** Blanks a box to one of the theme's surfaces. */
  fill(box: Box, surface: string): void {
    const { theme } = this;
    this.blank(box, theme.ink('text') | (theme.ground(surface) ?? theme.page & GROUND));
  }

  blank(box: Box, style = this.theme.page): void {
    const left = Math.max(0, box.x);
    const length = Math.min(this.width, box.x + box.width) - left;
    const bottom = Math.min(this.height, box.y + box.height);
    for (let y = Math.max(0, box.y); y < bottom && length > 0; y++) {
      const from = this.claim(left, y, length);
      this.characters.fill(' ', from, from + length);
      this.styles.fill(style, from, from + length);
    }
  }

  /** Moves what is in a box, which must hold no wide character. The edges that it leaves keep what they had. */
  slide(box: Box, across: number, down: number): void {
    const { characters } = this;
    const length = box.width - Math.abs(across);
    const rows = box.height - Math.abs(down);
    const distance = down * this.width + across;
    for (let done = 0; done < rows; done++) {
      // From the leading edge, so that no row is overwritten before it has moved.
      const y = down > 0 ? box.y + box.height - 1 - done : box.y + done;
      const to = y * this.width + box.x + Math.max(0, across);
      // On a plain array copyWithin takes V8's slow path, element by element.
      const moved = characters.slice(to - distance, to - distance + length);
      for (let x = 0; x < length; x++) characters[to + x] = moved[x]!;
      this.styles.copyWithin(to, to - distance, to - distance + length);
      this.changedRows[y] = 1;
    }
  }

  /** Marks part of a row as selected, after it is drawn. */
  highlight(x: number, y: number, width: number): void {
    const ground = this.theme.ground('selected');
    for (let column = x; column < Math.min(this.width, x + width); column++) {
      if (ground !== undefined) this.setGround(column, y, ground);
      else this.styles[y * this.width + column] = this.theme.page | REVERSE;
    }
    this.changedRows[y] = 1;
  }

  /** Later targets lie over earlier ones. The handler gets the place within the box. */
  onClick(box: Box, handler: ClickHandler): void {
    this.targets.push([box, handler]);
  }

  click(x: number, y: number): void {
    const found = this.targets.findLast(([box]) => holds(box, x, y));
    found?.[1](x - found[0].x, y - found[0].y);
  }

  /** Most text is printable ASCII, which needs no measuring and no cleaning. */
  private writePlain(x: number, y: number, text: string, length: number, ink: Style): number {
    if (length <= 0) return x;
    const { characters, styles } = this;
    const from = this.claim(x, y, length);
    for (let at = 0; at < length; at++) {
      characters[from + at] = text[at]!;
      styles[from + at] = ink | (styles[from + at]! & GROUND);
    }
    return x + length;
  }

  /** Readies part of a row to be written over, and returns where it starts. Half of a wide character cannot stay. */
  private claim(x: number, y: number, length: number): number {
    const { characters } = this;
    const from = y * this.width + x;
    if (characters[from] === '') characters[from - 1] = ' ';
    if (characters[from + length] === '') characters[from + length] = ' ';
    this.changedRows[y] = 1;
    return from;
  }
}
