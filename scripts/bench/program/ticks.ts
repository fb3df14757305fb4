// The built program, left to run by its own clock through the busiest stretch of a bot's run.
import type { Game } from '../../../src/engine/game.ts';
import { sumOf } from '../../../src/engine/numbers.ts';
import { Run } from '../../../src/engine/run.ts';
import { TICKS_A_SECOND } from '../../../src/engine/time.ts';
import { median, percentile, type Bench, type Figure } from '../figures.ts';
import { BARE_NODE, Running, dungeon } from '../pty.ts';
import { GAMES, recorded, startOf } from '../runs.ts';

const TICKS = 100;
const SEED = '1';
const MOST_MS = 5;
/** That time, at every tick. */
const MOST_SHARE = (MOST_MS * TICKS_A_SECOND) / 1000;

/** The bot's commands, up to the ticks that change the scene most. */
function upToTheBusiest(game: Game): string[] {
  const run = Run.begin(game, startOf(game, SEED));
  const bot = game.bot();
  const commands: string[] = [];
  const ticks: { before: number; bytes: number }[] = [];
  while (run.outcome === 'playing') {
    const step = run.play(run.ask(bot).command);
    if (!step.ok) throw new Error(step.error);
    if (step.command === 'tick') ticks.push({ before: commands.length, bytes: JSON.stringify(step.patch).length });
    commands.push(step.command);
  }
  const loads = ticks.slice(0, -TICKS).map((_, at) => sumOf(ticks.slice(at, at + TICKS), ({ bytes }) => bytes));
  return commands.slice(0, ticks[loads.indexOf(Math.max(...loads))]!.before);
}

async function busyTicks(game: Game, bareMegabytes: number): Promise<Figure[]> {
  const { session, folder } = recorded(game, startOf(game, SEED));
  for (const command of upToTheBusiest(game)) session.play(command);
  session.close();

  const running = await Running.launch(dungeon('resume', folder));
  // A resumed run waits for a key.
  await running.nextFrame('p', 5000);
  const began = { at: performance.now(), cpuMs: running.cpuMs };
  const times: number[] = [];
  for (let before = running.mainThreadMs; times.length < TICKS;) {
    if ((await running.nextFrame('', 2000)) === undefined) break;
    const after = running.mainThreadMs;
    times.push(after - before);
    before = after;
  }
  const share = (running.cpuMs - began.cpuMs) / (performance.now() - began.at);
  const megabytes = running.peakMegabytes;
  await running.stop();
  return [
    {
      measure: `A busy tick and its frame: ${game.id}, ${times.length} from step ${session.run.step}`,
      value: `median ${median(times).toFixed(1)} ms; 95th percentile ${percentile(times, 0.95).toFixed(1)} ms`,
      target: [`median under ${MOST_MS} ms`, median(times) < MOST_MS],
    },
    {
      measure: `CPU in those ticks: ${game.id}`,
      value: `${(100 * share).toFixed(1)}% of a core`,
      target: [`${100 * MOST_SHARE}%`, share <= MOST_SHARE],
    },
    {
      measure: `Peak memory in those ticks: ${game.id}`,
      value: `${megabytes.toFixed(0)} MB, ${(megabytes / bareMegabytes).toFixed(2)}x`,
      target: ['1.6x', megabytes <= 1.6 * bareMegabytes],
    },
  ];
}

export const bench: Bench = async () => {
  const bare = await Running.launch(BARE_NODE);
  const bareMegabytes = bare.peakMegabytes;
  await bare.stop();
  const figures: Figure[] = [];
  for (const game of GAMES.filter(({ realTime }) => realTime)) figures.push(...(await busyTicks(game, bareMegabytes)));
  return figures;
};
