import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { errorCode } from '../files/errors.ts';
import { parse, seal, unsealJson, type Block, type Entry, type Header, type Summary } from './format.ts';

/** Large blocks deflate well, but damage costs a whole block. So they start small and grow with the run. */
function blockBytes(firstStep: number): number {
  return Math.min(96 * 1024, firstStep * 100);
}

/** The entries of a sealed run file as bare JSON, with any blocks opened. Throws when a line is damaged. */
export function* bareEntries(file: Buffer): Generator<string> {
  for (let from = file.indexOf('\n') + 1; from > 0 && from < file.length;) {
    const end = file.indexOf('\n', from);
    const line = file.toString('utf8', from, end < 0 ? undefined : end);
    from = end + 1;
    if (line.trim() === '') continue;
    let json = unsealJson(line);
    if (json?.startsWith('{"t":"block"')) json = inflateBlock(parse(json) as Block, 2 ** 30);
    if (json === undefined) throw new Error('the run file was changed during play');
    yield* json.split('\n');
  }
}

/** A whole run file with its entries in independent blocks. The header and summary stay plain, for listings. */
export function packed(header: Header, entries: Iterable<string | Entry>, summary: Summary): string {
  const lines = [seal({ ...header, packed: true })];
  let block: string[] = [];
  let bytes = 0;
  let step = 0;
  let first = 0;
  const close = (): void => {
    if (block.length > 0)
      lines.push(seal({ t: 'block', first, z: deflateRawSync(block.join('\n')).toString('base64') }));
    block = [];
    bytes = 0;
    first = step + 1;
  };
  for (const entry of entries) {
    const json = typeof entry === 'string' ? entry : JSON.stringify(entry);
    if (json.startsWith('{"t":"summary"')) continue;
    const number = /^\{"t":"step","n":(\d+)/.exec(json)?.[1];
    if (number && bytes > blockBytes(first)) close();
    if (number) step = Number(number);
    block.push(json);
    bytes += json.length;
  }
  close();
  return lines.join('') + seal(summary);
}

/** Undefined when the block is damaged. */
export function inflateBlock(block: Block, room: number): string | 'too large' | undefined {
  try {
    return inflateRawSync(Buffer.from(block.z, 'base64'), { maxOutputLength: Math.max(1, room) }).toString();
  } catch (error) {
    return errorCode(error) === 'ERR_BUFFER_TOO_LARGE' ? 'too large' : undefined;
  }
}
