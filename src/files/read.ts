import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { Fault } from '../engine/faults.ts';
import { attempt } from './errors.ts';
import { shellWord } from './shell.ts';

const CHUNK_BYTES = 1024 * 1024;

export function inUnits(bytes: number): string {
  return bytes >= 1024 * 1024 ? `${Math.round(bytes / 1024 / 1024)} MB` : `${Math.round(bytes / 1024)} KB`;
}

/** The size of a plain file. Anything else is refused unopened, since reading a pipe or a device could hang. */
export function plainSize(path: string, mostBytes: number): number {
  const name = shellWord(path);
  const stats = attempt(`read ${name}`, () => statSync(path));
  if (stats.isDirectory()) throw new Fault(`${name} is a folder, not a file.`);
  if (!stats.isFile()) throw new Fault(`${name} is not a plain file.`);
  if (stats.size > mostBytes) throw new Fault(`${name} is too large: the size limit is ${inUnits(mostBytes)}.`);
  return stats.size;
}

/** Fewer bytes than asked for when the file ends sooner. */
export function readOpen(file: number, from: number, length: number): Buffer {
  const bytes = Buffer.allocUnsafe(length);
  let got = 0;
  for (let more = 1; more > 0 && got < length; got += more) more = readSync(file, bytes, got, length - got, from + got);
  return bytes.subarray(0, got);
}

export function readPart(path: string, from: number, length: number): Buffer {
  return attempt(`read ${shellWord(path)}`, () => {
    const file = openSync(path, 'r');
    try {
      return readOpen(file, from, length);
    } finally {
      closeSync(file);
    }
  });
}

export function readBounded(path: string, mostBytes: number): Buffer {
  return readPart(path, 0, plainSize(path, mostBytes));
}

/** What `split('\n')` gives, a line at a time, so that a reader which gives up has not paid for the rest. */
export function* linesIn(text: string): Generator<string> {
  let from = 0;
  for (let end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', from)) {
    yield text.slice(from, end);
    from = end + 1;
  }
  yield text.slice(from);
}

export interface RawLine {
  bytes: Buffer;
  /** Only the last line has no newline after it. */
  isLast: boolean;
}

/** The lines between two places in some bytes, which are read a piece at a time. */
export function* linesFrom(
  read: (from: number, length: number) => Buffer,
  start: number,
  size: number,
  chunkBytes = CHUNK_BYTES,
): Generator<RawLine> {
  let begun: Buffer[] = [];
  for (let at = start; at < size; at += chunkBytes) {
    const chunk = read(at, Math.min(chunkBytes, size - at));
    let from = 0;
    for (let end = chunk.indexOf(10); end >= 0; end = chunk.indexOf(10, from)) {
      const bytes = begun.length > 0 ? Buffer.concat([...begun, chunk.subarray(0, end)]) : chunk.subarray(from, end);
      yield { bytes, isLast: false };
      begun = [];
      from = end + 1;
    }
    begun.push(chunk.subarray(from));
  }
  yield { bytes: Buffer.concat(begun), isLast: true };
}

/** The lines of a file's first `size` bytes. */
export function* linesOf(path: string, size: number): Generator<RawLine> {
  const doing = `read ${shellWord(path)}`;
  // One descriptor throughout, since the file may be repacked under its name meanwhile.
  const file = attempt(doing, () => openSync(path, 'r'));
  try {
    yield* linesFrom((from, length) => attempt(doing, () => readOpen(file, from, length)), 0, size);
  } finally {
    closeSync(file);
  }
}
