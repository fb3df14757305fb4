import { statSync } from 'node:fs';
import { below, seedDice } from '../../../src/engine/dice.ts';
import { dungeonMaster } from '../../../src/games/play/index.ts';
import { homeAt } from '../../../src/host/home.ts';
import { begin } from '../../../src/host/launch.ts';
import { setupContext } from '../../../src/host/setup-context.ts';
import { readTape } from '../../../src/recording/read.ts';
import { Canvas } from '../../../src/screens/draw/canvas.ts';
import { drawScene } from '../../../src/screens/draw/scene.ts';
import { Theme } from '../../../src/screens/draw/theme.ts';
import { median, timed, type Bench } from '../figures.ts';
import { scratch } from '../pty.ts';

const STEPS = 100_000;

export const bench: Bench = () => {
  const home = homeAt(scratch());
  const values = { rows: '400', cols: '400', treasure: '60', difficulty: '4000', luck: 'true' };
  const start = { seed: 'seek', name: 'Bench', ...dungeonMaster.setup.resolve(values, setupContext(0)) };
  const session = begin({ games: [dungeonMaster], home }, dungeonMaster, start);
  while (session.run.step < STEPS && session.run.outcome === 'playing') session.play(session.advice('bot').command);
  session.close();

  let tape = readTape(session.path);
  const opening = timed(() => (tape = readTape(session.path)));
  const canvas = new Canvas(80, 24, new Theme('dark', 256), true);
  const dice = seedDice('seek', 'bench');
  const seeks = Array.from({ length: 200 }, () => below(dice, tape.last + 1)).map((step) =>
    timed(() => drawScene(canvas, tape.sceneAt(step), { art: tape.artAt(step) })),
  );
  const megabytes = statSync(session.path).size / 1e6;
  const slowest = Math.max(...seeks);
  return [
    {
      measure: `Open a run of ${tape.last} steps (${megabytes.toFixed(0)} MB, unpacked)`,
      value: `${opening.toFixed(0)} ms`,
    },
    {
      measure: 'Seek to a random step and draw it, 200 times',
      value: `median ${median(seeks).toFixed(1)} ms, slowest ${slowest.toFixed(1)} ms`,
      target: ['under 50 ms', slowest < 50 && tape.last === STEPS],
    },
  ];
};
