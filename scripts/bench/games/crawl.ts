import { crawl } from '../../../src/games/crawl/index.ts';
import type { State } from '../../../src/games/crawl/rules/state.ts';
import type { Known } from '../../../src/games/crawl/rules/view.ts';
import { playOut, simulate } from '../../../src/host/sim.ts';
import { median, percent, type Bench } from '../figures.ts';

const RUNS = 100;
const START = { name: 'Bench', options: {} };

function tally(deaths: Known[], by: (known: Known) => string): [string, number][] {
  const counts = new Map<string, number>();
  for (const known of deaths) counts.set(by(known), (counts.get(by(known)) ?? 0) + 1);
  return [...counts];
}

const told = (counts: [string, number][]): string => counts.map(([name, count]) => `${name}: ${count}`).join(', ');

export const bench: Bench = () => {
  const before = process.cpuUsage();
  const runs = Array.from({ length: RUNS }, (_, at) => playOut(crawl, { ...START, seed: `${at + 1}` }, crawl.bot()));
  const { user, system } = process.cpuUsage(before);
  const speed = Math.round(runs.reduce((sum, { steps }) => sum + steps, 0) / ((user + system) / 1e6));

  const wins = runs.filter(({ outcome }) => outcome === 'won');
  const stalls = runs.filter(({ outcome }) => outcome === 'playing').length;
  const deaths = runs.filter(({ outcome }) => outcome === 'lost').map(({ state }) => (state as State).known);
  const depths = tally(deaths, ({ depth }) => `${depth}`).sort();
  const causes = tally(deaths, ({ killer }) => `${killer}`).sort((a, b) => b[1] - a[1]);
  const isSpread = (counts: [string, number][], least: number): boolean =>
    counts.length >= least && counts.every(([, count]) => count * 2 <= deaths.length);
  const random = simulate(crawl, START, { runs: RUNS, strategy: 'random' });
  return [
    {
      measure: `Bot wins, seeds 1 to ${RUNS}`,
      value: percent(wins.length, RUNS),
      target: ['20-70%', wins.length >= 0.2 * RUNS && wins.length <= 0.7 * RUNS],
    },
    { measure: 'Bot stalls', value: `${stalls}`, target: ['none', stalls === 0] },
    {
      measure: 'Deaths by depth',
      value: told(depths),
      target: ['5 or more depths, none with over half', isSpread(depths, 5)],
    },
    {
      measure: 'Causes of death',
      value: `${causes.length}, led by ${told(causes.slice(0, 3))}`,
      target: ['10 or more, none with over half', isSpread(causes, 10)],
    },
    { measure: 'Turns in a win, median', value: `${median(wins.map(({ steps }) => steps))}` },
    { measure: `Random bot wins, seeds 1 to ${RUNS}`, value: `${random.won}`, target: ['none', random.won === 0] },
    {
      measure: 'Turns a CPU second, with the bot and generation',
      value: `${speed}`,
      target: ['5,000 or more', speed >= 5000],
    },
  ];
};
