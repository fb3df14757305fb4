import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Fault } from '../../../src/engine/faults.ts';
import { Playthrough } from '../../../src/engine/playthrough.ts';
import { restoreSnapshot } from '../../../src/engine/saves.ts';
import { generate } from '../../../src/games/crawl/generate/generate.ts';
import { crawl } from '../../../src/games/crawl/index.ts';
import { MIGRATIONS } from '../../../src/games/crawl/rules/migrations.ts';
import { packageRoot } from '../../../src/host/home.ts';
import { readTape } from '../../../src/recording/read.ts';
import type { Tape } from '../../../src/recording/tape.ts';

const FOLDER = join(packageRoot, 'tests/fixtures/format-1/replays');
const TAPES = readdirSync(FOLDER)
  .filter((name) => name.startsWith('crawl-'))
  .map((name) => readTape(join(FOLDER, name)));

const snapshotsOf = (tape: Tape) => tape.entries.filter((entry) => entry.t === 'state');
const migrate = (state: unknown) => restoreSnapshot(crawl.saves, { state }, 1);
const oldState = (): any => structuredClone(snapshotsOf(TAPES[0]!).at(-1)!.state);

test('each snapshot of revision 1 becomes the state and the memory that its commands lead to today', () => {
  for (const tape of TAPES) {
    const { seed, name, revision } = tape.header;
    expect(revision).toBe(1);
    const today = new Playthrough(crawl, { step: 0, state: generate({ seed, name, options: {} }) });
    for (const snapshot of snapshotsOf(tape)) {
      while (today.step < snapshot.step)
        expect(today.play(tape.step(today.step + 1).command)).toMatchObject({ ok: true });
      expect(migrate(snapshot.state)).toEqual({ state: today.state, memory: today.memory });
    }
  }
  expect(Math.max(...TAPES.flatMap(snapshotsOf).map(({ step }) => step))).toBeGreaterThan(0);
});

test('a migrated snapshot plays on as its run did', () => {
  expect(TAPES).toHaveLength(2);
  for (const tape of TAPES) {
    const { step, state } = snapshotsOf(tape)[0]!;
    const resumed = new Playthrough(crawl, { step, ...migrate(state) });
    while (resumed.step < tape.last) {
      const { command, score } = tape.step(resumed.step + 1);
      expect([resumed.play(command), resumed.score]).toMatchObject([{ ok: true }, score]);
    }
    expect(resumed.step).toBeGreaterThan(step);
  }
});

test('what was remembered moves out of the state, and the stored state is left as it was', () => {
  const old = oldState();
  Object.assign(old.known, { lull: 7, spurned: ['axe'] });
  old.known.chart.discards = [45, 46];
  const before = JSON.stringify(old);
  const resumed = new Playthrough(crawl, { step: 0, ...migrate(old) });
  expect(resumed.memory).toMatchObject({ quietTurns: 7, unwantedGear: ['axe'], dropSquares: [45, 46] });
  expect(JSON.stringify(MIGRATIONS[0]!.state!(old))).not.toMatch(/lull|spurned|discards/);
  expect(JSON.stringify(old)).toBe(before);
});

test.each<[string, (state: any) => unknown]>([
  ['known', (state) => (state.known = null)],
  ['known.chart', ({ known }) => delete known.chart],
  ['known.lull', ({ known }) => (known.lull = -1)],
  ['known.spurned', ({ known }) => (known.spurned = 'axe')],
  ['known.chart.discards', ({ known }) => (known.chart.discards = [{}])],
  ['known.chart.terrain', ({ known }) => (known.chart.terrain = 5)],
  ['known.chart.items', ({ known }) => (known.chart.items = null)],
  ['known.hero.health', ({ known }) => (known.hero.health = 'full')],
])('a snapshot of revision 1 that is damaged at %s is refused, and says where', (path, damage) => {
  const old = oldState();
  damage(old);
  expect(() => migrate(old)).toThrow(Fault);
  expect(() => migrate(old)).toThrow(`The saved game is not valid at ${path}`);
});

test.each([[null], ['junk'], [[]]])('%j is no snapshot of revision 1', (junk) => {
  expect(() => migrate(junk)).toThrow(Fault);
});

test('unwanted gear that does not exist costs the memory, and not the run', () => {
  const old = oldState();
  Object.assign(old.known, { lull: 7, spurned: ['spoon'] });
  const resumed = new Playthrough(crawl, { step: 0, ...migrate(old) });
  expect(resumed.memory).toEqual(crawl.memory!.fresh(resumed.view));
});
