import { checksum } from '../strings/checksum.ts';

const SUM_LENGTH = ',"sum":"00000000"}'.length;

/** One object as a line of JSON that ends in a checksum of the rest. */
export function seal(record: object): string {
  const json = JSON.stringify(record);
  return `${json.slice(0, -1)},"sum":"${checksum(json)}"}\n`;
}

/** The JSON of a sealed line, or undefined when the line is damaged. */
export function unsealJson(line: string): string | undefined {
  const bare = line.trimEnd();
  const json = `${bare.slice(0, -SUM_LENGTH)}}`;
  return bare.endsWith(`,"sum":"${checksum(json)}"}`) ? json : undefined;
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
