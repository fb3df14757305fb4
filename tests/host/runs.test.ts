import { appendFileSync, copyFileSync, readFileSync, readdirSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { homeAt } from '../../src/host/home.ts';
import { dailySeed } from '../../src/host/days.ts';
import { findRun, isOpen, latestRun, listRuns } from '../../src/host/library.ts';
import { furthestReached } from '../../src/host/reached.ts';
import { resume, takeOver } from '../../src/host/resume.ts';
import { scoreTables } from '../../src/host/scores.ts';
import { readTape } from '../../src/recording/read.ts';
import { verify } from '../../src/recording/verify.ts';
import { hostOf, scratch, sessionAfter, times } from '../support/host.ts';
import { standIn } from '../support/stand-in.ts';

const game = standIn();
const WIN = times(19, 'move east');
const newHost = () => {
  const host = hostOf(game);
  return { ...host, home: { ...host.home, samples: scratch() } };
};

describe('resuming', () => {
  test('a run that never closed goes on with the same future', () => {
    const host = newHost();
    const killed = sessionAfter(host, ['dig', 'dig']);
    const copy = join(scratch(), 'copy.dungeon');
    copyFileSync(killed.path, copy);
    const resumed = resume(host, copy);
    expect(resumed.play('dig')).toEqual(killed.play('dig'));
    for (const session of [killed, resumed]) session.close();
    expect(verify(readTape(copy), game)).toHaveLength(1);
  });

  test('a step that comes before the opening is written is recorded after it', () => {
    const session = sessionAfter(newHost(), ['dig'], { afterFrame: true });
    session.close();
    expect(verify(readTape(session.path), game)).toEqual([expect.stringContaining('0 to 1')]);
  });

  test('when the rules throw, the half-changed state is not stored', () => {
    const host = newHost();
    const session = sessionAfter(host, ['move east']);
    expect(() => session.play('explode')).toThrow('broken');
    session.close();
    expect(resume(host, session.path).run.state).toMatchObject({ at: 1 });
  });

  test('a damaged file is copied up to its last good step and left alone', () => {
    const host = newHost();
    const session = sessionAfter(host, times(5, 'dig'));
    session.close();
    const damaged = readFileSync(session.path, 'utf8').replace('"n":4', '"n":8');
    writeFileSync(session.path, damaged);
    const resumed = resume(host, session.path);
    resumed.close();
    expect([resumed.run.step, resumed.warnings]).toEqual([3, [expect.stringMatching(/damaged.*step 4/)]]);
    expect(readFileSync(session.path, 'utf8')).toBe(damaged);
    expect(verify(readTape(resumed.path), game)).toHaveLength(1);
  });

  test.each([
    [['dig'], 1],
    [WIN, 18],
  ])('a sample is copied and left alone', (commands, step) => {
    const host = newHost();
    const record = join(host.home.samples, 'sample.dungeon');
    sessionAfter(newHost(), commands, { record }).close();
    const before = readFileSync(record);
    const resumed = resume(host, record);
    resumed.play('dig');
    resumed.close();
    expect([dirname(resumed.path), resumed.run.step]).toEqual([host.home.replays, step + 1]);
    expect(readFileSync(record)).toEqual(before);
  });

  test('a finished run is not resumed', () => {
    const host = newHost();
    const session = sessionAfter(host, WIN);
    session.close();
    expect(() => resume(host, session.path)).toThrow(/over: it was won/);
    expect(latestRun(host.home, isOpen)).toBeUndefined();
  });

  test('nor is one that has lost its summary, so it cannot score twice', () => {
    const host = newHost();
    const session = sessionAfter(host, WIN);
    session.close();
    writeFileSync(session.path, readFileSync(session.path, 'utf8').replace(/.*\n$/, ''));
    expect(() => resume(host, session.path)).toThrow(/over: it was won/);
  });

  test('a copy from elsewhere is listed, is named by its path, and does not score again', () => {
    const host = newHost();
    const original = sessionAfter(host, ['dig']);
    original.close();
    const copy = join(scratch(), 'copy');
    copyFileSync(original.path, copy);
    const sessions = [original.path, copy].map((path) => resume(host, path));
    for (const session of sessions) {
      for (const command of WIN) session.play(command);
      session.close();
    }
    expect(sessions.map(({ handle }) => handle)).toEqual([original.id, copy]);
    expect([listRuns(host.home, () => {}).length, scoreTables(host.home)[0]!.scores.length]).toEqual([2, 1]);
  });

  test('a run that outgrows its file goes on in another', () => {
    const host = newHost();
    const session = sessionAfter(host, []);
    session.file.rollOverAt = 8000;
    const first = session.path;
    for (const command of times(50, 'dig')) session.play(command);
    session.close();
    const [before, after] = [readTape(first), readTape(session.path)];
    expect([after.first, after.last]).toEqual([before.last, 50]);
    expect(verify(after, game)).toHaveLength(1);
    expect(resume(host, session.path).run.state).toEqual(session.run.state);
  });
});

describe('named saves', () => {
  test.each(['Before the dragon', '../../escape', 'C:\\x', '龍 {bold}', '.'])('%s is text, never a path', (name) => {
    const host = newHost();
    const session = sessionAfter(host, ['dig']);
    session.saveAs(name);
    session.close();
    expect(dirname(findRun(host.home, name))).toBe(host.home.saves);
    expect(listRuns(host.home, () => {}).map(({ save }) => save)).toEqual([null, name]);
  });

  test('resuming one starts a new, marked run and leaves the save as it was', () => {
    const host = newHost();
    const session = sessionAfter(host, ['dig']);
    session.saveAs('one');
    const future = session.play('dig');
    const path = findRun(host.home, 'one');
    const before = readFileSync(path);
    const loaded = resume(host, path);
    expect([loaded.play('dig'), [...loaded.marks]]).toEqual([future, ['loaded-save']]);
    for (const one of [session, loaded]) one.close();
    expect(readFileSync(path)).toEqual(before);
    expect(readTape(loaded.path).header.save).toBeUndefined();
  });

  test('names that differ only in case or punctuation are different saves', () => {
    const host = newHost();
    const session = sessionAfter(host, []);
    for (const name of ['a b', 'A b', 'a/b']) session.saveAs(name);
    expect(readdirSync(host.home.saves)).toHaveLength(3);
  });

  test('a game can forbid them', () => {
    expect(() => sessionAfter(hostOf(standIn({ namedSaves: false })), []).saveAs('x')).toThrow(/no named saves/);
  });
});

describe('a disk that cannot be written', () => {
  test('warns once, lets play go on, and loses nothing if it clears', () => {
    const obstacle = join(scratch(), 'home');
    writeFileSync(obstacle, 'in the way');
    const session = sessionAfter({ games: [game], home: homeAt(obstacle) }, times(12, 'move east'));
    expect(session.warnings).toEqual([expect.stringMatching(/Cannot write.*play on/)]);
    rmSync(obstacle);
    session.play('dig');
    session.close();
    expect([session.unsaved, readTape(session.path).last]).toEqual([undefined, 13]);
  });

  test('--record never overwrites', () => {
    const record = join(scratch(), 'precious');
    writeFileSync(record, 'mine');
    expect(() => sessionAfter(newHost(), [], { record })).toThrow(/already exists/);
    expect(readFileSync(record, 'utf8')).toBe('mine');
  });
});

test('the list has runs kept elsewhere, and one bad file does not spoil it', () => {
  const host = newHost();
  const record = join(scratch(), 'elsewhere');
  const session = sessionAfter(host, ['dig'], { record });
  session.close();
  writeFileSync(join(host.home.replays, 'bad.dungeon'), 'junk');
  const warnings: string[] = [];
  expect(listRuns(host.home, (warning) => warnings.push(warning))).toMatchObject([
    { path: record, steps: 1, outcome: 'playing' },
  ]);
  expect(warnings).toEqual([expect.stringContaining('bad.dungeon')]);
  expect([findRun(host.home, session.id), latestRun(host.home, isOpen)?.path]).toEqual([record, record]);
});

describe('scores', () => {
  test('are ranked within their settings, with their marks, past a torn line', () => {
    const host = newHost();
    sessionAfter(host, ['dig', ...WIN]).close();
    appendFileSync(host.home.scores, '\n{"format":1,"id":"cut sh');
    const hinted = sessionAfter(host, times(20, 'dig'));
    while (hinted.run.outcome === 'playing') hinted.play(hinted.advice('hints').command);
    hinted.close();
    expect(scoreTables(host.home)).toMatchObject([
      { settings: 'length 20', scores: [{ marks: ['hints'] }, { marks: [] }] },
    ]);
    expect(furthestReached(host.home, 'walk')).toBe(1);
  });

  test('outlive the zeros of a power cut, and junk gets a few warnings or a refusal', () => {
    const host = newHost();
    writeFileSync(host.home.scores, Buffer.alloc(301));
    sessionAfter(host, WIN).close();
    appendFileSync(host.home.scores, `\n\0\0\0${'\njunk'.repeat(500)}`);
    const warnings: string[] = [];
    expect(scoreTables(host.home, (warning) => warnings.push(warning))).toHaveLength(1);
    expect([warnings.length, warnings.at(-1)]).toEqual([21, expect.stringContaining('only the first 20')]);
    appendFileSync(host.home.scores, '\nx'.repeat(30_000));
    expect(() => scoreTables(host.home)).toThrow(/over 20000 lines/);
    truncateSync(host.home.scores, 65 * 1024 * 1024);
    expect(() => scoreTables(host.home)).toThrow(/size limit is 64 MB/);
  });

  test('bot, cheat and taken-over runs are unscored', () => {
    const host = newHost();
    for (const mark of ['bot', 'cheat']) sessionAfter(host, WIN, { marks: [mark] }).close();
    const original = sessionAfter(newHost(), WIN);
    original.close();
    const taken = takeOver(host, readTape(original.path), 18);
    taken.play('move east');
    taken.close();
    expect([taken.run.outcome, scoreTables(host.home), furthestReached(host.home, 'walk')]).toEqual(['won', [], 0]);
  });

  test('the daily seed follows the UTC date', () => {
    expect(dailySeed(new Date('2026-03-01T23:59:00-08:00'))).toBe('daily-2026-03-02');
  });

  test('the command to play again is safe to paste', () => {
    expect(sessionAfter(newHost(), [], { seed: "it's $x" }).againCommand).toBe(
      `dungeon walk --length 20 --seed 'it'\\''s $x'`,
    );
  });
});
