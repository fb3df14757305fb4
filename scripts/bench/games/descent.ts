import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { sumOf } from '../../../src/engine/numbers.ts';
import { LAST_DEPTH, RANKS } from '../../../src/games/descent/content/floors.ts';
import { VOW_IDS } from '../../../src/games/descent/content/vows.ts';
import { descent } from '../../../src/games/descent/index.ts';
import type { DescentEvent } from '../../../src/games/descent/rules/events.ts';
import { homeAt, packageRoot } from '../../../src/host/home.ts';
import { noteReached } from '../../../src/host/reached.ts';
import { guesser, type Habits } from '../../../tests/games/descent/guesser.ts';
import { begun, botGoing, leastKnotsOn, must, playOn, surveyOf } from '../../../tests/games/descent/runs.ts';
import { median, percent, percentile, type Bench, type Figure } from '../figures.ts';
import { scratch } from '../pty.ts';

const SEEDS = Number(process.env.BENCH_SEEDS ?? 200);
const PREFIX = process.env.BENCH_PREFIX ?? 'proof-';
const seeds = Array.from({ length: SEEDS }, (_, at) => `${PREFIX}${at + 1}`);

const isMistake = (event: DescentEvent): boolean =>
  event.type === 'hurt' || event.type === 'strained' || (event.type === 'shot' && event.result === 'miss');

/** Run by run, the ranks, the sets of vows and the ways down come round in every combination. */
function botRun(seed: string, at: number) {
  const rank = (at % RANKS.length) + 1;
  const vows = VOW_IDS.filter((_, bit) => (at >> bit) & 1);
  const wayAt = (depth: number): number => [1, 2, ((at + depth) % 2) + 1][at % 3]!;
  const state = begun(seed, { rank, vows });
  const floors = [surveyOf(state)];
  const commands: string[] = [];
  const events = playOn(state, botGoing(wayAt), undefined, (_, command) => {
    const told = must(state, command);
    commands.push(command);
    if (told.some(({ type }) => type === 'descended')) floors.push(surveyOf(state));
    return told;
  });
  const { outcome, met, options } = state.known;
  return { isFlawless: outcome === 'won' && !events.some(isMistake), met, floors, seed, options, commands };
}

type BotRun = ReturnType<typeof botRun>;

function knotFigures(runs: BotRun[]): Figure[] {
  const floors = runs.flatMap((run) => run.floors);
  const byDepth = Array.from({ length: LAST_DEPTH }, (_, at) =>
    floors.filter(({ depth }) => depth === at + 1).map(({ knots }) => knots.length),
  );
  const amiss = floors.filter(({ depth, knots }) =>
    depth === 1 ? knots.length > 0 : knots.length < leastKnotsOn(depth),
  );
  const mostClues = Math.max(...floors.flatMap(({ knots }) => knots));
  return [
    {
      measure: 'Knots by floor, fewest (median)',
      value: byDepth.map((counts) => `${Math.min(...counts)} (${median(counts)})`).join(', '),
      target: [`none on floor 1, 2 from floor 3, 4 on the last; ${amiss.length} floors amiss`, amiss.length === 0],
    },
    { measure: 'Most clues in a knot', value: `${mostClues}`, target: ['at most 3', mostClues <= 3] },
  ];
}

function shotFigures(runs: BotRun[]): Figure[] {
  const floors = runs.flatMap((run) => run.floors).filter(({ depth }) => depth >= 3);
  const beasts = sumOf(floors, (floor) => floor.beasts);
  const share = (measure: string, count: number, least: number): Figure => ({
    measure: `Kills from floor 3 that ${measure}`,
    value: percent(count, beasts),
    target: [`at least ${least}%`, count * 100 >= least * beasts],
  });
  return [
    share(
      'cannot be made at distance 1',
      sumOf(floors, ({ long }) => long),
      40,
    ),
    share(
      'need a bend',
      sumOf(floors, ({ bent }) => bent),
      15,
    ),
  ];
}

function sharedKinds(runs: BotRun[]): Figure {
  const shares = runs.flatMap(({ met }, at) =>
    runs
      .slice(at + 1)
      .map((other) => met.filter((kind) => other.met.includes(kind)).length / new Set([...met, ...other.met]).size),
  );
  const mean = sumOf(shares, Number) / shares.length;
  return { measure: 'Kinds that two runs share', value: percent(mean, 1), target: ['at most 70%', mean <= 0.7] };
}

/** A run's commands go to the real program, just launched, which is timed from each `descend` to its answer. */
async function floorTimes({ seed, options, commands }: BotRun): Promise<number[]> {
  const home = homeAt(scratch());
  noteReached(home, descent.id, RANKS.length);
  const args = [
    join(packageRoot, 'bin', 'dungeon.js'),
    'descent',
    '--json',
    '--seed',
    seed,
    ...descent.setup.args(options),
  ];
  const program = spawn(process.execPath, args, { env: { ...process.env, DUNGEON_HOME: home.folder } });
  const answers = createInterface({ input: program.stdout })[Symbol.asyncIterator]();
  const exited = once(program, 'exit');
  const times: number[] = [];
  await answers.next();
  for (const command of commands) {
    const began = performance.now();
    program.stdin.write(`${command}\n`);
    const { value } = await answers.next();
    if (!JSON.parse(value).ok) throw new Error(`Seed ${seed}: ${value}`);
    if (value.includes('"descended"')) times.push(performance.now() - began);
  }
  program.stdin.end();
  await exited;
  return times;
}

async function timeFigures(runs: BotRun[]): Promise<Figure[]> {
  const timed: { rank: number; times: number[] }[] = [];
  for (const run of runs) timed.push({ rank: run.options.rank, times: await floorTimes(run) });
  const figure = (which: string, some: typeof timed): Figure => {
    const times = some.flatMap((run) => run.times);
    const [middle, slowest] = [median(times), percentile(times, 1)];
    return {
      measure: `Making floors 2 to ${LAST_DEPTH}, ${which}`,
      value: `median ${middle.toFixed(0)} ms, slowest ${slowest.toFixed(0)} ms`,
      target: ['300 ms and 3 s', middle < 300 && slowest < 3000],
    };
  };
  return [
    figure('all ranks', timed),
    figure(
      'rank 1',
      timed.filter(({ rank }) => rank === 1),
    ),
  ];
}

function guessing(name: string, habits: Habits): Figure {
  const ends = seeds.map((seed) => {
    const state = begun(seed);
    playOn(state, (view) => guesser(view, habits));
    return state.known;
  });
  const wins = ends.filter(({ outcome }) => outcome === 'won').length;
  return {
    measure: `One clue at a time, and a guess when stuck: ${name}`,
    value: `wins ${percent(wins, SEEDS)}, ends on floor ${median(ends.map(({ floor }) => floor.depth))} (median)`,
    target: ['under 10%', wins * 10 < SEEDS],
  };
}

export const bench: Bench = async () => {
  const runs = seeds.map(botRun);
  const flawless = runs.filter(({ isFlawless }) => isFlawless).length;
  return [
    {
      measure: 'The bot wins with no hurt and no miss',
      value: percent(flawless, SEEDS),
      target: ['all', flawless === SEEDS],
    },
    ...knotFigures(runs),
    ...shotFigures(runs),
    sharedKinds(runs),
    ...(await timeFigures(runs)),
    guessing('plain ways, buying what helps', { way: 1, choosiness: Infinity }),
    guessing('plain ways, saving for the best relics', { way: 1, choosiness: 5 }),
    guessing('hard ways, saving for the best relics', { way: 2, choosiness: 5 }),
  ];
};
