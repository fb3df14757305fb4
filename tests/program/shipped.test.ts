import { cpSync, existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { applyPatch } from '../../src/engine/patch.ts';
import type { Row } from '../../src/engine/scene.ts';
import { triumphBanner } from '../../src/engine/triumph.ts';
import { loadGames } from '../../src/games/index.ts';
import { daysPlayed, readDailies } from '../../src/host/daily.ts';
import { dayOf } from '../../src/host/days.ts';
import { homeAt, packageRoot } from '../../src/host/home.ts';
import { findGame } from '../../src/host/host.ts';
import { begin } from '../../src/host/launch.ts';
import { listRuns, savePath } from '../../src/host/library.ts';
import { furthestReached } from '../../src/host/reached.ts';
import { recordsOf } from '../../src/host/records.ts';
import { resume } from '../../src/host/resume.ts';
import { scoreTables } from '../../src/host/scores.ts';
import { readSettings } from '../../src/host/settings.ts';
import { located } from '../../src/host/whereabouts.ts';
import { readTape } from '../../src/recording/read.ts';
import { verify } from '../../src/recording/verify.ts';
import { scratch } from '../support/host.ts';
import { dungeon } from '../support/program.ts';
import { FakeScreen } from '../support/screen.ts';

const GAMES = await loadGames();
const FIXTURES = join(packageRoot, 'tests', 'fixtures');
const fail = (message: string) => {
  throw new Error(message);
};

/** What each release's folder holds that another's need not. */
const STORED: Record<string, { games: string[]; places: Record<string, string>; days: string[] }> = {
  'format-1': {
    games: ['play', 'crawl', 'legends', 'raid', 'garden'],
    places: {
      play: 'at 4,3 after 15 steps',
      legends: 'land 1, Barley Downs, level 1',
      raid: 'Reedmoat, village 2 of 3',
      garden: 'level 1, wave 1 of 6',
    },
    days: [],
  },
  'format-2': {
    games: ['play', 'descent', 'crawl', 'legends', 'raid', 'garden'],
    places: {
      play: 'at 4,3 after 15 steps',
      legends: 'land 1, Barley Downs, level 2',
      raid: 'Thatchwick, village 1 of 3',
      garden: 'level 1, wave 1 of 6',
    },
    days: ['2026-12-31', '2026-12-31'],
  },
};

const isTriumph = (banner: Row[]) => JSON.stringify(banner[0]) === JSON.stringify(triumphBanner({ what: '' })[0]);

describe.each(GAMES.map(({ id }) => id))('%s', (id) => {
  // When this fails after a change to the rules, raise the revision and run `npm run samples`.
  test('has a sample that the built program re-runs', () => {
    expect(dungeon(`replay sample-${id} --verify`)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining(': re-run, and every step matches'),
    });
  });

  test('announces the win of its sample as every game does, and each level won on the way with the banner', () => {
    const tape = readTape(join(packageRoot, 'replays', `sample-${id}.dungeon`));
    const scene = tape.sceneAt(0);
    const cheers = { lines: [] as number[], banners: [] as number[] };
    for (let step = 1; step <= tape.last; step++) {
      const { scene: patch } = tape.step(step);
      const hadBanner = isTriumph(scene.panels.banner);
      applyPatch(scene, patch);
      if (patch.say?.some(([text]) => text.startsWith('Victory! '))) cheers.lines.push(step);
      if (!hadBanner && isTriumph(scene.panels.banner)) cheers.banners.push(step);
    }
    expect(cheers.lines).toEqual([...cheers.banners, tape.last]);
  });

  test('has joined the conformance suite, and has a page', () => {
    expect(
      [`tests/games/${id}/conformance.test.ts`, `docs/${id}.md`].filter((path) => !existsSync(join(packageRoot, path))),
    ).toEqual([]);
  });
});

// Each folder is a data folder as a released version left it. They are kept for good, and never regenerated.
describe.each(readdirSync(FIXTURES))('what %s stored', (release) => {
  const host = { games: GAMES, home: { ...homeAt(scratch()), samples: scratch() } };
  cpSync(join(FIXTURES, release), host.home.folder, { recursive: true });
  const runs = listRuns(host.home, fail);
  const { games, places, days } = STORED[release]!;

  test('is all listed', () => {
    const kinds = runs.map(
      ({ game, save, outcome }) => `${game} ${save ? 'save' : outcome === 'playing' ? 'unfinished' : 'finished'}`,
    );
    const expected = games.flatMap((game) => ['finished', 'unfinished', 'save'].map((kind) => `${game} ${kind}`));
    expect(kinds.sort()).toEqual(expected.filter((kind) => !/(crawl|descent) save/.test(kind)).sort());
  });

  test.each(runs.map((run) => [run.id, run] as const))(
    '%s plays back, verifies and, if unfinished, goes on',
    (_, run) => {
      const tape = readTape(run.path);
      expect([tape.damage, tape.last]).toEqual([undefined, run.steps]);
      expect(verify(tape, findGame(host, run.game))[0]).toContain(`Steps 0 to ${run.steps}`);
      expect(new FakeScreen(host, (app) => app.go.replay(run.path)).press('end').text).toContain(
        `step ${run.steps}/${run.steps}`,
      );
      if (run.outcome !== 'playing') return;
      const session = resume(host, run.path);
      expect([session.run.step, session.run.score]).toEqual([run.steps, run.score]);
      expect(session.play(session.advice('hints').command).ok).toBe(true);
      session.close();
    },
  );

  test('says where each save stands', () => {
    const found = runs.flatMap((run) => (run.save ? [[run.game, located(host, run).where]] : []));
    expect(Object.fromEntries(found)).toEqual(places);
  });

  test('keeps its dailies, and gives a record for each of its games', () => {
    const { tries, scores } = readDailies(host.home);
    expect([daysPlayed({ tries, scores }), scores.flatMap((score) => dayOf(score)!)]).toEqual([
      [...days, ...days],
      days,
    ]);
    const records = recordsOf(host, () => {}, fail).filter((record) => record.commonestDeath);
    expect(records.map(({ game }) => game)).toEqual(games);
  });

  test('keeps its scores, settings and progress', () => {
    const scores = scoreTables(host.home, fail).flatMap((table) => table.scores);
    const finished = runs.filter(({ outcome }) => outcome !== 'playing');
    expect(scores.map(({ id, score }) => [id, score]).sort()).toEqual(
      finished.map(({ id, score }) => [id, score]).sort(),
    );
    expect(readSettings(host)).toEqual({
      mistakes: [],
      settings: {
        name: 'Zoë',
        theme: 'light',
        effects: true,
        music: false,
        layout: 'classic',
        cursor: true,
        animations: true,
        keys: { north: ['k'], 'play.fire': ['z'] },
      },
    });
    expect(furthestReached(host.home, 'garden')).toBe(2);
  });
});

// Each was saved straight after a resume by the first release, which left out all but the snapshot.
test.each(['play', 'legends', 'raid', 'garden'])(
  'a save of %s with no history is listed as damaged, and goes on',
  (id) => {
    const host = { games: GAMES, home: { ...homeAt(scratch()), samples: scratch() } };
    const path = savePath(host.home, 's');
    cpSync(join(packageRoot, 'tests', 'damaged-saves', `${id}.dungeon`), path);
    expect(listRuns(host.home, fail)).toMatchObject([
      { save: 's', steps: 1, marks: expect.arrayContaining(['damaged']) },
    ]);
    const session = resume(host, path);
    expect(located(host, listRuns(host.home, fail).at(-1)!).where).toBe(session.game.whereabouts!(session.run.view));
    expect([session.run.step, session.warnings]).toEqual([1, [expect.stringContaining('damaged')]]);
    expect(session.play(session.advice('hints').command).ok).toBe(true);
    session.close();
    expect(verify(readTape(session.path), session.game)).toEqual([expect.stringContaining('Steps 1 to 2')]);
    expect(begin(host, session.game, session.start).run.step).toBe(0);
  },
);
