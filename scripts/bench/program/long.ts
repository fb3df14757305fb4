// Resuming and saving a run of the usual length, and one ten times as long.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync } from 'node:fs';
import { createInterface } from 'node:readline';
import type { Bot, Game } from '../../../src/engine/game.ts';
import type { Values } from '../../../src/engine/setup.ts';
import { randomBot } from '../../../src/host/sim.ts';
import { median, type Bench, type Figure } from '../figures.ts';
import { Running, dungeon, peakMegabytesOf, scratch } from '../pty.ts';
import { gameOf, recorded, startOf } from '../runs.ts';

const ROUNDS = 7;
const MOST_MEGABYTES = 120;

/** A game, its usual length in steps, and a player who can keep it going for ten times that. Crawl's bell allows none. */
const KINDS: [id: string, values: Values, steps: number, player: (game: Game) => Bot<unknown>][] = [
  ['play', { rows: '200', cols: '200', treasure: '60', difficulty: '1000', luck: 'true' }, 2000, (game) => game.bot()],
  ['garden', {}, 16_000, (game) => randomBot(game, 'long')],
];

/** A data folder with one run, left at that step. */
function leftAt(game: Game, values: Values, steps: number, bot: Bot<unknown>): string {
  for (let seed = 0; seed < 50; seed++) {
    const { session, folder } = recorded(game, startOf(game, `long${seed}`, values));
    const { run } = session;
    while (run.step < steps && run.outcome === 'playing') session.play(run.ask(bot).command);
    session.close();
    if (run.outcome === 'playing') return folder;
  }
  throw new Error(`No run of ${game.id} lasted ${steps} steps.`);
}

interface Cost {
  ms: number;
  megabytes: number;
}

function copyOf(folder: string): string {
  const copy = scratch();
  cpSync(folder, copy, { recursive: true, preserveTimestamps: true });
  return copy;
}

async function resuming(folder: string): Promise<Cost> {
  const running = await Running.launch(dungeon('resume', copyOf(folder)));
  const cost = { ms: running.launchMs, megabytes: running.peakMegabytes };
  await running.stop();
  return cost;
}

/** From the line `save NAME` to its answer, one step after resuming. */
async function saving(folder: string): Promise<Cost> {
  const { file, args } = dungeon('resume --json');
  const child = spawn(file, args, { env: { DUNGEON_HOME: copyOf(folder) }, stdio: ['pipe', 'pipe', 'inherit'] });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const ask = async (line?: string): Promise<{ ok: boolean; commands: string[] }> => {
    if (line) child.stdin.write(`${line}\n`);
    return JSON.parse((await lines.next()).value);
  };
  await ask((await ask()).commands[0]);
  const began = performance.now();
  if (!(await ask('save bench')).ok) throw new Error('The save was refused.');
  const cost = { ms: performance.now() - began, megabytes: peakMegabytesOf(child.pid!) };
  child.stdin.end();
  await once(child, 'exit');
  return cost;
}

async function compared(measure: string, folders: string[], work: (folder: string) => Promise<Cost>): Promise<Figure> {
  const costs = folders.map((): Cost[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [at, folder] of folders.entries()) costs[at]!.push(await work(folder));
  }
  const [usual, long] = costs.map((some) => median(some.map(({ ms }) => ms))) as [number, number];
  const megabytes = Math.max(...costs[1]!.map((cost) => cost.megabytes));
  return {
    measure,
    value: `${usual.toFixed(0)} and ${long.toFixed(0)} ms, ${(long / usual).toFixed(1)}x; ${megabytes.toFixed(0)} MB`,
    target: [`3x, and under ${MOST_MEGABYTES} MB`, long <= 3 * usual && megabytes < MOST_MEGABYTES],
  };
}

export const bench: Bench = async () => {
  const figures: Figure[] = [];
  for (const [id, values, steps, player] of KINDS) {
    const game = gameOf(id);
    const folders = [steps, 10 * steps].map((length) => leftAt(game, values, length, player(game)));
    const lengths = `${id} at steps ${steps} and ${10 * steps}`;
    figures.push(await compared(`Resume ${lengths}`, folders, resuming));
    if (game.namedSaves) figures.push(await compared(`Save ${lengths}`, folders, saving));
  }
  return figures;
};
