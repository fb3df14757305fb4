import { fork } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import type { BotRun } from '../bot-runs.ts';
import type { Bench, Figure } from '../figures.ts';
import { GAMES } from '../runs.ts';

const SEEDS = 60;

/** Nothing here is timed, so every core plays. */
async function botRuns(id: string): Promise<BotRun[]> {
  const seeds = Array.from({ length: SEEDS }, (_, at) => `${at + 1}`);
  const runs: BotRun[] = [];
  const play = async (): Promise<void> => {
    const player = fork(new URL('../bot-runs.ts', import.meta.url));
    for (let seed = seeds.shift(); seed; seed = seeds.shift()) {
      player.send([id, seed]);
      runs.push((await once(player, 'message'))[0]);
    }
    player.disconnect();
  };
  await Promise.all(Array.from({ length: Math.min(8, availableParallelism()) }, play));
  return runs;
}

export const bench: Bench = async () => {
  const figures: Figure[] = [];
  for (const { id } of GAMES) {
    const runs = await botRuns(id);
    const largest = runs.reduce((a, b) => (b.megabytes > a.megabytes ? b : a));
    figures.push({
      measure: `Largest finished bot run of ${id}, seeds 1 to ${SEEDS}`,
      value: `${largest.megabytes.toFixed(2)} MB, ${largest.steps} steps`,
      target: ['2 MB', largest.megabytes <= 2 && runs.every(({ isOver }) => isOver)],
    });
  }
  return figures;
};
