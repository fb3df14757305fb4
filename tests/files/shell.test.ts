import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { quoteInAscii, shellWord } from '../../src/files/shell.ts';
import { printable } from '../../src/strings/prose.ts';

const AWKWARD = [
  'it’s',
  "it's $x `y` \\ !1 %s",
  '-é',
  '~',
  '=a',
  '*',
  'a\nb',
  '\x1b[2J',
  'e\u0301',
  '👩‍🌾',
  'a\xa0b',
  '',
];
const RANDOM = fc.sample(fc.string({ unit: 'binary', maxLength: 8 }), { seed: 1, numRuns: 150 });
const WORDS = [...AWKWARD, ...RANDOM].filter((word) => !/\0|\n$/.test(word));

function pasted(shell: string, words: string[]): string[] {
  const script = `printf '%s\\0' ${words.map((word) => shellWord(word)).join(' ')}`;
  return execFileSync(shell, ['-c', script], { encoding: 'utf8' }).split('\0').slice(0, -1);
}

afterEach(() => quoteInAscii(false));

describe.each([true, false])('with ASCII output %s', (isAscii) => {
  beforeEach(() => quoteInAscii(isAscii));

  test.each(['sh', 'bash'])('any word comes back from %s as it was', (shell) => {
    expect(pasted(shell, WORDS)).toEqual(WORDS);
  });

  test('so does one that ends in a newline', () => expect(pasted('bash', ['a\n\n'])).toEqual(['a\n\n']));

  test('what is printed needs no change on its way to the terminal', () => {
    const printed = WORDS.map((word) => shellWord(word)).join(' ');
    expect(printable(printed)).toBe(printed);
    expect(/^[ -~]+$/.test(printed)).toBe(isAscii);
  });
});

test('plain words stay plain, and others readable', () => {
  expect(['/a/b-c.dungeon', 'Zoë’s run'].map((word) => shellWord(word))).toEqual(['/a/b-c.dungeon', "'Zoë’s run'"]);
});

test('on Windows words are quoted for its own shells', () => {
  expect(
    ['C:\\runs\\a.dungeon', "C:\\My runs\\it's", '$5 it’s', 'a\tb'].map((word) => shellWord(word, 'win32')),
  ).toEqual(['C:\\runs\\a.dungeon', `"C:\\My runs\\it's"`, "'$5 it’’s'", '"a$([char]9)b"']);
});
