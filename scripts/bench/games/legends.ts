import { basename, delimiter } from 'node:path';
import type { Bot, Start } from '../../../src/engine/game.ts';
import { Run } from '../../../src/engine/run.ts';
import type { Values } from '../../../src/engine/setup.ts';
import type { Catalogue } from '../../../src/games/legends/content/data/catalogue.ts';
import { legends } from '../../../src/games/legends/index.ts';
import type { Options, View } from '../../../src/games/legends/rules/view.ts';
import { setupContext } from '../../../src/host/setup-context.ts';
import { randomBot } from '../../../src/host/sim.ts';
import { median, percent, percentile, type Bench, type Figure } from '../figures.ts';

const RUNS = 100;
const RUNS_A_PARTY = 50;

/** Each class in threes and alone, by the heroes' numbers in the built-in data. */
const PARTIES = {
  'three warriors': '1,2,3',
  'three sorcerers': '6,7,8',
  'three paladins': '11,12,13',
  'a lone warrior': '1',
  'a lone sorcerer': '6',
  'a lone paladin': '11',
};

interface Trial {
  runs: number;
  won: number;
  stalled: number;
  /** Of each ordinary battle that was won. */
  rounds: number[];
  /** Of each game that was won. */
  steps: number[];
}

const startOf = (values: Values): Omit<Start<Options>, 'seed'> => ({
  name: 'Bench',
  ...legends.setup.resolve(values, setupContext(Infinity)),
});

/** The usual start, with no spell on sale. */
function withoutSpells(): Omit<Start<Options>, 'seed'> {
  const start = startOf({});
  const catalogue = start.data as Catalogue;
  return { ...start, data: { ...catalogue, items: catalogue.items.filter(({ type }) => type !== 'spell') } };
}

/** The bot, shown empty purses so that it buys nothing. */
function miser(): Bot<View> {
  const { advise } = legends.bot();
  return { advise: (view) => advise({ ...view, party: view.party.map((hero) => ({ ...hero, gold: 0 })) }, undefined) };
}

/** Plays seeds 1 to `runs`. */
function trial(
  start: Omit<Start<Options>, 'seed'>,
  runs: number,
  botFor: (seed: string) => Bot<View> = legends.bot,
): Trial {
  const result: Trial = { runs, won: 0, stalled: 0, rounds: [], steps: [] };
  for (let seed = 1; seed <= runs; seed++) {
    const state = legends.rules.start({ ...start, seed: `${seed}` }, () => {});
    const bot = botFor(`${seed}`);
    let steps = 0;
    for (; state.known.outcome === 'playing' && steps < legends.stepLimit(start.options); steps++) {
      const verdict = legends.rules.apply(state, bot.advise(legends.view(state), undefined).command);
      if (!verdict.ok) break;
      for (const event of verdict.events)
        if (event.type === 'victory' && event.site !== 'champion') result.rounds.push(event.rounds);
    }
    if (state.known.outcome === 'playing') result.stalled++;
    if (state.known.outcome === 'won') result.won = result.steps.push(steps);
  }
  return result;
}

function wins(who: string, { runs, won, stalled }: Trial, target: string, isMet: (share: number) => boolean): Figure {
  return {
    measure: `Legends, ${who}: wins on seeds 1-${runs}`,
    value: `${percent(won, runs)}, ${stalled} stalled`,
    target: [`${target}, none stalled`, isMet(won / runs) && stalled === 0],
  };
}

function battles(data: string, { rounds }: Trial): Figure {
  const usual = median(rounds);
  return {
    measure: `Legends, ${data}: rounds in an ordinary battle`,
    value: `median ${usual}, four in five from ${percentile(rounds, 0.1)} to ${percentile(rounds, 0.9)}`,
    target: ['3-6', usual >= 3 && usual <= 6],
  };
}

function stepCost(): Figure {
  const before = process.cpuUsage();
  let steps = 0;
  for (let seed = 1; seed <= 10; seed++) {
    const run = Run.begin(legends, { ...startOf({}), seed: `${seed}` });
    const bot = legends.bot();
    while (run.outcome === 'playing' && run.play(run.ask(bot).command).ok) steps++;
  }
  const { user, system } = process.cpuUsage(before);
  const ms = (user + system) / 1000 / steps;
  return {
    measure: 'Legends: CPU for a step, its scene and its hint',
    value: `${ms.toFixed(2)} ms`,
    target: ['under 1 ms', ms < 1],
  };
}

/** LEGENDS_DATA may list more folders of data to measure, parted as PATH is. */
export const bench: Bench = () => {
  const expert = trial(startOf({}), RUNS);
  const isWorse = (share: number): boolean => share < expert.won / RUNS - 0.2;
  const random = trial(startOf({}), RUNS, (seed) => randomBot(legends, seed));
  return [
    wins('the bot', expert, '40-85%', (share) => share >= 0.4 && share <= 0.85),
    battles('built-in data', expert),
    { measure: 'Legends: commands in a won game', value: `median ${median(expert.steps)}` },
    wins('the random bot', random, 'under 5%', (share) => share < 0.05),
    wins('never casting', trial(withoutSpells(), RUNS), '20 points below the bot', isWorse),
    wins('never buying', trial(startOf({}), RUNS, miser), '20 points below the bot', isWorse),
    ...Object.entries(PARTIES).map(([who, heroes]) =>
      wins(who, trial(startOf({ heroes }), RUNS_A_PARTY), 'some', (share) => share > 0),
    ),
    ...(process.env.LEGENDS_DATA?.split(delimiter) ?? []).flatMap((data) => {
      const own = trial(startOf({ data }), RUNS);
      return [
        wins(basename(data), own, 'some, not all', (share) => share > 0 && share < 1),
        battles(basename(data), own),
      ];
    }),
    stepCost(),
  ];
};
