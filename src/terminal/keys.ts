/**
 * A key's `name` is a lower-case character or a word such as `up`, `enter`, `shift+left` or `ctrl+c`, so Caps Lock
 * changes nothing. `text` is what it types.
 */
export interface Key {
  type: 'key';
  name: string;
  text?: string;
}

export type Input =
  Key | { type: 'click'; x: number; y: number } | { type: 'wheel'; down: boolean } | { type: 'paste'; text: string };

const ESC = '\x1b';
const PASTE_START = `${ESC}[200~`;
const PASTE_END = `${ESC}[201~`;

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

/** More of the same key than this in one read is a backlog from a held key, not typing. */
const LONGEST_RUN = 6;
/** Where pastes are not marked, this many characters in one read are one. */
const UNMARKED_PASTE = 8;

function character(text: string): Key {
  const code = text.codePointAt(0)!;
  if (CONTROLS[text]) return { type: 'key', name: CONTROLS[text] };
  if (code < 32) return { type: 'key', name: `ctrl+${String.fromCharCode(code + 96)}` };
  return { type: 'key', name: text === ' ' ? 'space' : text.toLowerCase(), text };
}

function mouse(button: number, x: number, y: number, isPress: boolean): Input | undefined {
  if (button & 64) return button & 2 ? undefined : { type: 'wheel', down: Boolean(button & 1) };
  return isPress && (button & 35) === 0 ? { type: 'click', x: x - 1, y: y - 1 } : undefined;
}

function sequence(parameters: string, final: string): Input | undefined {
  if (parameters.startsWith('<')) {
    const [button = 0, x = 0, y = 0] = parameters.slice(1).split(';').map(Number);
    return mouse(button, x, y, final === 'M');
  }
  const [number = '', modifiers = '1'] = parameters.split(';');
  const name = final === '~' ? NUMBERED[number] : LETTERS[final];
  const isShifted = (Number(modifiers) - 1) & 1 && 'ABCD'.includes(final);
  return name ? { type: 'key', name: isShifted ? `shift+${name}` : name } : undefined;
}

/** Reads one escape sequence from the start of `text`. Undefined when it is not all there yet. */
function escaped(text: string): [length: number, input?: Input] | undefined {
  if (text.length === 1) return undefined;
  if (text[1] === 'O') {
    const final = text[2];
    if (final === undefined) return undefined;
    const typed = final === 'M' ? '\r' : KEYPAD[final.charCodeAt(0) - 106];
    return [3, typed ? character(typed) : sequence('', final)];
  }
  if (text[1] !== '[') return [1, { type: 'key', name: 'escape' }];
  if (text[2] === 'M') {
    const [button, x, y] = [3, 4, 5].map((at) => text.charCodeAt(at) - 32);
    return text.length < 6 ? undefined : [6, mouse(button!, x!, y!, true)];
  }
  // The Linux console's function keys.
  if (text[2] === '[') return text.length < 4 ? undefined : [4];
  const [whole, parameters = '', final] = /^.\[([ -?]*)([@-~])?/.exec(text)!;
  if (final) return [whole.length, sequence(parameters, final)];
  return whole.length === text.length ? undefined : [whole.length];
}

function withoutBacklog(inputs: Input[]): Input[] {
  const nameOf = (input?: Input): string | undefined => (input?.type === 'key' ? input.name : undefined);
  const kept: Input[] = [];
  for (let at = 0, end = 1; at < inputs.length; at = end++) {
    const name = nameOf(inputs[at]);
    while (name && nameOf(inputs[end]) === name) end++;
    // A run of Backspace only clears a field, which is what was wanted.
    kept.push(...inputs.slice(at, end - at > LONGEST_RUN && name !== 'backspace' ? at + 1 : end));
  }
  return kept;
}

/** Splits what a terminal sends into keys, clicks and pastes. blessed's own reader loses keys that share a read. */
export class KeyReader {
  private held = '';
  private gaveUpOnEscape = false;
  private readonly marksPastes: boolean;

  constructor(marksPastes = true) {
    this.marksPastes = marksPastes;
  }

  /** How long to wait for the rest of what is held before giving up on it, in ms; 0 when nothing is held. */
  get patience(): number {
    return this.held === '' ? 0 : this.held === ESC ? 100 : 1000;
  }

  read(chunk: string): Input[] {
    const isBurst = !this.marksPastes && this.held === '' && chunk.length >= UNMARKED_PASTE && !chunk.includes(ESC);
    if (isBurst && new Set(chunk).size > 1) return [{ type: 'paste', text: chunk }];
    // On a slow link the rest of an arrow can come after its Esc was given up on. Its letter must not play a move.
    const isLateTail = this.gaveUpOnEscape && /^\[[\d;<]*[A-DMm~]/.test(chunk);
    this.gaveUpOnEscape = false;
    let text = (isLateTail ? ESC : this.held) + chunk;
    const inputs: Input[] = [];
    while (text) {
      let length: number;
      let input: Input | undefined;
      if (text.startsWith(PASTE_START)) {
        const end = text.indexOf(PASTE_END);
        if (end < 0) break;
        [length, input] = [end + PASTE_END.length, { type: 'paste', text: text.slice(PASTE_START.length, end) }];
      } else if (text[0] === ESC) {
        const found = escaped(text);
        if (!found) break;
        [length, input] = found;
      } else {
        const first = String.fromCodePoint(text.codePointAt(0)!);
        [length, input] = [text.startsWith('\r\n') ? 2 : first.length, character(first)];
      }
      if (input) inputs.push(input);
      text = text.slice(length);
    }
    this.held = text;
    return withoutBacklog(inputs);
  }

  /** Nothing more came: a lone Esc was the key, and half a sequence is dropped. */
  giveUp(): Input[] {
    this.gaveUpOnEscape = this.held === ESC;
    this.held = '';
    return this.gaveUpOnEscape ? [{ type: 'key', name: 'escape' }] : [];
  }
}
