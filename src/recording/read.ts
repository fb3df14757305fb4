import * as v from 'valibot';
import { Fault } from '../engine/faults.ts';
import { inUnits, plainSize, readPart } from './files.ts';
import { FORMAT, SIZE_LIMIT, headerSchema, isEntry, parse, unseal, type Header, type Summary } from './format.ts';
import { inflateBlock } from './pack.ts';
import { Tape } from './tape.ts';

const HEAD_BYTES = 16 * 1024;
const TAIL_BYTES = 2 * 1024;

function readHead(path: string): { header: Header; size: number } {
  const size = plainSize(path, SIZE_LIMIT);
  if (size === 0) throw new Fault(`${path} is empty, so it holds no run.`);
  const head = readPart(path, 0, Math.min(size, HEAD_BYTES));
  const end = head.indexOf('\n');
  const line = head.toString('utf8', 0, end < 0 ? undefined : end).replace(/^\ufeff/, '');

  // The version is read before the checksum, which a newer format may work out differently.
  const claim = parse(line) as Partial<Header> | undefined;
  if (claim?.dungeon === 'run' && typeof claim.format === 'number' && claim.format > FORMAT) {
    throw new Fault(
      `${path} has a newer format (${claim.format}) than this version reads (${FORMAT}). Update dungeon.`,
    );
  }
  const header = unseal(line);
  if (v.is(headerSchema, header)) return { header, size };
  const isOurs = line.includes('"dungeon":"run"') || /,"sum":"\w{8}"\}/.test(line);
  throw new Fault(`${path} ${isOurs ? 'is damaged in its header, before step 0' : 'is not a dungeon run file'}.`);
}

/** What a listing needs: from the head and the tail alone, unless the run never closed and so has no summary. */
export function skim(path: string): { header: Header; summary: Summary } {
  const { header, size } = readHead(path);
  const tail = readPart(path, Math.max(0, size - TAIL_BYTES), TAIL_BYTES).toString();
  const last = unseal(tail.trimEnd().split('\n').at(-1)!);
  if (isEntry(last) && last.t === 'summary') return { header, summary: last };

  const text = readPart(path, 0, size).toString('latin1');
  const [, steps = 0, score = 0] =
    /^.\{"t":"step","n":(\d+),"score":(-?\d+)/s.exec(text.slice(text.lastIndexOf('\n{"t":"step"'))) ?? [];
  const earned = [...text.matchAll(/\n\{"t":"mark","mark":"([\w-]+)"/g)].map(([, mark]) => mark!);
  const marks = [...new Set([...header.marks, ...earned])];
  return { header, summary: { t: 'summary', steps: Number(steps), outcome: 'playing', score: Number(score), marks } };
}

/** Reads a run file up to its last good step. Throws a Fault when not even the start can be used. */
export function readTape(path: string): Tape {
  const { header, size } = readHead(path);
  const tape = new Tape(path, header);
  const lines = readPart(path, 0, size).toString().split('\n');
  let room = SIZE_LIMIT;

  const take = (entry: unknown): boolean => isEntry(entry) && entry.t !== 'block' && tape.add(entry);
  const takeLine = (line: string): boolean => {
    const entry = unseal(line);
    if (!isEntry(entry)) return false;
    if (entry.t !== 'block') return tape.add(entry);
    const text = inflateBlock(entry, room);
    if (text === 'too large') throw new Fault(`${path} inflates past the size limit of ${inUnits(SIZE_LIMIT)}.`);
    room -= text?.length ?? 0;
    return text !== undefined && text.split('\n').every((json) => take(parse(json)));
  };

  const bad = lines.findIndex((line, at) => at > 0 && line.trim() !== '' && !takeLine(line));
  const unopened = tape.dropUnopenedSegment();
  if (tape.segments.length === 0) throw new Fault(`${path} is cut off or damaged before step 0, so it holds no run.`);
  if (bad >= 0 || unopened || (header.packed && !tape.summary)) {
    const what = bad >= 0 && bad < lines.length - 1 ? `damaged on line ${bad + 1}` : 'cut off';
    tape.damage = `${what}, at step ${tape.last + 1}`;
  }
  return tape;
}

export function damageWarning(tape: Tape): string | undefined {
  return tape.damage && `${tape.path} is ${tape.damage}. It opens up to step ${tape.last}, its last good one.`;
}
