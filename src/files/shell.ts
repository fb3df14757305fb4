import { printable } from '../strings/prose.ts';
import { columnsOf } from '../strings/width.ts';

let showsUnicode = true;

/** Output in ASCII swaps other characters for look-alikes, so from now on words spell them as bytes. */
export function quoteInAscii(isAscii: boolean): void {
  showsUnicode = !isAscii;
}

/** Whether what is copied off the screen is the word itself. Joiners, marks and odd spaces do not always survive. */
function survivesCopying(word: string): boolean {
  if (/^[ -~]*$/.test(word)) return true;
  const isSolid = (character: string): boolean => columnsOf(character) > 0 && !/[^\S ]/.test(character);
  return showsUnicode && printable(word) === word && [...word].every(isSolid);
}

/** Through printf, which every shell has: `$'...'` is missing from dash. */
function spelledInBytes(word: string): string {
  const octal = (byte: number): string => `\\${byte.toString(8).padStart(3, '0')}`;
  // A substitution drops the newlines at its end, and only `$'...'` can put them back.
  const [, body = '', newlines = ''] = /^(.*?)(\n*)$/s.exec(word)!;
  const format = body.replace(/^-|[^\w ,./:-]/gu, (character) => [...Buffer.from(character)].map(octal).join(''));
  return `"$(printf '${format}')"${newlines && `$'${'\\n'.repeat(newlines.length)}'`}`;
}

/** Double quotes suit both cmd and PowerShell, unless the word holds something that either would expand. */
function windowsWord(word: string): string {
  if (/^[\w./:\\-]+$/.test(word)) return word;
  if (!survivesCopying(word)) {
    const spell = (unit: string): string => `$([char]${unit.charCodeAt(0)})`;
    return `"${word.replace(/[^\w ,./:\\-]/g, spell)}"`;
  }
  return /["$%!`“”„]|\\$/.test(word) ? powerShellText(word) : `"${word}"`;
}

/** PowerShell takes curly quotes for straight ones. */
export function powerShellText(text: string): string {
  return `'${text.replace(/['‘’‚‛]/g, '$&$&')}'`;
}

/** A path or an argument as it is printed, so that it works when pasted into a shell, whatever it holds. */
export function shellWord(word: string, platform = process.platform): string {
  if (platform === 'win32') return windowsWord(word);
  // zsh expands a leading equals sign.
  if (/^(?!=)[\w%+,./:=@-]+$/.test(word)) return word;
  return survivesCopying(word) ? `'${word.replaceAll("'", `'\\''`)}'` : spelledInBytes(word);
}
