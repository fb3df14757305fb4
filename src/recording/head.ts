// The two ends of a run file, which say what it is without the rest being read.
import * as v from 'valibot';
import { Fault } from '../engine/faults.ts';
import { plainSize, readPart } from '../files/read.ts';
import { shellWord } from '../files/shell.ts';
import { FORMAT, SIZE_LIMIT, headerSchema, isEntry, type Header, type Summary } from './format.ts';
import { parse, unseal } from './seal.ts';

const HEAD_BYTES = 16 * 1024;
const TAIL_BYTES = 4 * 1024;

export function readHead(path: string): { header: Header; size: number } {
  const name = shellWord(path);
  const size = plainSize(path, SIZE_LIMIT);
  if (size === 0) throw new Fault(`${name} is empty, so it holds no run.`);
  const head = readPart(path, 0, Math.min(size, HEAD_BYTES));
  const end = head.indexOf('\n');
  const line = head.toString('utf8', 0, end < 0 ? undefined : end).replace(/^\ufeff/, '');

  // The version is read before the checksum, which a newer format may work out differently.
  const claim = parse(line) as Partial<Header> | undefined;
  if (claim?.dungeon === 'run' && typeof claim.format === 'number' && claim.format > FORMAT) {
    throw new Fault(
      `${name} has a newer format (${claim.format}) than this version reads (${FORMAT}). Update dungeon.`,
    );
  }
  const header = unseal(line);
  if (v.is(headerSchema, header)) return { header, size };
  const isOurs = line.includes('"dungeon":"run"') || /,"sum":"\w{8}"\}/.test(line);
  throw new Fault(`${name} ${isOurs ? 'is damaged in its header, before step 0' : 'is not a dungeon run file'}.`);
}

export function readHeader(path: string): Header {
  return readHead(path).header;
}

export function closingSummary(path: string, size: number): Summary | undefined {
  const tail = readPart(path, Math.max(0, size - TAIL_BYTES), TAIL_BYTES).toString();
  const last = unseal(tail.trimEnd().split('\n').at(-1)!);
  return isEntry(last) && last.t === 'summary' ? last : undefined;
}
