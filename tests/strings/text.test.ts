import { toAscii } from '../../src/strings/ascii.ts';
import { printable } from '../../src/strings/prose.ts';
import { clipped, widthOf } from '../../src/strings/width.ts';

test('control codes never pass for text', () => {
  expect(printable('a\x1b[2J\x9b\u202e\n龍')).toBe('a?[2J???龍');
});

test('ASCII keeps what it can', () => expect(toAscii('╭─é→龍')).toBe('+-e>?'));

test('width counts columns', () => {
  expect(['Zoë', 'Zoe\u0308', '龍王', '😀', '♦░╔'].map(widthOf)).toEqual([3, 3, 4, 2, 3]);
  expect(clipped('龍王龍王', 7)).toBe('龍王..');
});
