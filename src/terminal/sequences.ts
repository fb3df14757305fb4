// What the bytes of one key press or mouse report mean. They come as a string with a character for each byte, since the
// oldest mouse reports are not UTF-8.
import type { Input, Key } from './input.ts';

export const ESC = '\x1b';

/** How many bytes one press took, and its input if it has one. Undefined when more of it may be on the way. */
export type Token = [length: number, input?: Input] | undefined;

const CONTROLS: Readonly<Record<string, string>> = {
  '\r': 'enter',
  '\n': 'enter',
  '\t': 'tab',
  '\x7f': 'backspace',
  '\b': 'backspace',
};
const LETTERS: Readonly<Record<string, string>> = {
  ...{ A: 'up', B: 'down', C: 'right', D: 'left', H: 'home', F: 'end', Z: 'shift+tab' },
  ...{ a: 'shift+up', b: 'shift+down', c: 'shift+right', d: 'shift+left' },
};
const NUMBERED: Readonly<Record<string, string>> = {
  1: 'home',
  2: 'insert',
  3: 'delete',
  4: 'end',
  5: 'pageup',
  6: 'pagedown',
  7: 'home',
  8: 'end',
};
/** What the keypad's keys type in application mode, from `j` on. */
const KEYPAD = '*+,-./0123456789';
const [SHIFT, ALT] = [1, 2];

/** Parameters, then the byte that ends them. rxvt ends some with `$`, which the standard would read on past. */
const CONTROL_SEQUENCE = /^.\[([0-?]{0,64})([$@-~])?/;
/** Konsole and older VTE put modifiers here too. */
const SINGLE_SHIFT = /^.O([\d;]{0,8})([ @-~])?/;

export const ESCAPE: Key = { type: 'key', name: 'escape' };

export function fromBytes(bytes: string): string {
  return Buffer.from(bytes, 'latin1').toString();
}

function typing(text: string): Key {
  const code = text.codePointAt(0)!;
  if (CONTROLS[text]) return { type: 'key', name: CONTROLS[text] };
  if (code < 32) return { type: 'key', name: `ctrl+${String.fromCharCode(code + 96)}` };
  return { type: 'key', name: text === ' ' ? 'space' : text.toLowerCase(), text };
}

/** One key of some layouts sends a letter and then its accent, and one emoji can be several characters. */
function withItsMarks(bytes: string, length: number): Token {
  const text = fromBytes(bytes.slice(0, 64));
  const [whole] = /^.(?:\p{M}|\p{Emoji_Modifier}|\u200d.)*/su.exec(text)!;
  const kept = whole.includes('\ufffd') ? fromBytes(bytes.slice(0, length)) : whole;
  return [Buffer.byteLength(kept), typing(kept.normalize())];
}

function character(bytes: string): Token {
  const lead = bytes.charCodeAt(0);
  // Telnet and serial lines follow a return with one of these.
  if (lead === 13) return [bytes[1] === '\n' || bytes[1] === '\0' ? 2 : 1, typing('\r')];
  if (lead <= 32 || lead === 127 || (lead < 128 && !(bytes.charCodeAt(1) >= 128))) return [1, typing(bytes[0]!)];
  const length = lead < 0xc2 ? 1 : lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
  const [begun] = /^.[\x80-\xbf]*/s.exec(bytes.slice(0, length))!;
  if (begun.length < length && begun.length === bytes.length) return undefined;
  // A byte of some other encoding is still one key, though nobody can say which.
  if (fromBytes(begun).includes('\ufffd')) return [begun.length, { type: 'key', name: '\ufffd' }];
  return withItsMarks(bytes, length);
}

const MOUSE = { which: 3, main: 0, other: 2, shift: 4, motion: 32, wheel: 64 };

function mouse(button: number, column: number, row: number, isPress: boolean): Input | undefined {
  // Buttons past the wheel's, such as Back and Forward.
  if (button >= 128 || !isPress) return undefined;
  if (button & MOUSE.wheel) {
    // A wheel that does not tilt goes sideways with Shift.
    const isSideways = Boolean(button & (MOUSE.other | MOUSE.shift));
    return { type: 'wheel', down: Boolean(button & 1), ...(isSideways && { isSideways }) };
  }
  if (!(column > 0 && row > 0)) return undefined;
  const place = { x: column - 1, y: row - 1 };
  const which = button & MOUSE.which;
  if (button & MOUSE.motion) return { type: 'motion', ...place, isDrag: which === MOUSE.main };
  if (which === MOUSE.main) return { type: 'click', ...place };
  return which === MOUSE.other ? { type: 'other-click', ...place } : undefined;
}

function namedKey(parameters: string, final: string): Key | undefined {
  const [number = '', modifiers = '1'] = parameters.split(';');
  const held = Number(modifiers) - 1;
  const name = final === '~' ? NUMBERED[number] : LETTERS[final];
  if (!name || held & ALT) return undefined;
  return { type: 'key', name: held & SHIFT && 'ABCD'.includes(final) ? `shift+${name}` : name };
}

function controlSequence(bytes: string): Token {
  if (bytes[2] === 'M') {
    const [button, x, y] = [3, 4, 5].map((at) => bytes.charCodeAt(at) - 32);
    // On a few terminals these three bytes are a whole key.
    if (bytes.slice(3, 6).includes(ESC)) return [3];
    return bytes.length < 6 ? undefined : [6, mouse(button!, x!, y!, true)];
  }
  // The Linux console's first five function keys.
  if (bytes[2] === '[') return bytes.length < 4 ? undefined : [/[A-E]/.test(bytes[3]!) ? 4 : 3];
  const [whole, parameters = '', final] = CONTROL_SEQUENCE.exec(bytes)!;
  if (!final) return whole.length === bytes.length ? undefined : [whole.length];
  if (!parameters.startsWith('<')) return [whole.length, namedKey(parameters, final)];
  const [button = 0, x = 0, y = 0] = parameters.slice(1).split(';').map(Number);
  return [whole.length, mouse(button, x, y, final === 'M')];
}

function singleShift(bytes: string): Token {
  const [whole, parameters = '', final] = SINGLE_SHIFT.exec(bytes)!;
  if (!final) return whole.length === bytes.length ? undefined : [whole.length];
  const typed = final === 'M' ? '\r' : KEYPAD[final.charCodeAt(0) - 106];
  if (typed) return [whole.length, typing(typed)];
  // In this form, rxvt's lower-case arrows are those with Ctrl.
  const letter = 'abcd'.includes(final) ? final.toUpperCase() : final;
  return [whole.length, namedKey(`;${parameters.split(';').at(-1) || 1}`, letter)];
}

/** A key with Alt or Option comes as Esc and then that key. No action has one, so it is no input. */
function escaped(bytes: string): Token {
  if (bytes.length === 1) return undefined;
  if (bytes[1] === '[') return controlSequence(bytes);
  if (bytes[1] === 'O') return singleShift(bytes);
  // The Linux console's Shift-Tab.
  if (bytes[1] === '\t') return [2, { type: 'key', name: 'shift+tab' }];
  // Only a function key follows Alt's Esc with another. Before anything else, such as a click, it was Esc itself.
  if (bytes[1] === ESC && bytes.length > 2 && !/^..(O|\[(?![<M]|200~))/.test(bytes)) return [1, ESCAPE];
  const key = nextToken(bytes.slice(1));
  return key && [key[0] + 1];
}

/** The first press in some bytes. */
export function nextToken(bytes: string): Token {
  return bytes[0] === ESC ? escaped(bytes) : character(bytes);
}
