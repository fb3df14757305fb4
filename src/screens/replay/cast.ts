import type { Tape } from '../../recording/tape.ts';
import { printable } from '../../strings/prose.ts';
import { AnsiWriter } from '../../terminal/ansi.ts';
import { canvasFor, drawFrame, type Presentation } from './frame.ts';
import { Playhead } from './playhead.ts';

/** A piece of an exported file, and how much of the run is then done, from 0 to 1. */
export type Piece = [text: string, done: number];

const LAST_FRAME_MS = 2000;

/** A run as an asciicast v2 file, with an event for each step. Each holds only the cells that changed. */
export function* castOf({ header, reel }: Tape, presentation: Presentation): Generator<Piece> {
  const canvas = canvasFor(presentation);
  const { width, height } = canvas;
  const timestamp = Math.floor(Date.parse(header.started) / 1000);
  yield [`${JSON.stringify({ version: 2, width, height, timestamp, title: printable(header.title) })}\n`, 0];

  const playhead = new Playhead(reel, { realTime: header.realTime, speed: presentation.speed });
  const writer = new AnsiWriter();
  const event = (ms: number, text: string): string => `${JSON.stringify([Math.round(ms) / 1000, 'o', text])}\n`;
  const { stepMs } = playhead.pace;
  let beats = 0;
  for (let step = reel.first; step <= reel.last; step++) {
    const isFirst = step === reel.first;
    if (!isFirst && playhead.takesTime(step)) beats++;
    playhead.seek(step);
    drawFrame(canvas, header, playhead);
    const text = (isFirst ? '\x1b[?25l\x1b[2J' : '') + writer.changes(canvas);
    canvas.changedRows.fill(0);
    yield [event(beats * stepMs, text), (step - reel.first) / (reel.last - reel.first + 1)];
  }
  yield [event(beats * stepMs + LAST_FRAME_MS, '\x1b[0m\x1b[?25h'), 1];
}
