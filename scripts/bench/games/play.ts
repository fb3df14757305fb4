import { dungeonMaster } from '../../../src/games/play/index.ts';
import { followHints } from '../../../src/games/play/rules/par.ts';
import { setupContext } from '../../../src/host/setup-context.ts';
import { playDully, walk, type Style } from '../../../tests/games/play/walkers.ts';
import { median, percent, percentile, timed, type Bench, type Figure } from '../figures.ts';

const SEEDS = Number(process.env.BENCH_SEEDS ?? 100);
const PREFIX = process.env.BENCH_PREFIX ?? '';
const PLAYS = 10;

function generated(args: string, seeds: number) {
  const { setup, rules } = dungeonMaster;
  const values = /^\d/.test(args)
    ? setup.positional!.read(args.replace('--wrapped', 'true').split(' '))
    : { preset: args };
  const { options } = setup.resolve(values, setupContext(0));
  const times: number[] = [];
  const dungeons = Array.from({ length: seeds }, (_, index) => {
    let state!: ReturnType<typeof rules.start>;
    times.push(timed(() => (state = rules.start({ seed: `${PREFIX}${index + 1}`, name: '', options }, () => {}))));
    return state.dungeon;
  });
  const fair = dungeons.filter((dungeon) => dungeon.fair);
  const wins = (style: Style) =>
    fair
      .flatMap((dungeon, at) =>
        Array.from({ length: PLAYS }, (_, play) => walk(dungeon, options, style, `${at} ${play}`)),
      )
      .filter(Boolean).length /
    (fair.length * PLAYS);
  return { options, times, fair, wins };
}

function fairness(args: string): Figure[] {
  const { options, times, fair, wins } = generated(args, SEEDS);
  const pars = fair.map((dungeon) => followHints(dungeon, options));
  const rate = (measure: string, share: number, target: string, met: boolean): Figure => ({
    measure: `${args}: ${measure}`,
    value: percent(share, 1),
    target: [target, met],
  });
  const atLeast = (measure: string, share: number) => rate(measure, share, 'at least 99%', share >= 0.99);
  const under = (measure: string, share: number, most: number) =>
    rate(measure, share, `under ${most}%`, share * 100 < most);
  const hinted = pars.filter(({ won }) => won).length / fair.length;
  const dull = (overrules: boolean) =>
    fair.filter((dungeon, at) => playDully(dungeon, options, `${at}`, overrules)).length / fair.length;
  const spare = median(pars.map((par) => par.spareArrows));
  return [
    atLeast('seeds that are fair', fair.length / SEEDS),
    rate('hints win with no risk', hinted, 'all', hinted === 1),
    ...(args === 'expert'
      ? [under('careful player wins', wins('careful'), 25), atLeast('with deduction', wins('thoughtful'))]
      : [atLeast('careful player wins', wins('careful'))]),
    ...(args === 'hard' || args === 'expert' ? [under('shooting at every smell wins', wins('trigger-happy'), 10)] : []),
    {
      measure: `${args}: the dull script wins`,
      value: `${percent(dull(false), 1)}, or ${percent(dull(true), 1)} if it overrules the question before a lair`,
      target: args === 'expert' ? ['the first at most 10%', dull(false) <= 0.1] : undefined,
    },
    {
      measure: `${args}: arrows the hints end with, median`,
      value: `${spare}`,
      target: args === 'hard' ? ['at most 3', spare <= 3] : undefined,
    },
    {
      measure: `${args}: time to generate`,
      value: `median ${median(times).toFixed(0)} ms, slowest ${percentile(times, 1).toFixed(0)} ms`,
    },
  ];
}

function large(args: string, seeds: number, mostSeconds: number, mustBeFair: boolean): Figure {
  const { times, fair } = generated(args, seeds);
  const slowest = Math.max(...times) / 1000;
  return {
    measure: `${args}: time to generate`,
    value: `median ${(median(times) / 1000).toFixed(1)} s, slowest ${slowest.toFixed(1)} s, ${percent(fair.length, seeds)} fair`,
    target: [
      `${mustBeFair ? 'fair ' : ''}within ${mostSeconds} s`,
      slowest <= mostSeconds && (!mustBeFair || fair.length === seeds),
    ],
  };
}

export const bench: Bench = () => [
  ...['5 6 --wrapped 3 50 4', '6 8 4 20 8', '5 6 --wrapped 3 10 4', '5 6 --wrapped 3 0 2', '20 20 30 15 50'].flatMap(
    fairness,
  ),
  ...['normal', 'hard', 'expert'].flatMap(fairness),
  large('100 100 500 20 1000', 20, 2, true),
  large('500 500 12500 20 25000', 5, 10, false),
];
