import type { Tape } from '../recording/tape.ts';
import { printable } from '../strings/prose.ts';
import { ansiRows } from '../terminal/cells.ts';
import type { Canvas } from './draw/canvas.ts';
import { drawKeysLine, drawTitleBar } from './draw/chrome.ts';
import { drawScene } from './draw/scene.ts';
import { Pace } from './pace.ts';

/** Draws each step of a run in turn, yielding its number. */
export function* framesOf(tape: Tape, canvas: Canvas): Generator<number> {
  const { title, name, seed } = tape.header;
  let scene = tape.sceneAt(tape.first);
  for (let step = tape.first; step <= tape.last; step++) {
    if (step > tape.first) scene = tape.sceneAt(step, { step: step - 1, scene });
    canvas.keep();
    drawTitleBar(canvas, title, scene.title, `${name} · seed ${seed}`);
    drawScene(canvas, scene, { art: tape.artAt(step) });
    drawKeysLine(canvas, [
      ['step', `${step} of ${tape.last}`],
      ['', step > tape.first ? tape.step(step).command : ''],
    ]);
    yield step;
  }
}

/** A run as the lines of an asciicast v2 file. Each frame holds only the rows that changed. */
export function* castLines(tape: Tape, canvas: Canvas, speed: number): Generator<string> {
  const { title, started, realTime } = tape.header;
  const { width, height } = canvas;
  yield JSON.stringify({
    version: 2,
    width,
    height,
    timestamp: Math.floor(Date.parse(started) / 1000),
    title: printable(title),
  });
  const { stepMs } = new Pace(realTime, speed);
  let beats = 0;
  let before: string[] = [];
  const event = (text: string): string => JSON.stringify([Math.round(beats * stepMs) / 1000, 'o', text]);
  for (const step of framesOf(tape, canvas)) {
    if (step > tape.first && (!realTime || tape.step(step).command === 'tick')) beats++;
    const rows = ansiRows(canvas);
    const changes = rows.map((row, y) => (row === before[y] ? '' : `\x1b[${y + 1};1H${row}`)).join('');
    yield event(step === tape.first ? `\x1b[?25l\x1b[2J${changes}` : changes);
    before = rows;
  }
  beats += 2000 / stepMs;
  yield event('\x1b[?25h');
}
