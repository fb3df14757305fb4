import { basename, delimiter } from 'node:path';
import type { Start } from '../../../../src/engine/game.ts';
import { sumOf } from '../../../../src/engine/numbers.ts';
import { Run } from '../../../../src/engine/run.ts';
import type { Values } from '../../../../src/engine/setup.ts';
import { CHAMPION_IDS } from '../../../../src/games/legends/content/champions.ts';
import type { Catalogue } from '../../../../src/games/legends/content/data/catalogue.ts';
import { legends } from '../../../../src/games/legends/index.ts';
import type { Options } from '../../../../src/games/legends/rules/view.ts';
import { setupContext } from '../../../../src/host/setup-context.ts';
import { randomBot } from '../../../../src/host/sim.ts';
import { median, percent, percentile, type Bench, type Figure } from '../../figures.ts';
import { DULLARDS } from './dullards.ts';
import { trial, type Trial } from './trial.ts';

const RUNS = 50;
/** Enough to tell classes apart: a difference between two is then known to about 9 points. */
const RUNS_A_PARTY = 200;
const MOST_CLASS_GAP = 0.15;

/** A warrior, a sorcerer and a paladin, in threes and alone, by the heroes' numbers in the built-in data. */
const PARTIES = {
  'three warriors, sorcerers, paladins': ['1,2,3', '6,7,8', '11,12,13'],
  'a lone warrior, sorcerer, paladin': ['1', '6', '11'],
};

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

function wins(who: string, { runs, won, stalled }: Trial, target: string, isMet: (won: number) => boolean): Figure {
  return {
    measure: `Legends, ${who}: wins of ${runs}`,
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

function classes(who: string, trials: Trial[]): Figure {
  const shares = trials.map(({ won, runs }) => won / runs);
  const isEven = Math.max(...shares) - Math.min(...shares) <= MOST_CLASS_GAP;
  return {
    measure: `Legends, ${who}: wins of ${RUNS_A_PARTY}`,
    value: trials.map(({ won, runs }) => percent(won, runs)).join(', '),
    target: ['within 15 points, none stalled', isEven && trials.every(({ stalled }) => stalled === 0)],
  };
}

function share(what: string, part: number, whole: number, most: number): Figure {
  const target: Figure['target'] = [`at most ${percent(most, 1)}`, part <= most * whole];
  return { measure: `Legends: ${what}`, value: percent(part, whole), target };
}

function champions(trials: Trial[]): Figure {
  const rates = CHAMPION_IDS.map((id) => {
    const total = (field: 'met' | 'won'): number => sumOf(trials, (one) => one.champions[id]?.[field] ?? 0);
    return `${id} ${percent(total('won'), total('met'))}`;
  });
  return { measure: 'Legends: battles that each champion wins, against all those parties', value: rates.join(', ') };
}

/** LEGENDS_DATA may list more folders of data to measure, parted as PATH is. */
export const bench: Bench = () => {
  const expert = trial(startOf({}), RUNS_A_PARTY);
  const isWorse = (won: number): boolean => won < expert.won / expert.runs - 0.2;
  const random = trial(startOf({}), RUNS, (seed) => randomBot(legends, seed));
  const parties = Object.entries(PARTIES).map(
    ([who, lists]) => [who, lists.map((heroes) => trial(startOf({ heroes }), RUNS_A_PARTY))] as const,
  );
  return [
    wins('the bot', expert, '40-85%', (won) => won >= 0.4 && won <= 0.85),
    battles('built-in data', expert),
    { measure: 'Legends: commands in a won game', value: `median ${median(expert.steps)}` },
    share('commands that are shopping', expert.chores, expert.commands, 0.1),
    share('market steps that tell of something better', expert.notices, expert.marketSteps, 0.25),
    wins('the random bot', random, 'under 5%', (won) => won < 0.05),
    wins('never casting', trial(withoutSpells(), RUNS), '20 points below the bot', isWorse),
    ...Object.entries(DULLARDS).map(([how, bot]) =>
      wins(
        how,
        trial(startOf({}), RUNS, () => bot),
        '20 points below the bot',
        isWorse,
      ),
    ),
    ...parties.map(([who, trials]) => classes(who, trials)),
    champions([expert, ...parties.flatMap(([, trials]) => trials)]),
    ...(process.env.LEGENDS_DATA?.split(delimiter) ?? []).flatMap((data) => {
      const own = trial(startOf({ data }), RUNS);
      return [wins(basename(data), own, 'some, not all', (won) => won > 0 && won < 1), battles(basename(data), own)];
    }),
    stepCost(),
  ];
};
