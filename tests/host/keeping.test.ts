// What happens to a run when its file, or a save, is not as the program left it.
import { spawnSync } from 'node:child_process';
import {
  appendFileSync,
  chmodSync,
  copyFileSync,
  linkSync,
  lstatSync,
  readFileSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { jest } from '@jest/globals';
import { partingWords } from '../../src/host/launch.ts';
import { findRun, isOpen, latestRun, listRuns, savePath, sequelOf } from '../../src/host/library.ts';
import { resume, takeOver } from '../../src/host/resume.ts';
import { ROLL_OVER } from '../../src/host/run-file.ts';
import { scoreTables } from '../../src/host/scores.ts';
import { runCells } from '../../src/host/tables.ts';
import { Packer } from '../../src/recording/pack.ts';
import { readTape } from '../../src/recording/read.ts';
import { seal, unseal } from '../../src/recording/seal.ts';
import { verify } from '../../src/recording/verify.ts';
import { hostOf, scratch, sessionAfter, times } from '../support/host.ts';
import { standIn } from '../support/stand-in.ts';

const game = standIn();
const WIN = times(19, 'move east');
function newHost() {
  const host = hostOf(game);
  host.home.samples = scratch();
  return host;
}
const listed = (host: ReturnType<typeof newHost>) => listRuns(host.home, (warning) => expect(warning).toBeUndefined());

afterEach(() => void jest.restoreAllMocks());

describe('a named save', () => {
  function saved() {
    const host = newHost();
    const session = sessionAfter(host, times(30, 'dig'));
    session.saveAs('s');
    return { host, session, path: savePath(host.home, 's') };
  }

  test('made straight after a resume is whole', () => {
    const { host, session, path } = saved();
    session.close();
    resume(host, session.path).saveAs('s');
    expect([readTape(path).first, readTape(path).last, resume(host, path).run.step]).toEqual([0, 30, 30]);
  });

  test('that does not read back replaces nothing, and leaves nothing behind', () => {
    const { host, session, path } = saved();
    const before = readFileSync(path);
    jest.spyOn(Packer.prototype, 'finish').mockReturnValue([]);
    expect(() => session.saveAs('s')).toThrow(/did not read back/);
    expect([readFileSync(path), readdirSync(host.home.saves).length]).toEqual([before, 1]);
  });

  test.each<[string, (lines: string[]) => string[]]>([
    ['a changed byte', (lines) => lines.with(2, lines[2]!.replace('"z":"', '"z":"A'))],
    ['a lost block', (lines) => lines.toSpliced(2, 1)],
    ['a lost start', (lines) => lines.toSpliced(1, 1)],
    ['a lost end', (lines) => lines.slice(0, 2)],
  ])('with %s is listed as damaged', (_, damage) => {
    const { host, path } = saved();
    expect(listed(host)[1]).not.toHaveProperty('damage');
    writeFileSync(path, damage(readFileSync(path, 'utf8').split('\n')).join('\n'));
    const listing = listed(host)[1]!;
    expect(listing).toMatchObject({ save: 's', marks: ['damaged'], damage: expect.stringMatching(/step \d/) });
    expect(runCells(listing)).toContain('damaged');
  });
});

describe('a file that is lost in play', () => {
  const losses: [string, (path: string) => void][] = [
    ['deleted', (path) => rmSync(path)],
    ['moved', (path) => renameSync(path, join(scratch(), 'moved'))],
    ['deleted with its folder', (path) => rmSync(dirname(path), { recursive: true })],
    ['touched', (path) => utimesSync(path, 1, 1)],
    ['swapped for a copy', (path) => (copyFileSync(path, `${path}~`), renameSync(`${path}~`, path))],
  ];

  describe.each(losses)('%s', (_, lose) => {
    test.each([[[]], [['dig']], [WIN]])('is whole again, however play goes on', (commands) => {
      for (const record of [undefined, join(scratch(), 'mine', 'run')]) {
        const host = newHost();
        const first = sessionAfter(host, ['dig', 'dig'], { record });
        first.close();
        const session = resume(host, first.path);
        lose(first.path);
        for (const command of commands) session.play(command);
        session.close();
        expect(listed(host)).toMatchObject([{ path: first.path, steps: 2 + commands.length }]);
        expect(verify(readTape(first.path), game)).toEqual([expect.stringContaining('Steps 0 to')]);
      }
    });
  });

  test.each<[string, (path: string) => void, number]>([
    ['replaced', (path) => (rmSync(path), writeFileSync(path, 'mine')), 0],
    ['added to', (path) => appendFileSync(path, 'mine'), 0],
    ['emptied', (path) => truncateSync(path), 2],
    [
      'edited',
      (path) => (writeFileSync(path, readFileSync(path, 'utf8').replace('"dig"', '"dog"')), utimesSync(path, 1, 1)),
      2,
    ],
  ])('%s, it is left alone, and the run goes on in another', (_, change, first) => {
    const session = sessionAfter(newHost(), ['dig', 'dig']);
    const { path } = session;
    change(path);
    const theirs = readFileSync(path);
    session.play('dig');
    session.close();
    const tape = readTape(session.path);
    expect([tape.first, tape.last, verify(tape, game).length, readFileSync(path)]).toEqual([first, 3, 1, theirs]);
    expect(session.warnings).toEqual([expect.stringContaining(`goes on as ${session.id}`)]);
  });

  test('two sittings that share a file through a hard link do not write over each other', () => {
    const one = sessionAfter(newHost(), ['dig']);
    const link = join(scratch(), 'link');
    linkSync(one.path, link);
    const other = resume(newHost(), link);
    for (const command of ['dig', 'move east']) for (const session of [one, other]) session.play(command);
    for (const session of [one, other]) session.close();
    for (const { path } of [one, other])
      expect(verify(readTape(path), game)).toEqual([expect.stringContaining('0 to 3')]);
  });

  test('one deleted after its end is not reported as kept', () => {
    const session = sessionAfter(newHost(), WIN);
    session.close();
    rmSync(session.path);
    expect(partingWords(session)).toEqual([expect.stringContaining('is gone')]);
  });
});

describe('a file that was outgrown', () => {
  function outgrown() {
    const host = newHost();
    const session = sessionAfter(host, []);
    const old = session.path;
    session.file.rollOverAt = 8000;
    for (const command of [...times(30, 'dig'), ...WIN]) session.play(command);
    session.close();
    return { host, old, next: session.id };
  }

  test('is watched and verified, but never played or scored again', () => {
    const { host, old, next } = outgrown();
    expect(() => resume(host, old)).toThrow(`dungeon resume ${next}`);
    expect([latestRun(host.home, isOpen), verify(readTape(old), game).length]).toEqual([undefined, 1]);
    const taken = takeOver(host, readTape(old), 20);
    for (const command of WIN) taken.play(command);
    taken.close();
    expect([[...taken.marks], scoreTables(host.home)[0]!.scores.length]).toEqual([['taken-over'], 1]);
  });

  test('nor is one that does not name its sequel', () => {
    const { host, old, next } = outgrown();
    const lines = readFileSync(old, 'utf8').trim().split('\n');
    const summary = seal({ ...(unseal(lines.pop()!) as object), next: undefined });
    writeFileSync(old, `${lines.join('\n')}\n${' '.repeat(ROLL_OVER)}\n${summary}`);
    expect(sequelOf(host.home, readTape(old))).toBe(next);
    expect(() => resume(host, old)).toThrow(`dungeon resume ${next}`);
  });
});

describe('the repack', () => {
  test('keeps the mode of the file, and a link to it', () => {
    const host = newHost();
    const [record, link] = [join(scratch(), 'x'.repeat(250)), join(scratch(), 'link')];
    sessionAfter(host, ['dig'], { record }).close();
    chmodSync(record, 0o660);
    symlinkSync(record, link);
    const session = resume(host, link);
    for (const command of WIN) session.play(command);
    session.close();
    expect([readTape(record).header.packed, statSync(record).mode & 0o777]).toEqual([true, 0o660]);
    expect(listed(host).map(({ path }) => path)).toEqual([record]);
    expect([lstatSync(link).isSymbolicLink(), readdirSync(dirname(record)).length]).toEqual([true, 1]);
  });

  test.each(['lists the runs', 'opens the run'])("a dead program's draft and lock go when the next %s", (how) => {
    const host = newHost();
    const record = join(scratch(), 'run');
    sessionAfter(host, ['dig'], { record }).close();
    const { pid } = spawnSync('true');
    for (const name of [`.dungeon-draft-0123abcd_${pid}_1`, `.dungeon-lock-0123abcd_${pid}_1`, `0123abcd_${pid}_1`])
      writeFileSync(join(dirname(record), name), '');
    if (how === 'lists the runs') listed(host);
    else findRun(newHost().home, record);
    expect(readdirSync(dirname(record)).sort()).toEqual([`0123abcd_${pid}_1`, 'run']);
  });
});
