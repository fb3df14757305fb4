import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Bot, Start } from '../../../src/engine/game.ts';
import type { Values } from '../../../src/engine/setup.ts';
import { TICKS_A_SECOND } from '../../../src/engine/time.ts';
import { playOn } from '../../../src/games/garden/bot/bot.ts';
import type { Memory } from '../../../src/games/garden/bot/memory.ts';
import { LEVELS } from '../../../src/games/garden/content/levels.ts';
import { garden } from '../../../src/games/garden/index.ts';
import { failuresHere } from '../../../src/games/garden/rules/queries/progress.ts';
import type { State } from '../../../src/games/garden/rules/state.ts';
import type { Known, Options } from '../../../src/games/garden/rules/view.ts';
import { homeAt } from '../../../src/host/home.ts';
import { begin } from '../../../src/host/launch.ts';
import { setupContext } from '../../../src/host/setup-context.ts';
import { playOut, randomBot } from '../../../src/host/sim.ts';
import { Canvas } from '../../../src/screens/draw/canvas.ts';
import { drawScene } from '../../../src/screens/draw/scene.ts';
import { Theme } from '../../../src/screens/draw/theme.ts';
import { minutes } from '../../../src/strings/prose.ts';
import { LAYOUTS, byRote } from '../garden/rote.ts';
import { median, percent, percentile, type Bench, type Figure } from '../figures.ts';

const SEEDS = Number(process.env.BENCH_SEEDS ?? 50);
const PREFIX = process.env.BENCH_PREFIX ?? '';
/** The busiest moment is this many ticks with the most actors on the lawn. */
const BUSIEST = 100;
const THREE_LIVES = { lives: '3' };

/** In milliseconds. Unlike the wall clock, it does not count what else the machine is doing. */
function cpuSince(began: NodeJS.CpuUsage): number {
  const { user, system } = process.cpuUsage(began);
  return (user + system) / 1000;
}

function startOf(seed: string, values: Values): Start<Options> {
  return { seed, name: 'Bench', ...garden.setup.resolve(values, setupContext(Infinity)) };
}

function playAll(values: Values, botFor: (seed: string) => Bot<unknown>): Known[] {
  return Array.from({ length: SEEDS }, (_, index) => {
    const seed = `${PREFIX}${index + 1}`;
    return (playOut(garden, startOf(seed, values), botFor(seed)).state as State).known;
  });
}

const ended = (runs: Known[], outcome: Known['outcome']): number =>
  runs.filter((run) => run.outcome === outcome).length;

function levelFigure(runs: Known[], level: number): Figure {
  const held = runs.flatMap((run) => run.held.filter((one) => one.level === level));
  const fatal = runs.filter(({ outcome, lawn }) => outcome === 'lost' && lawn.level === level).map(failuresHere);
  const tries = [...held.map(({ failures }) => failures + 1), ...fatal].reduce((sum, one) => sum + one, 0);
  const seconds = held.map(({ ticks }) => ticks / TICKS_A_SECOND);
  return {
    measure: `Level ${level}: tries won, mowers kept, length`,
    value: `${percent(held.length, tries)}, median ${median(held.map(({ mowers }) => mowers))}, median ${minutes(median(seconds))} (${minutes(Math.min(...seconds))} to ${minutes(Math.max(...seconds))})`,
  };
}

function balance(): Figure[] {
  const tally = { ticks: 0, acts: 0 };
  const counting: Bot<Known, Memory> = {
    advise(view, memory) {
      const advice = garden.bot().advise(view, memory);
      tally[advice.command === 'tick' ? 'ticks' : 'acts']++;
      return advice;
    },
  };
  const began = process.cpuUsage();
  const runs = playAll(THREE_LIVES, () => counting);
  const spent = cpuSince(began);
  const played = tally.ticks / TICKS_A_SECOND;
  const speed = played / (spent / 1000);
  const [won, stalled] = [ended(runs, 'won'), ended(runs, 'playing')];
  const lucky = ended(
    playAll(THREE_LIVES, (seed) => randomBot(garden, seed)),
    'won',
  );
  const idle = playAll({ lives: '1' }, () => ({ advise: () => ({ command: 'tick', why: 'Doing nothing.' }) }));
  const failed = idle.filter(({ outcome, held }) => outcome === 'lost' && held.length === 0).length;
  return [
    {
      measure: `The bot wins, with 3 lives, on ${SEEDS} seeds`,
      value: percent(won, SEEDS),
      target: ['50-95%', won >= 0.5 * SEEDS && won <= 0.95 * SEEDS],
    },
    { measure: 'It stalls', value: `${stalled}`, target: ['never', stalled === 0] },
    { measure: 'Its acts in a second, on average', value: (tally.acts / played).toFixed(2) },
    { measure: 'The random bot wins', value: percent(lucky, SEEDS), target: ['under 10%', lucky < 0.1 * SEEDS] },
    { measure: 'Doing nothing fails level 1', value: percent(failed, SEEDS), target: ['always', failed === SEEDS] },
    {
      measure: 'Simulation with the bot, by CPU time',
      value: `${speed.toFixed(0)} times real time`,
      target: ['at least 500', speed >= 500],
    },
    ...LEVELS.map((_, at) => levelFigure(runs, at + 1)),
  ];
}

function withUsualSeeds(): Figure[] {
  const runs = playAll(THREE_LIVES, () => ({ advise: playOn }));
  const won = ended(runs, 'won');
  return [
    {
      measure: 'The bot wins when it keeps the usual seeds',
      value: percent(won, SEEDS),
      target: ['sometimes', won > 0],
    },
  ];
}

function wavesOf(runs: Known[]): string {
  const waves = runs.map(({ lawn }) => lawn.wave);
  return `median wave ${median(waves)} (${Math.min(...waves)} to ${Math.max(...waves)})`;
}

function endless(): Figure[] {
  const runs = playAll({ endless: 'true' }, () => garden.bot());
  return [
    {
      measure: 'The bot on the endless lawn',
      value: wavesOf(runs),
      target: ['always falls', ended(runs, 'lost') === SEEDS],
    },
  ];
}

function dullStrategies(): Figure[] {
  return Object.entries(LAYOUTS).map(([name, layout]) => {
    const runs = playAll(THREE_LIVES, () => byRote(layout));
    const sieges = playAll({ endless: 'true' }, () => byRote(layout));
    const won = ended(runs, 'won');
    return {
      measure: `${name}, by rote`,
      value: `wins ${percent(won, SEEDS)}, median ${median(runs.map(({ held }) => held.length))} levels; endless ${wavesOf(sieges)}`,
      target: ['never wins, and always falls', won === 0 && ended(sieges, 'lost') === SEEDS],
    };
  });
}

/** A whole run as it is played: each tick is applied, written to its file and drawn. */
function frames(): Figure[] {
  const home = homeAt(mkdtempSync(join(tmpdir(), 'dungeon-bench-')));
  const session = begin({ games: [garden], home }, garden, startOf(`${PREFIX}1`, {}));
  const canvas = new Canvas(160, 48, new Theme('dark', 256), true);
  const art = garden.scenery.art();
  const ticks: { actors: number; ms: number }[] = [];
  while (session.run.outcome === 'playing') {
    const { command } = session.advice('bot');
    const began = process.cpuUsage();
    session.play(command);
    drawScene(canvas, session.run.scene, { art });
    const ms = cpuSince(began);
    if (command === 'tick') ticks.push({ actors: session.run.scene.actors.size, ms });
  }
  session.close();
  const megabytes = statSync(session.path).size / 1e6;
  rmSync(home.folder, { recursive: true });
  const busiest = ticks.sort((first, second) => second.actors - first.actors).slice(0, BUSIEST);
  const times = busiest.map(({ ms }) => ms);
  return [
    {
      measure: `A tick with its frame at 160x48, the ${BUSIEST} busiest (up to ${busiest[0]!.actors} actors), by CPU time`,
      value: `median ${median(times).toFixed(2)} ms, 95% within ${percentile(times, 0.95).toFixed(2)} ms`,
      target: ['under 5 ms', percentile(times, 0.95) < 5],
    },
    {
      measure: `The file of that run, ${ticks.length} ticks`,
      value: `${megabytes.toFixed(2)} MB`,
      target: ['at most 2 MB', megabytes <= 2],
    },
  ];
}

export const bench: Bench = () => [...balance(), ...withUsualSeeds(), ...endless(), ...dullStrategies(), ...frames()];
