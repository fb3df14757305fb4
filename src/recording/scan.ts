// One pass over a run file's lines, up to the first that is wrong.
import { Fault } from '../engine/faults.ts';
import { inUnits, linesIn, linesOf } from '../files/read.ts';
import { shellWord } from '../files/shell.ts';
import { SIZE_LIMIT, isEntry, limitBroken, type Block, type Entry } from './format.ts';
import type { Outline } from './outline.ts';
import { inflateBlock } from './pack.ts';
import { parse, unsealJson } from './seal.ts';

const MOST_BLANK_LINES = 1000;
const NO_START = 'cut off or damaged before step 0';

/** A line is wrong. The message is the limit that it breaks, if that is why. */
export class Flaw extends Error {}

export function wholeEntry(json: string | undefined): Entry | Block {
  const entry = parse(json);
  if (isEntry(entry)) return entry;
  throw new Flaw(limitBroken(entry));
}

/** A bulky entry with only the numbers at its start, which is enough to check its place among the others. */
function skimmedEntry(json: string | undefined): Entry | Block {
  const [, t, number, score] =
    /^\{"t":"(step|state|frame)","(?:n|step)":(\d+),(?:"score":(-?\d+))?/.exec(json ?? '') ?? [];
  return t ? ({ t, n: Number(number), step: Number(number), score: Number(score) } as never) : wholeEntry(json);
}

export interface Scanning {
  /** Every checksum and the order of the steps are checked, but no scene or snapshot is parsed. */
  skims?: boolean;
  /** Told of each good line, and the kinds of entry in it other than steps. */
  onLine?(line: Buffer, kinds: readonly string[]): void;
}

class Scanner {
  private readonly outline: Outline;
  private readonly skims: boolean;
  private readonly toEntry: typeof wholeEntry;

  constructor(outline: Outline, skims: boolean) {
    this.outline = outline;
    this.skims = skims;
    this.toEntry = skims ? skimmedEntry : wholeEntry;
  }

  /** Returns the kinds of entry in the line other than steps. */
  takeLine(line: string, bytes: Buffer): readonly string[] {
    const entry = this.toEntry(unsealJson(line, bytes));
    if (entry.t === 'block') {
      this.outline.packing.stored += line.length + 1;
      return this.takeUnopened(entry) ?? this.takeOpened(entry);
    }
    this.take(entry);
    return entry.t === 'step' ? [] : [entry.t];
  }

  private take(entry: Entry | Block): void {
    if (entry.t === 'block' || !this.outline.add(entry)) throw new Flaw();
  }

  /** Inflating is most of the cost of reading, and an outline needs nothing from within most blocks. */
  private takeUnopened({ first, index }: Block): readonly string[] | undefined {
    if (!this.skims || !index?.kinds.every((kind) => kind === 'state' || kind === 'frame')) return undefined;
    if (!this.outline.addSteps({ first, ...index })) return undefined;
    this.outline.packing.inflated += index.bytes;
    return index.kinds;
  }

  private takeOpened(block: Block): readonly string[] {
    const { packing, path } = this.outline;
    const text = inflateBlock(block, SIZE_LIMIT - packing.inflated);
    if (text === 'too large')
      throw new Fault(`${shellWord(path)} inflates past the size limit of ${inUnits(SIZE_LIMIT)}.`);
    if (text === undefined) throw new Flaw();
    packing.inflated += text.length;
    const kinds = new Set<string>();
    for (const json of linesIn(text)) {
      const entry = this.toEntry(json);
      this.take(entry);
      if (entry.t !== 'step') kinds.add(entry.t);
    }
    return [...kinds];
  }
}

/** Fills an outline from the first `size` bytes of its file, and notes any damage in it. */
export function scan<Filled extends Outline>(outline: Filled, size: number, scanning: Scanning = {}): Filled {
  const scanner = new Scanner(outline, scanning.skims ?? false);
  let flaw: string | undefined;
  let limit = '';
  let number = 0;
  let blanks = 0;
  for (const { bytes, isLast } of linesOf(outline.path, size)) {
    if (++number === 1) continue;
    const line = bytes.toString();
    blanks = line.trim() === '' ? blanks + 1 : 0;
    try {
      if (blanks > MOST_BLANK_LINES) throw new Flaw(`more than ${MOST_BLANK_LINES} blank lines in a row`);
      if (blanks > 0) continue;
      const kinds = scanner.takeLine(line, bytes);
      scanning.onLine?.(bytes, kinds);
    } catch (error) {
      if (!(error instanceof Flaw)) throw error;
      limit = error.message;
      flaw = isLast && !limit ? 'cut off' : `damaged on line ${number}${limit && ` (${limit})`}`;
      break;
    }
  }
  if (outline.dropUnopenedSegment() || (outline.header.packed && !outline.summary)) flaw ??= 'cut off';
  if (outline.segments.length === 0) outline.damage = limit ? `${flaw}, before step 0` : NO_START;
  else if (flaw) outline.damage = `${flaw}, at step ${outline.last + 1}`;
  return outline;
}
