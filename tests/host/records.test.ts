import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Game } from '../../src/engine/game.ts';
import { loadGames } from '../../src/games/index.ts';
import { homeAt, packageRoot } from '../../src/host/home.ts';
import { begin } from '../../src/host/launch.ts';
import { recordsOf } from '../../src/host/records.ts';
import { addScore, type Score } from '../../src/host/scores.ts';
import { randomBot } from '../../src/host/sim.ts';
import { hostOf, scratch, startOf } from '../support/host.ts';
import { dungeon } from '../support/program.ts';

const GAMES = await loadGames();
const named = (id: string) => GAMES.find((game) => game.id === id)!;
const records = (host: ReturnType<typeof hostOf>) => recordsOf(host, () => {});

let ids = 0;
function scoreOf(game: Game, values: Record<string, string>, more: Partial<Score>): Score {
  const { options, seed, name } = startOf(game, values);
  const run = { id: `run-${ids++}`, path: '', game: game.id, revision: game.revision, seed, options, name };
  const ending = { steps: 1, outcome: 'won', score: 10, marks: [] as string[] } as const;
  return { ...run, save: null, started: '', ...ending, settings: game.setup.label(options), ...more };
}

test('runs, wins, the best rank won, streaks and the commonest death add up, without retries of a daily', () => {
  const [descent, play] = [named('descent'), named('play')];
  const host = hostOf(descent, play, named('raid'));
  const today = { seed: 'daily-2020-01-01', marks: ['daily'] };
  const runs: [rank: string, Partial<Score>][] = [
    ['1', { outcome: 'lost', death: 'a pit' }],
    ['1', {}],
    ['3', { score: 70 }],
    ['2', {}],
    ['4', { outcome: 'lost', death: 'a pit', score: 90 }],
    ['1', { outcome: 'lost', death: 'a grabber', ...today }],
    ['1', { score: 999, ...today }],
    ['1', {}],
  ];
  for (const [rank, more] of runs) addScore(host.home, scoreOf(descent, { rank }, more));
  for (const values of [{ preset: 'hard' }, { preset: 'easy' }, { preset: 'expert', difficulty: '1' }])
    addScore(host.home, scoreOf(play, values as Record<string, string>, {}));

  expect(records(host)).toMatchObject([
    {
      ...{ game: 'descent', runs: 7, wins: 4, bestScore: 90, bestRank: '3, Stalker' },
      ...{ winStreak: { current: 1, best: 3 }, dailyStreak: { current: 0, best: 1 } },
      latest: ['lost', 'won', 'won', 'won', 'lost', 'lost', 'won'],
      commonestDeath: { cause: 'a pit', times: 2 },
    },
    { runs: 3, bestRank: 'hard', commonestDeath: null, dailyStreak: { best: 0 } },
    { runs: 0, bestScore: null, bestRank: null },
  ]);
  expect(dungeon('records descent', { home: host.home.folder }).stdout.split('\n')).toEqual([
    'Game     Runs  Wins     Best  Best rank   Wins in a row',
    'Descent  7     4 (57%)  90    3, Stalker  1, best 3',
    '  Commonest death: a pit, 2 times',
    '  Dailies in a row: 0, best 1',
    '',
  ]);
  expect(dungeon('records descent --json', { home: host.home.folder }).objects()).toEqual([[records(host)[0]]]);
});

test.each([
  ['play', /^a (healthy|wounded) monster$/],
  ['descent', /^an? [a-z ]+$/],
  ['crawl', /^(an?|the) [a-z ]+$/],
  ['legends', /^[A-Z][\w -]+$/],
  ['raid', /^(a rout|the clock|giving up)$/],
  ['garden', /^an? [A-Z][a-z]+$/],
])('a death in %s is stored with its score, and found in the run file when it is not', (id, cause) => {
  const game = named(id);
  const host = hostOf(game);
  const session = begin(host, game, startOf(game, id === 'garden' ? { lives: '1' } : { ...game.setup.simulated }));
  const bot = randomBot(game, 'records');
  while (session.run.outcome === 'playing') session.play(session.run.ask(bot).command);
  session.close();
  const stored = records(host)[0]!.commonestDeath;
  expect(stored).toEqual({ cause: expect.stringMatching(cause), times: 1 });

  writeFileSync(host.home.scores, readFileSync(host.home.scores, 'utf8').replace('"death"', '"other"'));
  expect(records(host)[0]!.commonestDeath).toEqual(stored);
  rmSync(session.path);
  expect(records(host)[0]).toMatchObject({ runs: 1, commonestDeath: null });
});

test('the deaths of the first release are read from its run files, in a data folder that has moved', () => {
  const host = { games: GAMES, home: homeAt(scratch()) };
  cpSync(join(packageRoot, 'tests', 'fixtures', 'format-1'), host.home.folder, { recursive: true });
  expect(records(host).map(({ game, runs, commonestDeath }) => [game, runs, commonestDeath?.cause])).toEqual([
    ['play', 1, 'a healthy monster'],
    ['descent', 0, undefined],
    ['crawl', 1, 'a skeleton'],
    ['legends', 1, 'Hedge Wyrm'],
    ['raid', 1, 'the clock'],
    ['garden', 1, 'a Shambler'],
  ]);
});
