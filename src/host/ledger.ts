import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import * as v from 'valibot';
import { decodeText } from '../engine/decode.ts';
import { attempt, makeFolder } from '../recording/files.ts';
import { parse } from '../recording/format.ts';

/**
 * Adds a JSON line in one appending write, so that games which end at once need no lock. The line brings its own
 * leading newline, so that it never joins one that a full disk cut short.
 */
export function addToLedger(path: string, entry: object): void {
  attempt(`write ${path}`, () => {
    makeFolder(dirname(path));
    appendFileSync(path, `\n${JSON.stringify(entry)}`);
  });
}

/** Lines that cannot be read are reported and passed over. */
export function readLedger<T>(
  path: string,
  schema: v.GenericSchema<unknown, T>,
  warn?: (message: string) => void,
): T[] {
  if (!existsSync(path)) return [];
  const lines = decodeText(attempt(`read ${path}`, () => readFileSync(path))).split('\n');
  return lines.flatMap((line, index) => {
    if (line.trim() === '') return [];
    const result = v.safeParse(schema, parse(line));
    if (!result.success) warn?.(`${path}, line ${index + 1}, cannot be read and is left out.`);
    return result.success ? [result.output] : [];
  });
}
