// Draws docs/picture.svg: moments of the shipped samples, played by the program's own playhead and renderer.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Beat } from '../src/engine/scene.ts';
import { packageRoot } from '../src/host/home.ts';
import { readTape } from '../src/recording/read.ts';
import type { Tape } from '../src/recording/tape.ts';
import { canvasFor, drawFrame } from '../src/screens/replay/frame.ts';
import { Playhead } from '../src/screens/replay/playhead.ts';
import { Film } from './film.ts';

interface Clip {
  game: string;
  /** It leads up to a step that says this: the first such from this far into the run, from 0 to 1. */
  climax: RegExp;
  from: number;
  frames: number;
  /** Steps from one frame to the next. */
  stride: number;
  ms: number;
}

const CLIPS: Clip[] = [
  { game: 'play', climax: /kill|slain|dead/i, from: 0, frames: 7, stride: 1, ms: 550 },
  { game: 'descent', climax: /kill|slain|dead/i, from: 0.45, frames: 10, stride: 1, ms: 500 },
  { game: 'crawl', climax: /kill/i, from: 0.5, frames: 6, stride: 1, ms: 350 },
  { game: 'legends', climax: /scorches|crushes|smashes/, from: 0.55, frames: 4, stride: 1, ms: 700 },
  { game: 'raid', climax: /./, from: 0.72, frames: 12, stride: 4, ms: 180 },
  { game: 'garden', climax: /./, from: 0.55, frames: 12, stride: 3, ms: 180 },
];
const CLIMAX_MS = 1100;

function climaxOf(tape: Tape, { game, climax, from }: Clip): number {
  for (let step = Math.max(1, Math.round(tape.last * from)); step <= tape.last; step++)
    if (tape.step(step).scene.say?.some(([text]) => climax.test(text))) return step;
  throw new Error(`The ${game} sample says nothing like ${climax}.`);
}

const film = new Film();
for (const clip of CLIPS) {
  const tape = readTape(join(packageRoot, 'replays', `sample-${clip.game}.dungeon`));
  const canvas = canvasFor({ theme: 'dark', colour: true, unicode: true });
  let beats: readonly Beat[] = [];
  const playhead = new Playhead(tape.reel, { realTime: tape.header.realTime, onMove: (shown) => (beats = shown) });
  const shoot = (ms: number, beat?: Beat): void => {
    drawFrame(canvas, tape.header, playhead, beat);
    film.add(canvas, ms);
  };
  const climax = climaxOf(tape, clip);
  for (let left = clip.frames - 1; left >= 0; left--) {
    playhead.seek(climax - left * clip.stride);
    for (const beat of beats) shoot(beat.ms, beat);
    shoot(left === 0 && !tape.header.realTime ? CLIMAX_MS : clip.ms);
  }
}
writeFileSync(join(packageRoot, 'docs', 'picture.svg'), film.svg());
