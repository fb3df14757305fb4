import { decodeText } from '../../src/files/decode.ts';

const utf16be = (text: string) => Buffer.from(text, 'utf16le').swap16();

describe.each(['Zoë\nb', 'É', '{}', 'O’Brien 1 2 3 4 5 6', 'Ñu\n龍王 😀', '# \x1b\x1a\0\nZoë'])('%j', (text) => {
  test.each([
    ['UTF-8', Buffer.from(text)],
    ['UTF-8 with a BOM and CRLF', Buffer.from(`\ufeff${text}`.replace('\n', '\r\n'))],
    ['UTF-8 with two BOMs and a doubled CR', Buffer.from(`\ufeff\ufeff${text}`.replace('\n', '\r\r\n'))],
    ['bare CR', Buffer.from(text.replace('\n', '\r'))],
    ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['UTF-16 with no BOM', Buffer.from(text, 'utf16le')],
    ['big-endian UTF-16', utf16be(`\ufeff${text}`)],
    ['big-endian UTF-16 with no BOM', utf16be(text)],
  ])('reads the same in %s', (_, bytes) => expect(decodeText(bytes)).toBe(text));
});

test.each([
  ['O\x92Brien', 'O’Brien'],
  ['\x93\x8cuf\x94 \x96 \x8a\x9e\x9f \x805', '“Œuf” – ŠžŸ €5'],
  ['Zo\xeb\r\r1', 'Zoë\n\n1'],
  ['\xc9', 'É'],
])('%j is Windows-1252', (bytes, text) => expect(decodeText(Buffer.from(bytes, 'latin1'))).toBe(text));

test('an empty file is empty text', () => expect(decodeText(Buffer.alloc(0))).toBe(''));
