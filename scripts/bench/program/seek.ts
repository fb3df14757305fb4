// It drives the built viewer: in this process a collection would also have to visit whatever made the run.
import { statSync } from 'node:fs';
import { below, seedDice } from '../../../src/engine/dice.ts';
import { median, type Bench } from '../figures.ts';
import { Running, dungeon, pause } from '../pty.ts';
import { gameOf, recorded, startOf } from '../runs.ts';

const STEPS = 100_000;
const SEEKS = 200;
/** As fast as a held key repeats. */
const GAP_MS = 30;

export const bench: Bench = async () => {
  const game = gameOf('play');
  const values = { rows: '400', cols: '400', treasure: '60', difficulty: '4000', luck: 'true' };
  const { session, folder } = recorded(game, startOf(game, 'seek', values));
  while (session.run.step < STEPS && session.run.outcome === 'playing') session.play(session.advice('bot').command);
  session.close();

  const viewer = await Running.launch(dungeon('replay', folder));
  await viewer.press(' ');
  const dice = seedDice('seek', 'bench');
  const steps = Array.from({ length: SEEKS }, () => below(dice, STEPS + 1));
  const seeks: number[] = [];
  for (const step of steps) {
    await pause(GAP_MS);
    seeks.push((await viewer.nextFrame(`g${step}\r`, 5000)) ?? Infinity);
  }
  if (!(await viewer.shows(`${steps.at(-1)}/${STEPS}`)))
    throw new Error('The viewer did not go to the last step asked.');
  const { launchMs, peakMegabytes } = viewer;
  await viewer.stop();

  const megabytes = statSync(session.path).size / 1e6;
  const slowest = Math.max(...seeks);
  return [
    {
      measure: `Launch to the first frame of a replay of ${STEPS} steps (${megabytes.toFixed(0)} MB)`,
      value: `${launchMs.toFixed(0)} ms; peak memory ${peakMegabytes.toFixed(0)} MB`,
    },
    {
      measure: `Go to a random step, to the last byte, ${SEEKS} times`,
      value: `median ${median(seeks).toFixed(1)} ms, slowest ${slowest.toFixed(1)} ms`,
      target: ['under 50 ms', slowest < 50],
    },
  ];
};
