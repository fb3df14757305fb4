import { copyFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { homeAt } from '../../../src/host/home.ts';
import { median, type Bench, type Figure } from '../figures.ts';
import { BARE_NODE, Running, dungeon, scratch, type Subject } from '../pty.ts';
import { RIVALS } from '../rivals.ts';
import { GAMES, commandOf } from '../runs.ts';

const ROUNDS = 41;

function homeWithRuns(runs: number): string {
  const home = homeAt(scratch());
  mkdirSync(home.replays);
  for (let run = 0; run < runs; run++)
    copyFileSync(join(home.samples, 'sample-play.dungeon'), join(home.replays, `run-${run}.dungeon`));
  return home.folder;
}

export const bench: Bench = async () => {
  const games = ['play 5 6 --wrapped 3 50 4', ...GAMES.map(commandOf)];
  const crowded = homeWithRuns(1000);
  // A rival keeps one home, since Stone Soup builds its caches in its first run.
  const rivals = RIVALS.map(([name, subject]) => [name, { ...subject, home: scratch() }] as const);
  const subjects = (round: number): (readonly [string, Subject])[] => [
    ['Bare Node', BARE_NODE],
    ...rivals,
    ...games.map((args) => [args, dungeon(`${args} --seed ${round}`)] as const),
    ['Title screen', dungeon('')],
    ['Title screen, 1,000 runs', dungeon('', crowded)],
  ];

  // Subjects take turns, so that a busy spell of the machine falls on all alike. Round 0 only warms the disk cache.
  const times = new Map<string, number[]>(subjects(0).map(([name]) => [name, []]));
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [name, subject] of subjects(round)) {
      const running = await Running.launch(subject);
      if (round > 0) times.get(name)!.push(running.launchMs);
      await running.stop();
    }
  }
  const ms = (name: string): number => median(times.get(name) ?? [Infinity]);
  return [...times.keys()].map((name): Figure => {
    const ratio = ms(name) / ms('Bare Node');
    const figure = {
      measure: `Launch to first frame: ${name}`,
      value: `${ms(name).toFixed(0)} ms, ${ratio.toFixed(2)}x`,
    };
    if (games.includes(name))
      return { ...figure, target: ['2.5x, and ahead of Stone Soup', ratio <= 2.5 && ms(name) < ms('Stone Soup')] };
    const crowding = ms(name) / ms('Title screen');
    return name.endsWith('runs')
      ? { ...figure, target: [`1.5x with none (${crowding.toFixed(2)}x)`, crowding <= 1.5] }
      : figure;
  });
};
