import { toAscii } from '../../src/engine/ascii.ts';
import { decodeText } from '../../src/engine/decode.ts';
import { printable } from '../../src/engine/prose.ts';
import { clipped, widthOf } from '../../src/engine/width.ts';

test.each([
  ['UTF-8', Buffer.from('Zoë\nb')],
  ['UTF-8 with a BOM and CRLF', Buffer.from('\ufeffZoë\r\nb')],
  ['bare CR', Buffer.from('Zoë\rb')],
  ['UTF-16', Buffer.from('\ufeffZoë\r\nb', 'utf16le')],
  ['UTF-16 with no BOM', Buffer.from('Zoë\nb', 'utf16le')],
  ['big-endian UTF-16', Buffer.from('\ufeffZoë\nb', 'utf16le').swap16()],
  ['Windows-1252', Buffer.from('Zoë\nb', 'latin1')],
])('a file in %s reads the same', (_, bytes) => expect(decodeText(bytes)).toBe('Zoë\nb'));

test('control codes never pass for text', () => {
  expect(printable('a\x1b[2J\x9b\u202e\n龍')).toBe('a?[2J???龍');
});

test('ASCII keeps what it can', () => expect(toAscii('╭─é→龍')).toBe('+-e>?'));

test('width counts columns', () => {
  expect(['Zoë', 'Zoe\u0308', '龍王', '😀', '♦░╔'].map(widthOf)).toEqual([3, 3, 4, 2, 3]);
  expect(clipped('龍王龍王', 7)).toBe('龍王..');
});
