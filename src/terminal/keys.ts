import type { Input } from './input.ts';
import { ESC, ESCAPE, fromBytes, nextToken, type Token } from './sequences.ts';

const PASTE_START = `${ESC}[200~`;
const PASTE_END = `${ESC}[201~`;
/** In bytes. No field takes a hundredth of this. */
const LONGEST_PASTE = 65_536;

/** The bytes of one press come closer together than this, and two presses further apart. */
const ONE_PRESS_MS = 40;
const ESCAPE_MS = 100;
/** For the two bytes that open a sequence, which may instead be a key with Alt. */
const OPENING_MS = 500;
const SEQUENCE_MS = 1000;

/** More of the same key than this in one read is a backlog from a held key, not typing. */
const LONGEST_RUN = 6;
/** Where pastes are not marked, this many characters in one read are one. */
const UNMARKED_PASTE = 4;

function withoutBacklog(inputs: Input[]): Input[] {
  const nameOf = (input?: Input): string | undefined => (input?.type === 'key' ? input.name : undefined);
  const kept: Input[] = [];
  for (let at = 0, end = 1; at < inputs.length; at = end++) {
    const name = nameOf(inputs[at]);
    while (name && nameOf(inputs[end]) === name) end++;
    // A run of Backspace only clears a field, which is what was wanted.
    const length = end - at > LONGEST_RUN && name !== 'backspace' ? 1 : end - at;
    for (let one = at; one < at + length; one++) kept.push(inputs[one]!);
  }
  return kept;
}

/**
 * Whether bytes that come after a pause finish the sequence before it, as on a slow link, or are a key of their own.
 * Esc, Alt-[ and Alt-O are whole keys as well as beginnings, so after those it takes a tail that no one key types.
 */
function isLateTail(begun: string, bytes: string): boolean {
  if (/^.+[\d;<]$/.test(begun) || !begun.startsWith(ESC)) return true;
  if (begun.endsWith(ESC)) return /^(\[[\d;<[]*[$@-~]|O[\d;]*[A-SXj-y]|\[[\d;<]+$)/.test(bytes);
  const [length = 0] = nextToken(begun + bytes) ?? [];
  const taken = length - begun.length;
  return taken > 1 || (taken === 1 && /[A-H]/.test(bytes[0]!)) || (bytes.length > 1 && /^[\d;<]+$/.test(bytes));
}

/** Splits what a terminal sends into keys, clicks and pastes. blessed's own reader loses keys that share a read. */
export class KeyReader {
  private held = '';
  private gaveUpOnEscape = false;
  private readAt = -Infinity;
  /** How the last read ended, where the next may go on from it. */
  private ending?: 'return' | 'paste';
  private readonly marksPastes: boolean;

  constructor(marksPastes = true) {
    this.marksPastes = marksPastes;
  }

  /** How long to wait for the rest of what is held before giving up on it, in ms; 0 when nothing is held. */
  get patience(): number {
    if (this.held === '') return 0;
    if (this.held.length > 2) return SEQUENCE_MS;
    return this.held.endsWith(ESC) ? ESCAPE_MS : OPENING_MS;
  }

  /** `time` is when the chunk came, in ms. */
  read(chunk: Buffer, time: number): Input[] {
    const isPrompt = time - this.readAt < ONE_PRESS_MS;
    const ending = isPrompt ? this.ending : undefined;
    let bytes = chunk.toString('latin1');
    this.readAt = time;
    this.ending = bytes.endsWith('\r') ? 'return' : undefined;
    if (this.isUnmarkedPaste(chunk, ending === 'paste')) {
      this.ending = 'paste';
      return [{ type: 'paste', text: chunk.toString() }];
    }
    if (ending === 'return' && bytes.startsWith('\n')) bytes = bytes.slice(1);
    if (this.gaveUpOnEscape && isLateTail(ESC, bytes)) bytes = ESC + bytes;
    const goesOn = isPrompt || this.held.startsWith(PASTE_START) || isLateTail(this.held, bytes);
    const before = goesOn ? [] : this.giveUp();
    this.gaveUpOnEscape = false;
    return [...before, ...withoutBacklog(this.split(this.held + bytes))];
  }

  /** Nothing more came: a lone Esc was the key, and half a sequence is dropped. */
  giveUp(): Input[] {
    const { held } = this;
    this.held = '';
    this.gaveUpOnEscape = held === ESC;
    if (held === ESC || held === ESC + ESC) return [ESCAPE];
    // It was no mouse report after all, so what followed it was typed.
    return held.startsWith(`${ESC}[M`) ? this.split(held.slice(3)) : [];
  }

  /** A paste may come in pieces, and its last may be short. A held key's backlog is one character many times. */
  private isUnmarkedPaste(chunk: Buffer, followsPaste: boolean): boolean {
    if (this.marksPastes || this.held !== '') return false;
    const text = chunk.toString();
    const isText = !/[^\t\n\r -~\x80-\uffff]/.test(text);
    return isText && (followsPaste || ([...text].length >= UNMARKED_PASTE && new Set(text).size > 1));
  }

  private split(all: string): Input[] {
    const inputs: Input[] = [];
    let bytes = all;
    while (bytes) {
      const token = bytes.startsWith(PASTE_START) ? paste(bytes) : nextToken(bytes);
      if (!token) break;
      if (token[1]) inputs.push(token[1]);
      bytes = bytes.slice(token[0]);
    }
    // Of an endless paste only the start is kept, and enough of the end to see its mark.
    const isEndless = bytes.length > LONGEST_PASTE + PASTE_END.length;
    this.held = isEndless ? bytes.slice(0, LONGEST_PASTE) + bytes.slice(-PASTE_END.length) : bytes;
    return inputs;
  }
}

function paste(bytes: string): Token {
  const end = bytes.indexOf(PASTE_END);
  if (end < 0) return undefined;
  return [end + PASTE_END.length, { type: 'paste', text: fromBytes(bytes.slice(PASTE_START.length, end)) }];
}
