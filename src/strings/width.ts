import { eastAsianWidth } from 'get-east-asian-width';

/** Columns that a character takes: 0 for a mark that sits on the one before, and -1 for one that is not drawn. */
export function columnsOf(character: string): number {
  const code = character.codePointAt(0) ?? 0;
  if ((code < 0x300 && code !== 0xad) || (code >= 0x2500 && code < 0x25fd)) return 1;
  // Punctuation, and the arrows, lines, blocks and signs that the art is made of.
  if ((code >= 0x2010 && code <= 0x2027) || (code >= 0x2100 && code < 0x2c00)) return eastAsianWidth(code);
  // Terminals disagree on the width of joined and recoloured emoji, so the joiners are dropped and the parts stand alone.
  // These patterns are slow to make, so they are made here and not at start-up.
  if (/\p{Cf}|\p{Variation_Selector}|\p{Emoji_Modifier}|\u20e3/u.test(character)) return -1;
  return /[\p{Mn}\p{Me}\u1160-\u11ff]/u.test(character) ? 0 : eastAsianWidth(code);
}

/** Puts a mark on a character. A tall stack of marks would spill over other rows, so the later ones are dropped. */
export function withMark(character: string, mark: string): string {
  return character.length < 6 ? character + mark : character;
}

const PLAIN = /^[ -~]*$/;

export function widthOf(text: string): number {
  if (PLAIN.test(text)) return text.length;
  let width = 0;
  for (const character of text) width += Math.max(0, columnsOf(character));
  return width;
}

/** Cut to a width, ending in two dots when anything is lost. */
export function clipped(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  let kept = '';
  let used = 0;
  for (const character of text) {
    used += Math.max(0, columnsOf(character));
    if (used > width - 2) break;
    kept += character;
  }
  return width < 2 ? '' : `${kept}..`;
}

export function padded(text: string, width: number): string {
  const shown = clipped(text, width);
  return shown + ' '.repeat(Math.max(0, width - widthOf(shown)));
}

/** Lines up cells in columns. A cell longer than `widest` is cut, except in the last column. */
export function columns(table: readonly string[][], widest = 20): string[] {
  const widths = (table[0] ?? []).map((_, column) =>
    table.reduce((most, cells) => Math.max(most, Math.min(widest, widthOf(cells[column] ?? ''))), 0),
  );
  const cell = (text: string, column: number): string =>
    column === widths.length - 1 ? text : padded(text, widths[column]!);
  return table.map((cells) => cells.map(cell).join('  ').trimEnd());
}
