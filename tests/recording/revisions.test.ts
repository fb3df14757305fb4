import { readFileSync } from 'node:fs';
import { resume, takeOver } from '../../src/host/launch.ts';
import { readTape } from '../../src/recording/read.ts';
import { verify } from '../../src/recording/verify.ts';
import { hostOf, sessionAfter } from '../support/host.ts';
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

test('after a crash, commands are applied again only while their scenes match', () => {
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
