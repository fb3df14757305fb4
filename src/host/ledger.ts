import { appendFileSync, existsSync } from 'node:fs';
import { dirname } from 'node:path';
import * as v from 'valibot';
import { Fault, fewWarnings } from '../engine/faults.ts';
import { decodeText } from '../files/decode.ts';
import { attempt } from '../files/errors.ts';
import { linesIn, plainSize, readBounded } from '../files/read.ts';
import { shellWord } from '../files/shell.ts';
import { makeFolder } from '../files/write.ts';
import { parse } from '../recording/seal.ts';

/** Room for some 150,000 scores. */
const MOST_BYTES = 64 * 1024 * 1024;
const MOST_UNREAD = 20_000;

/**
 * Adds a JSON line in one appending write, so that games which end at once need no lock. The line brings its own
 * leading newline, so that it never joins one that a full disk cut short.
 */
export function addToLedger(path: string, entry: object): void {
  attempt(`write ${shellWord(path)}`, () => {
    // Opening a pipe would hang the game.
    if (existsSync(path)) plainSize(path, Infinity);
    makeFolder(dirname(path));
    appendFileSync(path, `\n${JSON.stringify(entry)}`);
  });
}

/** Lines that cannot be read are reported and passed over. With `mentioning`, only lines that hold it are read. */
export function readLedger<T>(
  path: string,
  schema: v.GenericSchema<unknown, T>,
  warn: (message: string) => void = () => {},
  mentioning = '',
): T[] {
  if (!existsSync(path)) return [];
  const name = shellWord(path);
  const complain = fewWarnings(name, warn);
  const bytes = readBounded(path, MOST_BYTES);
  // A power cut can leave zeros where the first line was to go, and they would pass for UTF-16.
  const zeros = bytes.findIndex((byte) => byte !== 0);
  const entries: T[] = [];
  let number = 0;
  let unread = 0;
  for (const line of linesIn(decodeText(bytes.subarray(zeros > 1 ? zeros : 0)))) {
    number++;
    if (line.trim() === '' || !line.includes(mentioning)) continue;
    const result = v.safeParse(schema, parse(line));
    if (result.success) entries.push(result.output);
    else if (++unread > MOST_UNREAD) throw new Fault(`${name} has over ${MOST_UNREAD} lines that cannot be read.`);
    else complain(`${name}, line ${number}, cannot be read and is left out.`);
  }
  return entries;
}
