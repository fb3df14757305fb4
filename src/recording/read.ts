import { Fault } from '../engine/faults.ts';
import { linesOf } from '../files/read.ts';
import { shellWord } from '../files/shell.ts';
import { SIZE_LIMIT, isEntry, type Header, type StateEntry, type Summary } from './format.ts';
import { closingSummary, readHead } from './head.ts';
import { Outline } from './outline.ts';
import { inflateBlock } from './pack.ts';
import { scan } from './scan.ts';
import { parse, unseal } from './seal.ts';
import { Tape } from './tape.ts';

export interface Skimmed {
  header: Header;
  summary: Summary;
  damage?: string;
}

export function readOutline(path: string): Outline {
  const { header, size } = readHead(path);
  return scan(new Outline(path, header), size, { skims: true });
}

/** What a listing needs, with every checksum and the order of the steps checked. */
export function survey(path: string): Skimmed {
  const { header, last, score, marks, summary, damage } = readOutline(path);
  const reached: Summary = { t: 'summary', steps: last, outcome: 'playing', score, marks: [...marks] };
  return { header, summary: summary ?? closingSummary(path, readHead(path).size) ?? reached, damage };
}

/** What a listing needs: from the head and the tail alone, unless the run never closed and so has no summary. */
export function skim(path: string): Skimmed {
  const { header, size } = readHead(path);
  const summary = closingSummary(path, size);
  return summary ? { header, summary } : survey(path);
}

/** Reads a run file up to its last good step. Throws a Fault when not even the start can be used. */
export function readTape(path: string): Tape {
  const { header, size } = readHead(path);
  const tape = scan(new Tape(path, header), size);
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
  const block = unseal(second?.bytes.toString() ?? '');
  const snapshot = isEntry(block) && block.t === 'block' ? parse(inflateBlock(block, SIZE_LIMIT)) : undefined;
  if (!isEntry(snapshot) || snapshot.t !== 'state') return undefined;
  return { snapshot, marks: closingSummary(path, size)?.marks ?? header.marks };
}

export function damageWarning({ path, damage, last }: Outline): string | undefined {
  return damage && `${shellWord(path)} is ${damage}. It opens up to step ${last}, its last good one.`;
}
