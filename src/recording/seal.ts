import { isAscii } from 'node:buffer';
import { checksum, checksumOfAscii } from '../strings/checksum.ts';

const SUM_LENGTH = ',"sum":"00000000"}'.length;
const CLOSING = Buffer.from('}');

/** One object as a line of JSON that ends in a checksum of the rest. */
export function seal(record: object): string {
  const json = JSON.stringify(record);
  return `${json.slice(0, -1)},"sum":"${checksum(json)}"}\n`;
}

/** The JSON of a sealed line, or undefined when the line is damaged. Given its bytes too, a long one is checked sooner. */
export function unsealJson(line: string, bytes?: Buffer): string | undefined {
  const bare = line.trimEnd();
  const body = bare.slice(0, -SUM_LENGTH);
  const json = `${body}}`;
  const sum = bytes && isAscii(bytes) ? checksumOfAscii(bytes.subarray(0, body.length), CLOSING) : checksum(json);
  return bare.endsWith(`,"sum":"${sum}"}`) ? json : undefined;
}

export function parse(json: string | undefined): unknown {
  try {
    return JSON.parse(json ?? '');
  } catch {
    return undefined;
  }
}

export function unseal(line: string): unknown {
  return parse(unsealJson(line));
}
