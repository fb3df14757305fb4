import { isUtf8 } from 'node:buffer';
import Encoding from 'encoding-japanese';
import iconv from 'iconv-lite';

/**
 * A file as editors save it (UTF-8, UTF-16 or Windows-1252, any line ends), as text with plain newlines. Statistical
 * detectors misread files of a few lines. This one goes by structure, and is shown only the first character, since it
 * takes a stray zero byte anywhere for UTF-16. Node 20's own decoder reads Windows-1252 as Latin-1.
 */
export function decodeText(bytes: Buffer): string {
  const wide = Encoding.detect(bytes.subarray(0, 2), ['UTF16BE', 'UTF16LE']);
  return iconv
    .decode(bytes, wide || (isUtf8(bytes) ? 'utf-8' : 'windows-1252'))
    .replace(/^\ufeff+/, '')
    .replace(/\r+\n?/g, (ends) => (ends.endsWith('\n') ? '\n' : '\n'.repeat(ends.length)));
}
