import { readFileSync } from 'node:fs';
import { PassThrough } from 'node:stream';
import type { Input } from '../../src/terminal/input.ts';
import { Keyboard } from '../../src/terminal/keyboard.ts';
import { KeyReader } from '../../src/terminal/keys.ts';
import { abilitiesOf } from '../../src/terminal/terminal.ts';

const names = (inputs: Input[]) =>
  inputs.map((input) =>
    input.type === 'key' ? input.name : input.type === 'click' ? `${input.x},${input.y}` : input.type,
  );

/** Reads chunks, with a number for each pause in ms, and gives up on what is held just as the timer would. */
function inputsOf(script: (string | Buffer | number)[], marksPastes = true): Input[] {
  const reader = new KeyReader(marksPastes);
  let time = 0;
  return [...script, 5000].flatMap((part) => {
    if (typeof part !== 'number') return reader.read(Buffer.from(part), time);
    time += part;
    return reader.patience && part >= reader.patience ? reader.giveUp() : [];
  });
}
const read = (...script: (string | Buffer | number)[]) => names(inputsOf(script));
const bytes = (text: string) => Buffer.from(text, 'latin1');

test.each([
  ['arrows in both modes', '\x1b[A\x1bOB', ['up', 'down']],
  ['Caps Lock', 'Wd', ['w', 'd']],
  ['Shift with an arrow', '\x1b[1;2D\x1b[c\x1bO2A', ['shift+left', 'shift+right', 'shift+up']],
  ['Ctrl with an arrow', '\x1b[1;5D\x1bOc', ['left', 'right']],
  ['the keypad in application mode', '\x1bOx\x1bOq\x1bOM', ['8', '1', 'enter']],
  ['Enter, once', '\r\n\r\0', ['enter', 'enter']],
  ['keys among mouse reports', 'a\x1b[<0;250;3Mb\x1b[<0;250;3m\x1b[M #$c', ['a', '249,2', 'b', '2,3', 'c']],
  ['an old mouse report from far right', bytes('\x1b[M \xc3\xa9w\x1b[M#\xe4!s'), ['162,136', 'w', 's']],
  [
    'other mouse buttons',
    '\x1b[<1;5;5M\x1b[<2;5;5M\x1b[<128;5;5M\x1b[<66;5;5M\x1b[<65;5;5M',
    ['other-click', 'wheel', 'wheel'],
  ],
  ['a mouse that moves, with its button up and down', '\x1b[<35;5;5Ma\x1b[<32;6;5M', ['motion', 'a', 'motion']],
  ['Esc just before a click', '\x1b\x1b[<0;2;2M', ['escape', '1,1']],
  ['a paste', 'a\x1b[200~ww\x1b[A\x1b[201~b', ['a', 'paste', 'b']],
  ['unknown sequences', '\x1b[15~\x1b[I\x1b[[A\x1b[114;3u\x1b[27;3;114~x', ['x']],
  ['a few quick presses', 'ddd', ['d', 'd', 'd']],
  ["a held key's backlog", `${'\x1b[C'.repeat(40)}f`, ['right', 'f']],
  ['a letter sent with its accent', 'e\u0301и\u0306w', ['é', 'й', 'w']],
  ['an emoji of several characters', '👩‍🌾w', ['👩‍🌾', 'w']],
  ['bytes of another encoding', bytes('\xe9w\xffd'), ['\ufffd', 'w', '\ufffd', 'd']],
])('%s', (_, chunk, expected) => expect(read(chunk)).toEqual(expected));

describe('a key with Alt is no input, and leaves the next key alone', () => {
  const printable = Array.from({ length: 95 }, (_, at) => String.fromCharCode(32 + at));
  const keys = [...printable, 'ц', '\r', '\x7f', '\x12', '\x1b[D', '\x1bOD', '\x1b[3~'];
  test.each([60, 300, 2000])('%i ms later', (pause) => {
    for (const key of keys)
      for (const next of ['d', 'w', 'q', '6']) expect([key, read(`\x1b${key}`, pause, next)]).toEqual([key, [next]]);
  });

  test('nor is it one when its two bytes come in two reads', () => expect(read('\x1b', 3, 'r')).toEqual([]));
  test('nor as a modifier of an arrow', () => expect(read('\x1b[1;3D')).toEqual([]));
});

describe.each(
  Object.entries<Record<string, string>>(
    JSON.parse(readFileSync(new URL('terminfo-keys.json', import.meta.url), 'utf8')),
  ),
)('on %s', (_, keys) => {
  test('every key in terminfo is one input or none, whole or split anywhere, and spares the next letter', () => {
    for (const [name, sequence] of Object.entries(keys)) {
      const alone = read(bytes(sequence));
      expect([name, alone.slice(1)]).toEqual([name, []]);
      // Only the keypad, and the two keys that are plain characters, type anything.
      if (!/^.O[j-y]$/.test(sequence) && sequence.length > 1)
        expect([name, alone.join()]).not.toEqual([name, expect.stringMatching(/^.$/)]);
      for (const pause of [0, 60, 2000])
        expect([name, pause, read(bytes(sequence), pause, 'w')]).toEqual([name, pause, [...alone, 'w']]);
      for (let cut = 1; cut < sequence.length; cut++) {
        const [head, tail] = [bytes(sequence.slice(0, cut)), bytes(sequence.slice(cut))];
        expect([name, cut, read(head, 5, tail, 200, 'w')]).toEqual([name, cut, [...alone, 'w']]);
      }
    }
  });

  test('the arrows are arrows', () => {
    const arrows = ['kcuu1', 'kcud1', 'kcub1', 'kcuf1'].flatMap((name) => read(bytes(keys[name]!)));
    expect(arrows).toEqual(['up', 'down', 'left', 'right']);
  });
});

test.each([5, 80])('a sequence may be split anywhere, with %i ms between', (pause) => {
  const all = Buffer.from('\x1b[1;2A\x1b[<0;5;6M\x1b[200~w\x1b[201~\x1bOCц');
  for (let cut = 1; cut < all.length; cut++) {
    const inputs = read(all.subarray(0, cut), pause, all.subarray(cut));
    expect([cut, inputs]).toEqual([cut, ['shift+up', '4,5', 'paste', 'right', 'ц']]);
  }
});

test('Esc and then a letter, as fast as fingers go, are two keys', () => {
  for (const next of ['r', '[', 'O', '\x1b'])
    expect(read('\x1b', 45, next)).toEqual(['escape', next === '\x1b' ? 'escape' : next.toLowerCase()]);
  expect(read('\x1b', 45, '\x1b[A')).toEqual(['escape', 'up']);
});

test('the late tail of an arrow is not a letter', () => {
  for (const tail of ['[A', 'OA']) expect(read('\x1b', 300, tail)).toEqual(['escape', 'up']);
});

test('a return and its newline are one Enter, even in two reads', () => expect(read('\r', 2, '\n')).toEqual(['enter']));

test('an endless paste is cut short, and none of it is played', () => {
  const [paste, ...rest] = inputsOf(['\x1b[200~', ...Array(100).fill('w'.repeat(4096)), '\x1b[20', '1~d']);
  expect((paste as { text: string }).text.length).toBeLessThan(70_000);
  expect(names(rest)).toEqual(['d']);
});

describe('where pastes are not marked', () => {
  const unmarked = (...script: (string | number)[]) => names(inputsOf(script, false));

  test('as on Windows, whatever the terminal', () => {
    const env = { TERM: 'xterm-256color' };
    expect([abilitiesOf(env, {}, 'win32').marksPastes, abilitiesOf(env, {}, 'linux').marksPastes]).toEqual([
      false,
      true,
    ]);
  });

  test('a burst of text is one, down to its last short piece', () => {
    expect(unmarked('wasd')).toEqual(['paste']);
    expect(unmarked('walk and wander\r', 5, 'd', 200, 'd')).toEqual(['paste', 'paste', 'd']);
  });

  test('a held key and Ctrl-C are not', () => {
    expect([unmarked('d'.repeat(20)), unmarked('wad\x03')]).toEqual([['d'], ['w', 'a', 'd', 'ctrl+c']]);
  });
});

describe('a flood of keys', () => {
  const turn = () => new Promise((done) => setImmediate(done));
  function flooded() {
    const source = new PassThrough();
    const heard: string[] = [];
    const keyboard = new Keyboard(source, true, (inputs) => heard.push(...names(inputs)));
    source.emit('data', Buffer.from('ad'.repeat(500)));
    return { source, heard, keyboard };
  }

  test('is played in order, with room between for a signal', async () => {
    const { heard } = flooded();
    expect(heard.length).toBeLessThan(100);
    for (let turns = 0; turns < 50; turns++) await turn();
    expect(heard.join('')).toBe('ad'.repeat(500));
  });

  test('does not hold up Ctrl-C', async () => {
    const { source, heard, keyboard } = flooded();
    source.emit('data', Buffer.from('\x03'));
    await turn();
    keyboard.stop();
    expect(heard.at(-1)).toBe('ctrl+c');
  });
});

test.each([
  [{ FORCE_COLOR: '0' }, {}, 0],
  [{ FORCE_COLOR: '1' }, {}, 256],
  [{ FORCE_COLOR: '1', TERM: 'vt100' }, {}, 8],
  [{ FORCE_COLOR: '3', TERM: 'linux' }, {}, 256],
  [{ FORCE_COLOR: 'true', NO_COLOR: '1' }, {}, 256],
  [{ FORCE_COLOR: '', NO_COLOR: '1' }, {}, 0],
  [{ FORCE_COLOR: '3' }, { color: false }, 0],
])('%j with the flags %j gives %i colours', (env, flags, colours) => {
  expect(abilitiesOf({ TERM: 'xterm-256color', ...env }, flags, 'linux').colours).toBe(colours);
});
