import { eastAsianWidth } from 'get-east-asian-width';

// Terminals disagree on the width of joined and recoloured emoji, so the joiners are dropped and the parts stand alone.
const INVISIBLE = /\p{Cf}|\p{Variation_Selector}|\p{Emoji_Modifier}|\u20e3/u;
const COMBINING = /[\p{Mn}\p{Me}\u1160-\u11ff]/u;

/** Columns that a character takes: 0 for a mark that sits on the one before, and -1 for one that is not drawn. */
export function columnsOf(character: string): number {
  const code = character.codePointAt(0) ?? 0;
  // Latin, and the arrows, lines and blocks that the art is made of.
  if (code < 0xad || (code >= 0x2190 && code < 0x22ff) || (code >= 0x2500 && code < 0x25fd)) return 1;
  if (INVISIBLE.test(character)) return -1;
  return COMBINING.test(character) ? 0 : eastAsianWidth(code);
}

export function widthOf(text: string): number {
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
