import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Fault } from '../../../src/engine/faults.ts';
import { Playthrough } from '../../../src/engine/playthrough.ts';
import { restoreSnapshot } from '../../../src/engine/saves.ts';
import { garden } from '../../../src/games/garden/index.ts';
import { packageRoot } from '../../../src/host/home.ts';
import { readTape } from '../../../src/recording/read.ts';
import type { Tape } from '../../../src/recording/tape.ts';

const FIXTURES = join(packageRoot, 'tests', 'fixtures', 'format-1');
const TAPES = ['replays', 'saves'].flatMap((folder) =>
  readdirSync(join(FIXTURES, folder))
    .filter((name) => name.includes('garden'))
    .map((name) => [name, readTape(join(FIXTURES, folder, name))] as const),
);
const snapshotsOf = (tape: Tape) => tape.entries.filter((entry) => entry.t === 'state');
const STATES: any[] = TAPES.flatMap(([, tape]) => snapshotsOf(tape).map(({ state }) => state));

const copy = (value: unknown) => JSON.parse(JSON.stringify(value));
const migrated = (state: unknown) => restoreSnapshot(garden.saves, { state }, 1);
const resumed = (state: unknown) => new Playthrough(garden, { step: 0, ...migrated(state) });
const afterAction = () => copy(STATES.find(({ known }) => known.lawn.actedAt !== null));

describe('revision 1', () => {
  test('has fixtures from before an action and after one', () => {
    expect(TAPES.map(([, tape]) => tape.header.revision)).toEqual([1, 1, 1]);
    expect(STATES.map(({ known }) => known.lawn.actedAt)).toEqual(expect.arrayContaining([null, expect.any(Number)]));
  });

  test('gives actedAt to the memory and keeps all else, without changing what was stored', () => {
    for (const stored of STATES) {
      const before = copy(stored);
      const { actedAt, ...lawn } = before.known.lawn;
      const state = { ...before, known: { ...before.known, lawn } };
      expect(migrated(stored)).toMatchObject({ state, memory: { lastActionTick: actedAt } });
      // The schema would drop the field anyway, but a later migration sees what this one gives.
      expect(garden.saves.migrations[0]!.state!(stored)).toEqual(state);
      expect(stored).toEqual(before);
    }
  });

  test('resumed straight after an action, has a bot that still waits its moment', () => {
    const stored = copy(STATES[0]);
    expect(resumed(stored).ask(garden.bot()).command).toMatch(/^plant /);
    stored.known.lawn.actedAt = stored.known.lawn.clock;
    expect(resumed(stored).ask(garden.bot()).why).toMatch(/^In a moment: plant /);
  });
});

describe('a damaged state of revision 1', () => {
  test.each([[undefined], ['junk'], [-1], [1.5], [[7]]])('goes on with a fresh memory when actedAt is %j', (junk) => {
    const stored = afterAction();
    stored.known.lawn.actedAt = junk;
    const { state, memory } = resumed(copy(stored));
    expect(memory).toEqual({ lastActionTick: null });
    expect(state).toEqual(migrated(afterAction()).state);
  });

  test.each([[undefined], [null], ['junk'], [7], [[]], [{}]])('is refused when it, or a part of it, is %j', (junk) => {
    const stored = afterAction();
    expect(() => migrated(junk)).toThrow(Fault);
    expect(() => migrated({ ...stored, known: junk })).toThrow(Fault);
    expect(() => migrated({ ...stored, known: { ...stored.known, lawn: junk } })).toThrow(Fault);
  });

  test('is still checked in its other fields', () => {
    const [poor, lucky] = [afterAction(), afterAction()];
    poor.known.lawn.sun = -1;
    lucky.known.outcome = 'won';
    expect(() => migrated(poor)).toThrow('The saved game is not valid at known.lawn.sun');
    expect(() => migrated(lucky)).toThrow('The saved game does not hold together');
  });
});

describe('revision 2', () => {
  const revision2 = (change: (known: any) => void = () => {}) => {
    const state: any = garden.saves.migrations[0]!.state!(afterAction());
    change(state.known);
    return new Playthrough(garden, { step: 0, ...restoreSnapshot(garden.saves, { state }, 2) });
  };
  const atLevel = (level: number) => (known: any) => {
    known.held = [];
    known.options.level = known.lawn.level = level;
  };
  const idle = (run: ReturnType<typeof revision2>, until: string) => {
    for (;;) {
      const verdict = run.play('tick');
      if (!verdict.ok) throw new Error(verdict.error);
      const event = verdict.events.find(({ type }) => type === until);
      if (event) return event;
    }
  };

  test('keeps the level in play plain, with its usual seeds, even when it is tried again', () => {
    const run = revision2((known) => (atLevel(3)(known), (known.options.lives = null)));
    const plain = {
      twists: [],
      obstacles: [],
      seeds: ['shooter', 'sun-maker', 'wall', 'bomb'],
      breeds: ['shambler', 'potter', 'jogger'],
    };
    expect(run.view.lawn).toMatchObject({ ...plain, mayBring: false });
    idle(run, 'level-started');
    expect(run.view.lawn).toMatchObject({ ...plain, mayBring: true });
  });

  test.each([
    [600, 1, 350],
    [100, 2, 0],
  ])(
    'with %i points and %i failures shows %i as it did, and the next failure tells the truth',
    (points, failures, score) => {
      const run = revision2((known) => {
        atLevel(1)(known);
        Object.assign(known, { failures, options: { ...known.options, lives: null } });
        known.lawn.points = points;
      });
      expect(run.score).toBe(score);
      let before = score;
      while (!run.view.lawn.result) {
        before = run.score;
        run.play('tick');
      }
      expect([run.view.lawn.cost!.lost, run.score]).toEqual([before, 0]);
      expect(restoreSnapshot(garden.saves, { state: copy(run.state) }, 3).state.known.penalties).toBe(0);
    },
  );
});
