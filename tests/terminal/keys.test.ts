import { KeyReader, type Input } from '../../src/terminal/keys.ts';

const names = (inputs: Input[]) =>
  inputs.map((input) =>
    input.type === 'key' ? input.name : input.type === 'click' ? `${input.x},${input.y}` : input.type,
  );
const read = (chunk: string) => names(new KeyReader().read(chunk));

test.each([
  ['arrows in both modes', '\x1b[A\x1bOB', ['up', 'down']],
  ['Caps Lock', 'Wd', ['w', 'd']],
  ['Shift with an arrow', '\x1b[1;2D\x1b[c', ['shift+left', 'shift+right']],
  ['the keypad in application mode', '\x1bOx\x1bOq\x1bOM', ['8', '1', 'enter']],
  ['Enter, once', '\r\n', ['enter']],
  ['Esc and then a letter', '\x1bj', ['escape', 'j']],
  ['keys among mouse reports', 'a\x1b[<0;250;3Mb\x1b[<0;250;3m\x1b[M #$c', ['a', '249,2', 'b', '2,3', 'c']],
  ['a paste', 'a\x1b[200~ww\x1b[A\x1b[201~b', ['a', 'paste', 'b']],
  ['unknown sequences', '\x1b[15~\x1b[I\x1b[[Ax', ['x']],
  ['a few quick presses', 'ddd', ['d', 'd', 'd']],
  ["a held key's backlog", `${'\x1b[C'.repeat(40)}f`, ['right', 'f']],
])('%s', (_, chunk, expected) => expect(read(chunk)).toEqual(expected));

test('a sequence may be split anywhere', () => {
  const bytes = '\x1b[1;2A\x1b[<0;5;6M\x1b[200~w\x1b[201~\x1bOC';
  for (let cut = 1; cut < bytes.length; cut++) {
    const reader = new KeyReader();
    expect(names([...reader.read(bytes.slice(0, cut)), ...reader.read(bytes.slice(cut))])).toEqual([
      'shift+up',
      '4,5',
      'paste',
      'right',
    ]);
  }
});

test('a lone Esc is the key, and the late tail of an arrow is not a letter', () => {
  const reader = new KeyReader();
  expect(names([...reader.read('\x1b'), ...reader.giveUp(), ...reader.read('[A')])).toEqual(['escape', 'up']);
});

test('where pastes are not marked, a burst of text is one', () => {
  expect(names(new KeyReader(false).read('walk and wander'))).toEqual(['paste']);
});
