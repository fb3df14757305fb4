import { BOLD, DEFAULT_COLOUR, REVERSE, foregroundOf, groundOf, styleOf, type Cells, type Style } from './cells.ts';

/** Unchanged cells up to this many are written again, since moving the cursor past them takes more bytes of JSON. */
const LONGEST_BRIDGE = 8;

function colourCode(colour: number, base: number): string {
  if (colour === DEFAULT_COLOUR) return `${base + 9}`;
  return colour < 8 ? `${base + colour}` : `${base + 8};5;${colour}`;
}

/** A blank shows only its ground, so any ink will do for it. */
function looksAlike(character: string, one: Style, other: Style): boolean {
  return one === other || (character === ' ' && !((one | other) & REVERSE) && groundOf(one) === groundOf(other));
}

/** Turns screenfuls, one after another, into the least that a terminal must be sent to show them. */
export class AnsiWriter {
  private readonly characters: string[] = [];
  private readonly styles: Style[] = [];
  private pen = styleOf(DEFAULT_COLOUR, DEFAULT_COLOUR);

  changes(cells: Cells): string {
    let text = '';
    for (let y = 0; y < cells.height; y++) if (cells.changedRows[y]) text += this.rowChanges(cells, y);
    return text;
  }

  private rowChanges({ width, characters, styles }: Cells, y: number): string {
    const start = y * width;
    let text = '';
    let cursor: number | undefined;
    for (let at = start; at < start + width; at++) {
      const character = characters[at]!;
      const style = styles[at]!;
      if (character === this.characters[at] && looksAlike(character, style, this.styles[at]!)) continue;
      this.characters[at] = character;
      this.styles[at] = style;
      // The second half of a wide character comes with the first.
      if (character === '') continue;
      text += cursor === undefined ? `\x1b[${y + 1};${at - start + 1}H` : this.bridge(cursor, at);
      if (!looksAlike(character, style, this.pen)) text += this.changePen(style);
      text += character;
      cursor = at + (characters[at + 1] === '' ? 2 : 1);
    }
    return text;
  }

  private bridge(from: number, to: number): string {
    const between = this.characters.slice(from, to);
    const isInPen = between.every((character, at) => looksAlike(character, this.styles[from + at]!, this.pen));
    const again = between.join('');
    return isInPen && Buffer.byteLength(again) <= LONGEST_BRIDGE ? again : `\x1b[${to - from}C`;
  }

  private changePen(style: Style): string {
    const { pen } = this;
    const codes = [
      (style ^ pen) & BOLD && (style & BOLD ? '1' : '22'),
      (style ^ pen) & REVERSE && (style & REVERSE ? '7' : '27'),
      foregroundOf(style) !== foregroundOf(pen) && colourCode(foregroundOf(style), 30),
      groundOf(style) !== groundOf(pen) && colourCode(groundOf(style), 40),
    ];
    this.pen = style;
    return `\x1b[${codes.filter(Boolean).join(';')}m`;
  }
}
