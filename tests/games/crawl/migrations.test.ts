import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Fault } from '../../../src/engine/faults.ts';
import { Playthrough } from '../../../src/engine/playthrough.ts';
import { restoreSnapshot } from '../../../src/engine/saves.ts';
import { CODE } from '../../../src/games/crawl/content/terrain.ts';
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

test('each snapshot of revision 1 keeps its level, its hero and all that was known', () => {
  const snapshots = TAPES.flatMap(snapshotsOf);
  expect(Math.max(...snapshots.map(({ step }) => step))).toBeGreaterThan(0);
  for (const { state } of snapshots) {
    const old: any = structuredClone(state);
    for (const moved of ['lull', 'spurned']) delete old.known[moved];
    delete old.known.chart.discards;
    expect(migrate(state).state).toMatchObject(old);
  }
});

test('a released run goes on as the wanderer, with its staircase, numbers in its pack and its marks', () => {
  const old = oldState();
  const { hero } = old.known;
  hero.pack = ['bread', 'sleep'].map((item) => ({ item, count: 1 }));
  old.known.threats = [{ at: hero.at, by: 'ogre' }];
  const { level, known } = migrate(old).state;
  expect(level.exits).toEqual([{ at: level.terrain.indexOf(CODE.stairs), theme: 'roots' }]);
  expect(known).toMatchObject({
    theme: 'cellars',
    rank: 1,
    threats: [{ damage: 14 }],
    hero: { kit: 'wanderer', pack: [{ slot: 1 }, { slot: 2 }] },
  });
});

test('a released run is offered the boons of the staircases that it took, one after another', () => {
  const old = oldState();
  old.known.depth = 3;
  const resumed = new Playthrough(crawl, { step: 0, ...migrate(old) });
  for (const command of ['wait', 'choose 1', 'choose 2']) expect(resumed.play(command)).toMatchObject({ ok: true });
  expect([resumed.view.hero.boons.length, resumed.view.offer]).toEqual([2, []]);
});

test('what was remembered moves out of the state, and the stored state is left as it was', () => {
  const old = oldState();
  Object.assign(old.known, { lull: 7, spurned: ['axe'] });
  old.known.chart.discards = [45, 46];
  const before = JSON.stringify(old);
  const resumed = new Playthrough(crawl, { step: 0, ...migrate(old) });
  expect(resumed.memory).toMatchObject({ unwantedGear: ['axe'], dropSquares: [45, 46] });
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
