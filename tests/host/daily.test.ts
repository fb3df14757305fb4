import { appendFileSync, chmodSync, copyFileSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { jest } from '@jest/globals';
import { daysPlayed, readDailies } from '../../src/host/daily.ts';
import { dailySeed, streakOf } from '../../src/host/days.ts';
import type { Host } from '../../src/host/host.ts';
import { begin } from '../../src/host/launch.ts';
import { savePath } from '../../src/host/library.ts';
import { resume, takeOver } from '../../src/host/resume.ts';
import { readScores, scoreTables } from '../../src/host/scores.ts';
import type { Session } from '../../src/host/session.ts';
import { shareOf } from '../../src/host/share.ts';
import { scoreCells } from '../../src/host/tables.ts';
import { readTape } from '../../src/recording/read.ts';
import { standingOf } from '../../src/screens/play/standing.ts';
import { hostOf, scratch, sessionAfter, startOf, times } from '../support/host.ts';
import { standIn } from '../support/stand-in.ts';

const newHost = () => hostOf(standIn());
const on = (day: string, time = '12:00') => jest.setSystemTime(new Date(`${day}T${time}Z`));
const daily = (host: Host, launch = {}) => sessionAfter(host, ['move east'], { seed: dailySeed(), ...launch });

function won(session: Session, digs = 0): Session {
  for (const command of times(digs, 'dig')) session.play(command);
  while (session.run.outcome === 'playing') session.play('move east');
  session.close();
  return session;
}

function left(session: Session): Session {
  session.close();
  return session;
}

beforeEach(() => void jest.useFakeTimers({ now: new Date('2026-03-02T12:00Z') }));
afterEach(() => void jest.useRealTimers());

describe('a daily is a retry', () => {
  const firstTries: Record<string, (host: Host) => unknown> = {
    'one that ended': (host) => won(daily(host)),
    'one that was left': (host) => left(daily(host)),
    'one that is still open': (host) => daily(host),
    'one under another name': (host) =>
      begin(host, host.games[0]!, { ...startOf(host.games[0]!, {}, dailySeed()), name: 'Other' }),
    'one whose file was deleted': (host) => rmSync(left(daily(host)).path),
    'one recorded elsewhere': (host) => left(daily(host, { record: join(scratch(), 'run') })),
    'one that an older release left, and did not note': (host) => {
      left(daily(host));
      rmSync(host.home.dailies);
    },
    "the bot's": (host) => won(daily(host, { marks: ['bot'] })),
    'one with other settings': (host) =>
      begin(host, host.games[0]!, startOf(host.games[0]!, { length: '5' }, dailySeed())),
    'its seed was played the day before': (host) => {
      const seed = dailySeed();
      on('2026-03-01');
      left(sessionAfter(host, [], { seed }));
      on('2026-03-02');
    },
  };
  test.each(Object.entries(firstTries))('after %s', (_, first) => {
    const host = newHost();
    first(host);
    const second = daily(host);
    expect([[...second.marks], second.warnings]).toEqual([['daily', 'retry'], [expect.stringContaining('a retry')]]);
    expect(standingOf(won(second))).toBe('A retry: not ranked');
  });

  test('when it is loaded from a save', () => {
    const host = newHost();
    daily(host).saveAs('start');
    expect([...resume(host, savePath(host.home, 'start')).marks]).toEqual(['daily', 'loaded-save', 'retry']);
  });

  test('but not on another day, or when it is resumed after midnight', () => {
    const host = newHost();
    const first = left(daily(host));
    on('2026-03-03', '00:01');
    const sessions = [daily(host), resume(host, first.path)].map((session) => won(session));
    expect(sessions.map(({ marks }) => [...marks])).toEqual([['daily'], ['daily']]);
    expect(sessions.map(standingOf)).toEqual(['Daily streak 2', 'Daily streak 1']);
  });

  test('and says how to go on with an unfinished first try', () => {
    const host = newHost();
    const first = left(daily(host));
    left(daily(host));
    expect(daily(host).warnings).toEqual([expect.stringContaining(`dungeon resume ${first.id}`)]);
  });
});

test('a first try can be taken over only once it is finished', () => {
  const host = newHost();
  const { path } = left(daily(host));
  expect(() => takeOver(host, readTape(path), 1)).toThrow('would rehearse it');
  won(resume(host, path));
  expect(takeOver(host, readTape(path), 1).run.step).toBe(1);
});

test('a copy that the first release scored stays listed, unranked', () => {
  const host = newHost();
  won(sessionAfter(host, []));
  const line = JSON.parse(readFileSync(host.home.scores, 'utf8'));
  const more = [line, { ...line, path: '/copy', score: 900 }];
  appendFileSync(host.home.scores, more.map((one) => `\n${JSON.stringify(one)}`).join(''));
  const rows = scoreTables(host.home)[0]!.scores.map(scoreCells);
  expect(rows.map((cells) => [cells[0], cells[1], cells.at(-1)])).toEqual([
    ['1', '0', ''],
    ['-', '900', 'copy'],
  ]);
});

test('each day has its own ranking, where no retry comes before the first try', () => {
  const host = newHost();
  const first = left(daily(host));
  won(daily(host), 5);
  won(daily(host), 30);
  won(resume(host, first.path));
  won(sessionAfter(host, []));
  on('2026-03-03');
  won(daily(host));
  won(sessionAfter(host, [], { seed: 'daily-2026-03-02' }), 50);
  const tables = scoreTables(host.home);
  expect(
    tables.map(({ day, scores }) => [day, ...scores.map((one, at) => `${scoreCells(one, at)[0]} ${one.steps}`)]),
  ).toEqual([
    [undefined, '1 69', '2 19'],
    ['2026-03-03', '1 19'],
    ['2026-03-02', '1 19', '- 49', '- 24'],
  ]);
});

test('a second try that the first release stored with no mark is read as a retry', () => {
  const host = newHost();
  won(daily(host));
  won(daily(host), 9);
  writeFileSync(host.home.scores, readFileSync(host.home.scores, 'utf8').replace(',"retry"', ''));
  expect(scoreTables(host.home)[0]!.scores).toMatchObject([
    { steps: 19, marks: ['daily'] },
    { marks: ['daily', 'retry'] },
  ]);
});

describe('a run scores once, by its first ending', () => {
  const spoil: Record<string, (copy: string, original: string) => string | void> = {
    'a copy': () => {},
    'a copy that is read-only': (copy) => chmodSync(copy, 0o444),
    'a copy that is damaged': (copy) => appendFileSync(copy, 'junk\n'),
    'a copy that is cut off': (copy) => truncateSync(copy, readFileSync(copy).length - 5),
    'a backup put in its place': (copy, original) => {
      copyFileSync(copy, original);
      return original;
    },
  };
  test.each(Object.entries(spoil))('whatever is played from %s', (_, prepare) => {
    const [host, copy] = [newHost(), join(scratch(), 'copy')];
    const { path } = left(sessionAfter(host, ['dig']));
    copyFileSync(path, copy);
    const first = won(resume(host, path));
    const second = won(resume(host, prepare(copy, path) ?? copy), 9);
    expect(readScores(host.home)).toMatchObject([{ steps: 20, score: first.run.score }]);
    expect([standingOf(first), standingOf(second)]).toEqual(['', 'A copy: not ranked']);
  });

  test.each(['outgrows its file', 'finds its file changed'])('also when it %s, and a copy goes on', (how) => {
    const [host, copy] = [newHost(), join(scratch(), 'copy')];
    const session = sessionAfter(host, ['dig']);
    const { id, path } = session;
    copyFileSync(path, copy);
    if (how.includes('outgrows')) session.file.rollOverAt = 0;
    else writeFileSync(path, 'something else');
    won(session);
    won(resume(host, copy), 9);
    expect(readScores(host.home)).toMatchObject([{ id: session.id, origin: id, steps: 20 }]);
  });

  test('while each run from a named save is its own', () => {
    const host = newHost();
    const { path } = left(sessionAfter(host, ['dig']));
    appendFileSync(path, 'junk\n');
    const session = resume(host, path);
    session.saveAs('here');
    won(session);
    for (let load = 0; load < 2; load++) won(resume(host, savePath(host.home, 'here')));
    expect(readScores(host.home)).toHaveLength(3);
  });
});

test.each([
  [[], 0, 0],
  [['2026-03-02'], 1, 1],
  [['2026-03-01', '2026-02-28', '2026-02-27', '2026-03-01'], 3, 3],
  [['2026-02-28', '2026-02-27'], 0, 2],
  [['2025-12-30', '2025-12-31', '2026-01-01', '2026-03-02', '2026-03-03'], 1, 3],
])('the days %j are a streak of %i, and at best %i', (days, current, best) => {
  expect(streakOf(days, '2026-03-02')).toEqual({ current, best });
});

test("a day is played by a try of one's own, finished or not, and by an older release's score", () => {
  const host = newHost();
  won(daily(host));
  rmSync(host.home.dailies);
  on('2026-03-03');
  left(daily(host));
  on('2026-03-04');
  won(daily(host, { marks: ['bot'] }));
  won(sessionAfter(host, [], { seed: 'daily-2026-03-01' }));
  expect(new Set(daysPlayed(readDailies(host.home)))).toEqual(new Set(['2026-03-02', '2026-03-03']));
  expect(daysPlayed(readDailies(host.home), 'another game')).toEqual([]);
});

test('only a daily that has scored has lines to share', () => {
  const host = newHost();
  won(daily(host));
  on('2026-03-03');
  const first = won(daily(host));
  const retry = daily(host);
  retry.advice('hints');
  expect(shareOf(first)).toEqual([
    'Corridor daily, 2026-03-03 (length 20)',
    'Won',
    '0 points, first try, no hints, 2 days in a row',
    'Your turn: dungeon walk --length 20 --seed daily-2026-03-03',
  ]);
  expect(shareOf(retry)).toEqual([]);
  expect(shareOf(won(retry))[2]).toBe('0 points, on a retry, with hints, 2 days in a row');
  expect([won(daily(host, { marks: ['bot'] })), won(sessionAfter(host, []))].flatMap(shareOf)).toEqual([]);
});
