import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { restoreData, restoreOptions, restoreSnapshot } from '../../src/engine/saves.ts';
import { begin } from '../../src/host/launch.ts';
import { savePath } from '../../src/host/library.ts';
import { resume, takeOver } from '../../src/host/resume.ts';
import { scoreTables } from '../../src/host/scores.ts';
import { tableHeading } from '../../src/host/tables.ts';
import { readTape } from '../../src/recording/read.ts';
import { verify } from '../../src/recording/verify.ts';
import { hostOf, sessionAfter, startOf, times } from '../support/host.ts';
import { FakeScreen } from '../support/screen.ts';
import { standIn } from '../support/stand-in.ts';

const [older, newer] = [standIn({ revision: 1 }), standIn({ revision: 2 })];

function playedUnderOlderRules(commands: string[]) {
  const before = hostOf(older);
  return { session: sessionAfter(before, commands), before, after: { ...before, games: [newer] } };
}

test('an older file still plays back, even when its game is gone', () => {
  const { session, after } = playedUnderOlderRules(['dig', 'move east']);
  session.close();
  for (const games of [[newer], []]) {
    const screen = new FakeScreen({ ...after, games }, (app) => app.go.replay(session.path)).press('end');
    expect(screen.text).toContain(`You have ${session.run.score} coins.`);
    expect(screen.text).toContain('.@.');
  }
});

test('an older file resumes through its migration, in a new segment that verifies', () => {
  const { session, after } = playedUnderOlderRules(['dig', 'move east']);
  session.close();
  const resumed = resume(after, session.path);
  expect(resumed.run.state).toMatchObject({ at: 1, coins: session.run.score });
  resumed.play('dig');
  resumed.close();
  expect(resumed.path).toBe(session.path);
  expect(verify(readTape(session.path), newer)).toEqual([
    expect.stringMatching(/0 to 2, rules revision 1.*not re-run/),
    expect.stringMatching(/2 to 3, rules revision 2: re-run/),
  ]);
});

test('after a crash, commands are applied again only while the rules give what was recorded', () => {
  const { session, after } = playedUnderOlderRules(['move east', 'move east', 'dig', 'move east']);
  const original = readFileSync(session.path);
  const resumed = resume(after, session.path);
  expect([resumed.run.step, resumed.warnings]).toEqual([2, [expect.stringMatching(/rules have changed.*step 2/)]]);
  resumed.close();
  expect(readFileSync(session.path)).toEqual(original);
  expect(verify(readTape(resumed.path), newer)).toHaveLength(2);
  session.close();
});

test('an older run can be taken over', () => {
  const { session, after } = playedUnderOlderRules(['move east', 'move east', 'move east']);
  session.close();
  const taken = takeOver(after, readTape(session.path), 2);
  expect(taken.run.state).toMatchObject({ at: 2, coins: 0 });
  taken.close();
});

test('a run from newer rules is watched but not resumed', () => {
  const host = hostOf(newer);
  const session = sessionAfter(host, ['dig']);
  session.close();
  expect(() => resume({ ...host, games: [older] }, session.path)).toThrow(/newer rules \(revision 2\)/);
});

test('a migration that keeps play alike lets the older steps be re-run, and a forgery in them be found', () => {
  const alike = standIn({ revision: 2, playsAlike: true });
  const { session, before } = playedUnderOlderRules(['dig', 'move east']);
  session.close();
  const resumed = resume({ ...before, games: [alike] }, session.path);
  resumed.play('dig');
  resumed.close();
  const tape = readTape(session.path);
  expect(verify(tape, alike)).toEqual([
    expect.stringMatching(/0 to 2, rules revision 1: re-run,/),
    expect.stringMatching(/2 to 3, rules revision 2: re-run,/),
  ]);
  tape.step(1).score++;
  expect(() => verify(tape, alike)).toThrow(/step 1: its score/);
});

test('a file cannot go back to older rules', () => {
  const { session, after } = playedUnderOlderRules(['dig']);
  session.close();
  resume(after, session.path).close();
  const tape = readTape(session.path);
  for (const segment of tape.segments) segment.revision = 3 - segment.revision;
  expect(() => verify(tape, newer)).toThrow(/revision 1 cannot follow revision 2/);
});

test("options and data pass through each migration in turn, and then take the schema's defaults", () => {
  const mark = (name: string) => (value: any) => ({ ...value, trail: `${value.trail}${name}` });
  const schema = v.object({ trail: v.string(), added: v.optional(v.number(), 7) });
  const migrations = [{ options: mark('a'), data: mark('A') }, {}, { options: mark('c'), data: mark('C') }];
  const saves = { migrations, options: schema, data: schema, state: schema, holdsTogether: () => true };
  expect(restoreOptions(saves, { trail: '' }, 1)).toEqual({ trail: 'ac', added: 7 });
  expect(restoreData(saves, { trail: '' }, 2)).toEqual({ trail: 'C', added: 7 });
  expect(restoreSnapshot(saves, { state: { trail: '' } }, 4).state).toEqual({ trail: '', added: 7 });
  expect(() => restoreData(saves, { trail: '', added: 'x' }, 1)).toThrow(/data is not valid at added/);
});

test("the data of a copied run is migrated once, from the revision that wrote it and not from the copy's", () => {
  const carrying = (game: typeof older) => ({
    ...game,
    saves: {
      ...game.saves,
      data: v.string(),
      migrations: game.saves.migrations.map((one) => ({ ...one, data: (data: unknown) => `${data}, migrated` })),
    },
  });
  const host = hostOf(carrying(older));
  const session = begin(host, host.games[0]!, { ...startOf(older), data: 'old' });
  session.saveAs('s');
  session.close();
  const after = { ...host, games: [carrying(newer)] };
  const loaded = resume(after, savePath(host.home, 's'));
  loaded.close();
  const again = resume(after, loaded.path);
  again.close();
  expect([loaded.start.data, again.start.data]).toEqual(['old, migrated', 'old, migrated']);
});

test('scores are ranked within the revision that a run ended under, and older ones stay listed', () => {
  const WALK = times(19, 'move east');
  const { session, before, after } = playedUnderOlderRules(['dig']);
  session.close();
  sessionAfter(before, [...times(9, 'dig'), ...WALK]).close();
  const carried = resume(after, session.path);
  for (const command of WALK) carried.play(command);
  carried.close();
  sessionAfter(after, WALK).close();
  const tables = scoreTables(after.home);
  expect(tables.map((table) => [tableHeading(after, table)[1], table.scores.map(({ steps }) => steps)])).toEqual([
    ['length 20', [20, 19]],
    ['length 20 (older rules, revision 1)', [28]],
  ]);
});
