import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { readBounded } from '../../files/read.ts';
import { packageRoot } from '../../host/home.ts';
import type { Footage } from '../../recording/reel.ts';
import type { Tape } from '../../recording/tape.ts';
import type { Piece } from './cast.ts';
import type { Presentation } from './frame.ts';
import { PART_TYPE, SLOT, type Programme } from './programme.ts';

const LARGEST_TEMPLATE = 1024 * 1024;
/** Few enough that progress moves and a signal is noticed between parts. */
const STEPS_A_PART = 2000;

function partOf(content: Programme | Footage): string {
  return `<script type="${PART_TYPE}">${gzipSync(JSON.stringify(content)).toString('base64')}</script>\n`;
}

/** Each field is picked by name, so that nothing else of a run file can reach the page. */
function stretchOf({ reel }: Tape, from: number, to: number): Footage {
  const { segments, frames, steps } = reel.footage;
  const isWithin = ({ step }: { step: number }): boolean => step >= from && step < to;
  return {
    segments: segments.filter(isWithin).map(({ step, art }) => ({ step, art })),
    frames: frames.filter(isWithin).map(({ step, scene }) => ({ step, scene })),
    steps: steps.slice(from - reel.first, to - reel.first).map(({ command, scene }) => ({ command, scene })),
  };
}

/** A run as one web page. The build makes the template, with the player of src/web inside it. */
export function* pageOf(tape: Tape, presentation: Presentation): Generator<Piece> {
  const { header, summary, first, last, score } = tape;
  const { title, name, seed, realTime } = header;
  const template = readBounded(join(packageRoot, 'dist', 'page.html'), LARGEST_TEMPLATE).toString();
  const slot = template.indexOf(SLOT);
  const outcome = summary?.outcome ?? 'playing';
  yield [template.slice(0, slot) + partOf({ title, name, seed, realTime, last, outcome, score, ...presentation }), 0];
  for (let from = first; from <= last; from += STEPS_A_PART)
    yield [partOf(stretchOf(tape, from, from + STEPS_A_PART)), (from - first) / (last - first + 1)];
  yield [template.slice(slot + SLOT.length), 1];
}
