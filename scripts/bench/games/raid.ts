import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Bot, Start } from '../../../src/engine/game.ts';
import { sumOf } from '../../../src/engine/numbers.ts';
import { TICKS_A_SECOND } from '../../../src/engine/time.ts';
import { CAMPS } from '../../../src/games/raid/content/field.ts';
import { HERO_KINDS, type HeroKind } from '../../../src/games/raid/content/heroes.ts';
import { RETRY } from '../../../src/games/raid/content/levels.ts';
import { DEFAULT_ARMY } from '../../../src/games/raid/content/troops.ts';
import { DRAWN_KINDS } from '../../../src/games/raid/content/villages.ts';
import { villageRaid } from '../../../src/games/raid/index.ts';
import type { State } from '../../../src/games/raid/rules/state.ts';
import type { Options, View } from '../../../src/games/raid/rules/view.ts';
import { homeAt } from '../../../src/host/home.ts';
import { begin } from '../../../src/host/launch.ts';
import { playOut, randomBot } from '../../../src/host/sim.ts';
import { Canvas } from '../../../src/screens/draw/canvas.ts';
import { drawScene } from '../../../src/screens/draw/scene.ts';
import { Theme } from '../../../src/screens/draw/theme.ts';
import { median, percent, timed, type Bench, type Figure } from '../figures.ts';
import { ARMIES, firstVillage, lastVillage, lead, standStill } from '../raid/strategies.ts';

const SEEDS = Number(process.env.BENCH_SEEDS ?? 50);
/** Nothing may be tuned on these seeds, or the figures would flatter the bot. */
const PREFIX = process.env.BENCH_PREFIX ?? 'fresh-';
/** How many of a run's ticks, those with the most on the field, count as its busiest. */
const BUSIEST = 100;
/** One run is timed several times over, so that a turn given to another process is not taken for a slow tick. */
const PLAYS = 7;

const startOf = (hero: HeroKind, seed: number): Start<Options> => ({
  seed: `${PREFIX}${seed}`,
  name: 'Bench',
  options: { hero },
});

function trial(hero: HeroKind, botFor: (seed: string) => Bot<View>) {
  const given = { ticks: 0, orders: 0 };
  const began = process.cpuUsage();
  const ends = Array.from({ length: SEEDS }, (_, index) => {
    const start = startOf(hero, index + 1);
    const bot = botFor(start.seed);
    const counted: Bot<View> = {
      advise(view) {
        const advice = bot.advise(view);
        given[advice.command === 'tick' ? 'ticks' : 'orders']++;
        return advice;
      },
    };
    const { outcome, state } = playOut(villageRaid, start, counted);
    const { level, retries } = (state as State).raid;
    return { outcome, level, retries };
  });
  const { user, system } = process.cpuUsage(began);
  const seconds = given.ticks / TICKS_A_SECOND;
  const ending = (outcome: string) => ends.filter((end) => end.outcome === outcome);
  return { ending, speed: (seconds * 1e6) / (user + system), pace: given.orders / seconds, seconds: seconds / SEEDS };
}

function balance(hero: HeroKind): Figure[] {
  const { ending, speed, pace, seconds } = trial(hero, () => villageRaid.bot());
  const [won, stalled] = [ending('won').length, ending('playing').length];
  const lucky = trial(hero, (seed) => randomBot(villageRaid, seed)).ending('won').length;
  const idle = trial(hero, () => ({ advise: () => ({ command: 'tick', why: '' }) })).ending('lost');
  const failed = idle.filter(({ level }) => level === 1).length;
  const figures: Figure[] = [
    {
      measure: `the bot wins, of ${SEEDS} seeds`,
      value: percent(won, SEEDS),
      target: ['50-95%', won >= 0.5 * SEEDS && won <= 0.95 * SEEDS],
    },
    {
      measure: 'the bot wins with no retry',
      value: percent(ending('won').filter(({ retries }) => retries === RETRY.uses).length, SEEDS),
    },
    { measure: 'the bot stalls', value: `${stalled}`, target: ['never', stalled === 0] },
    { measure: "the bot's orders a second", value: pace.toFixed(1), target: ['a few at most', pace < 3.5] },
    { measure: 'a run lasts, on average', value: `${seconds.toFixed(0)} s` },
    { measure: 'the random bot wins', value: percent(lucky, SEEDS), target: ['under 10%', lucky < 0.1 * SEEDS] },
    { measure: 'doing nothing fails level 1', value: percent(failed, SEEDS), target: ['always', failed === SEEDS] },
    { measure: 'simulation, by CPU time', value: `${speed.toFixed(0)} x real time`, target: ['500 x', speed >= 500] },
  ];
  return figures.map((figure) => ({ ...figure, measure: `${hero}: ${figure.measure}` }));
}

const seeds = Array.from({ length: SEEDS }, (_, index) => `${PREFIX}${index + 1}`);

/** A hero who stands at the camp is out of every range, so it matters not which. */
function standingStill(): Figure[] {
  return Object.entries(ARMIES).flatMap(([name, army]) =>
    [false, true].map((casts): Figure => {
      const wins = CAMPS.map(
        (camp) => seeds.filter((seed) => standStill(firstVillage(seed, 'king', army), camp, casts).isWon).length,
      );
      return {
        measure: `standing still takes village 1 from each camp: ${name}${casts ? ', with spells' : ''}`,
        value: wins.map((won) => percent(won, SEEDS)).join(', '),
        target: ['under 50%', Math.max(...wins) < SEEDS / 2],
      };
    }),
  );
}

function leading(hero: HeroKind): Figure {
  const won = seeds.filter((seed) => lead(firstVillage(seed, hero, DEFAULT_ARMY)).isWon).length;
  return {
    measure: `${hero}: the bot takes village 1 with the default army`,
    value: percent(won, SEEDS),
    target: ['90%', won >= 0.9 * SEEDS],
  };
}

/** By the mean score in the last village, with the heroes by turns. */
function bestArmies(): Figure[] {
  const rankings = DRAWN_KINDS.map((kind) => {
    const trials = Object.entries(ARMIES).map(([name, army]) => {
      const fights = seeds.map((seed, at) => lead(lastVillage(seed, HERO_KINDS[at % HERO_KINDS.length]!, kind, army)));
      return {
        name,
        won: fights.filter(({ isWon }) => isWon).length,
        score: sumOf(fights, ({ score }) => score) / SEEDS,
      };
    });
    return trials.sort((a, b) => b.score - a.score);
  });
  const best = new Set(rankings.map(([first]) => first!.name));
  return [
    ...rankings.map((ranking, at): Figure => ({
      measure: `armies against the last village, ${DRAWN_KINDS[at]}`,
      value: ranking.map(({ name, won, score }) => `${name} ${score.toFixed(0)} (${percent(won, SEEDS)})`).join(', '),
      target: ['the default is not best', ranking[0]!.name !== 'default'],
    })),
    {
      measure: 'different best armies',
      value: `${best.size}`,
      target: ['one for each kind', best.size === DRAWN_KINDS.length],
    },
  ];
}

/** A tick through the rules, the scene and the run file, and its frame drawn as cells. */
function timeTicks(hero: HeroKind, width: number, height: number) {
  const home = homeAt(mkdtempSync(join(tmpdir(), 'dungeon-bench-')));
  const session = begin({ games: [villageRaid], home }, villageRaid, startOf(hero, 1));
  const canvas = new Canvas(width, height, new Theme('dark', 256), true);
  const art = villageRaid.scenery.art();
  const ticks: { ms: number; bustle: number }[] = [];
  while (session.run.outcome === 'playing') {
    const { command } = session.advice('bot');
    const ms = timed(() => {
      session.play(command);
      canvas.fill({ x: 0, y: 0, width, height }, 'page');
      drawScene(canvas, session.run.scene, { art });
    });
    const { troops, flashes } = session.run.view as View;
    if (command === 'tick') ticks.push({ ms, bustle: troops.length + flashes.length });
  }
  session.close();
  const megabytes = statSync(session.path).size / 1e6;
  rmSync(home.folder, { recursive: true });
  return { ticks, megabytes };
}

function frames(hero: HeroKind, width: number, height: number): Figure[] {
  const plays = Array.from({ length: PLAYS }, () => timeTicks(hero, width, height));
  const { ticks, megabytes } = plays[0]!;
  const busiest = [...ticks.keys()].sort((a, b) => ticks[b]!.bustle - ticks[a]!.bustle).slice(0, BUSIEST);
  const times = busiest.map((tick) => Math.min(...plays.map((play) => play.ticks[tick]!.ms)));
  const slowest = Math.max(...times);
  return [
    {
      measure: `${hero}: a tick and its frame at ${width}x${height}, the ${BUSIEST} busiest, each the best of ${PLAYS} plays`,
      value: `median ${median(times).toFixed(2)} ms, slowest ${slowest.toFixed(2)} ms`,
      target: ['under 5 ms', slowest < 5],
    },
    { measure: `${hero}: that run's file`, value: `${megabytes.toFixed(2)} MB`, target: ['2 MB', megabytes <= 2] },
  ];
}

export const bench: Bench = () => [
  ...HERO_KINDS.flatMap(balance),
  ...HERO_KINDS.map(leading),
  ...standingStill(),
  ...bestArmies(),
  ...frames('king', 80, 24),
  ...frames('queen', 160, 48),
];
