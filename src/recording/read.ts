import * as v from 'valibot';
import { Fault } from '../engine/faults.ts';
import { inUnits, linesIn, linesOf, plainSize, readPart } from '../files/read.ts';
import { shellWord } from '../files/shell.ts';
import {
  FORMAT,
  SIZE_LIMIT,
  headerSchema,
  isEntry,
  limitBroken,
  parse,
  unseal,
  unsealJson,
  type Block,
  type Entry,
  type Header,
  type StateEntry,
  type Summary,
} from './format.ts';
import { inflateBlock } from './pack.ts';
import { Tape } from './tape.ts';

const HEAD_BYTES = 16 * 1024;
const TAIL_BYTES = 4 * 1024;
const MOST_BLANK_LINES = 1000;
const NO_START = 'cut off or damaged before step 0';

function readHead(path: string): { header: Header; size: number } {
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

function closingSummary(path: string, size: number): Summary | undefined {
  const tail = readPart(path, Math.max(0, size - TAIL_BYTES), TAIL_BYTES).toString();
  const last = unseal(tail.trimEnd().split('\n').at(-1)!);
  return isEntry(last) && last.t === 'summary' ? last : undefined;
}

/** A line is wrong. The message is the limit that it breaks, if that is why. */
class Flaw extends Error {}

function wholeEntry(json: string | undefined): Entry | Block {
  const entry = parse(json);
  if (isEntry(entry)) return entry;
  throw new Flaw(limitBroken(entry));
}

/** A bulky entry with only the numbers at its start, which is enough to check its place among the others. */
function outlinedEntry(json: string | undefined): Entry | Block {
  const [, t, number, score] =
    /^\{"t":"(step|state|frame|segment)","(?:n|step)":(\d+),(?:"score":(-?\d+))?/.exec(json ?? '') ?? [];
  return t ? ({ t, n: Number(number), step: Number(number), score: Number(score) } as never) : wholeEntry(json);
}

/** Fills a tape up to the first line that is wrong, and notes the damage. */
function load(path: string, toEntry: typeof wholeEntry): Tape {
  const { header, size } = readHead(path);
  const tape = new Tape(path, header);
  let room = SIZE_LIMIT;
  let blanks = 0;

  const take = (entry: Entry | Block): void => {
    if (entry.t === 'block' || !tape.add(entry)) throw new Flaw();
  };
  const takeLine = (line: string): void => {
    blanks = line.trim() === '' ? blanks + 1 : 0;
    if (blanks > MOST_BLANK_LINES) throw new Flaw(`more than ${MOST_BLANK_LINES} blank lines in a row`);
    if (blanks > 0) return;
    const entry = toEntry(unsealJson(line));
    if (entry.t !== 'block') return take(entry);
    const text = inflateBlock(entry, room);
    if (text === 'too large')
      throw new Fault(`${shellWord(path)} inflates past the size limit of ${inUnits(SIZE_LIMIT)}.`);
    if (text === undefined) throw new Flaw();
    room -= text.length;
    for (const json of linesIn(text)) take(toEntry(json));
  };

  let flaw: string | undefined;
  let limit = '';
  let number = 0;
  for (const { text, isLast } of linesOf(path, size)) {
    try {
      if (++number > 1) takeLine(text);
    } catch (error) {
      if (!(error instanceof Flaw)) throw error;
      limit = error.message;
      flaw = isLast && !limit ? 'cut off' : `damaged on line ${number}${limit && ` (${limit})`}`;
      break;
    }
  }
  if (tape.dropUnopenedSegment() || (header.packed && !tape.summary)) flaw ??= 'cut off';
  if (tape.segments.length === 0) tape.damage = limit ? `${flaw}, before step 0` : NO_START;
  else if (flaw) tape.damage = `${flaw}, at step ${tape.last + 1}`;
  return tape;
}

export interface Skimmed {
  header: Header;
  summary: Summary;
  damage?: string;
}

/** What a listing needs, with every checksum and the order of the steps checked, but no scene or snapshot parsed. */
export function survey(path: string): Skimmed {
  const tape = load(path, outlinedEntry);
  const { header, first, last, damage } = tape;
  const score = last > first ? tape.step(last).score : 0;
  const reached: Summary = { t: 'summary', steps: last, outcome: 'playing', score, marks: [...tape.marks] };
  const summary = tape.summary ?? closingSummary(path, plainSize(path, SIZE_LIMIT)) ?? reached;
  return { header, summary, damage };
}

/** What a listing needs: from the head and the tail alone, unless the run never closed and so has no summary. */
export function skim(path: string): Skimmed {
  const { header, size } = readHead(path);
  const summary = closingSummary(path, size);
  return summary ? { header, summary } : survey(path);
}

/** Reads a run file up to its last good step. Throws a Fault when not even the start can be used. */
export function readTape(path: string): Tape {
  const tape = load(path, wholeEntry);
  if (tape.segments.length === 0) throw new Fault(`${shellWord(path)} is ${tape.damage}, so it holds no run.`);
  return tape;
}

/**
 * The one snapshot of a save that has no history. The first release wrote such a save when it was made straight after a
 * resume. It cannot be watched, but the game can go on from it.
 */
export function strandedSnapshot(path: string): { snapshot: StateEntry; marks: string[] } | undefined {
  const { header, size } = readHead(path);
  if (header.save === undefined) return undefined;
  const [, second] = linesOf(path, size);
  const block = unseal(second?.text ?? '');
  const snapshot = isEntry(block) && block.t === 'block' ? parse(inflateBlock(block, SIZE_LIMIT)) : undefined;
  if (!isEntry(snapshot) || snapshot.t !== 'state') return undefined;
  return { snapshot, marks: closingSummary(path, size)?.marks ?? header.marks };
}

export function damageWarning({ path, damage, last }: Tape): string | undefined {
  return damage && `${shellWord(path)} is ${damage}. It opens up to step ${last}, its last good one.`;
}
