// Going on with a run takes only its last snapshot and key frame and the steps since, however long the run. So all of
// the file is skimmed for damage, and only those lines are parsed.
import { applyPatch, sceneFrom } from '../engine/patch.ts';
import { SIZE_LIMIT, type Block, type Entry } from './format.ts';
import { readHead } from './head.ts';
import { Outline } from './outline.ts';
import { inflateBlock } from './pack.ts';
import { Flaw, scan, wholeEntry } from './scan.ts';
import { unsealJson } from './seal.ts';
import type { Bookmark } from './tape.ts';

export interface End {
  outline: Outline;
  bookmark: Bookmark;
  /** The file's lines between its header and its summary, if they were asked for. */
  history: Buffer[];
}

function entriesIn(line: Buffer): string[] {
  const json = unsealJson(line.toString())!;
  if (!json.startsWith('{"t":"block"')) return [json];
  return (inflateBlock(wholeEntry(json) as Block, SIZE_LIMIT) ?? '').split('\n');
}

/** Steps after a given one, which must run unbroken to the end. A block's index may have lied about them. */
function stepsAfter(step: number, entries: readonly string[], { last }: Outline): Extract<Entry, { t: 'step' }>[] {
  const all = entries.filter((json) => json.startsWith('{"t":"step"'));
  const steps = all.slice(all.length - (last - step)).map(wholeEntry);
  const follows = steps.every((entry, at) => entry.t === 'step' && entry.n === step + at + 1);
  if (!follows || steps.length !== last - step) throw new Flaw();
  return steps as Extract<Entry, { t: 'step' }>[];
}

function bookmarkIn(lines: readonly Buffer[], outline: Outline): Bookmark {
  const entries = lines.flatMap(entriesIn);
  const lastOf = (kind: string): Entry | Block =>
    wholeEntry(entries.findLast((json) => json.startsWith(`{"t":"${kind}"`)));
  const [snapshot, frame] = [lastOf('state'), lastOf('frame')];
  if (snapshot.t !== 'state' || frame.t !== 'frame') throw new Flaw();
  const scene = sceneFrom(frame.scene);
  for (const step of stepsAfter(frame.step, entries, outline)) applyPatch(scene, step.scene);
  return { segment: outline.segments.at(-1)!, snapshot, steps: stepsAfter(snapshot.step, entries, outline), scene };
}

/** Undefined when anything is wrong with the file: reading it whole then finds what, and its last good step. */
export function readEnd(path: string, { withHistory = false } = {}): End | undefined {
  const { header, size } = readHead(path);
  const history: Buffer[] = [];
  let sinceState: Buffer[] = [];
  let sinceFrame: Buffer[] = [];
  const onLine = (line: Buffer, kinds: readonly string[]): void => {
    if (kinds.includes('state')) sinceState = [];
    if (kinds.includes('frame')) sinceFrame = [];
    sinceState.push(line);
    sinceFrame.push(line);
    const isSummary = kinds.length === 1 && kinds[0] === 'summary';
    if (withHistory && !isSummary) history.push(line);
  };
  const outline = scan(new Outline(path, header), size, { skims: true, onLine });
  if (outline.damage) return undefined;
  try {
    const lines = sinceState.length > sinceFrame.length ? sinceState : sinceFrame;
    return { outline, bookmark: bookmarkIn(lines, outline), history };
  } catch (error) {
    if (error instanceof Flaw) return undefined;
    throw error;
  }
}
