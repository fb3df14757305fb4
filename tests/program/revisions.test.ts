// Each folder of tests/revisions holds runs as one revision of one game left them. They are kept for good.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { Playthrough } from '../../src/engine/playthrough.ts';
import { playsAlike } from '../../src/engine/saves.ts';
import { loadGames } from '../../src/games/index.ts';
import { packageRoot } from '../../src/host/home.ts';
import { resume, takeOver } from '../../src/host/resume.ts';
import { readTape } from '../../src/recording/read.ts';
import { verify } from '../../src/recording/verify.ts';
import { hostOf, scratch } from '../support/host.ts';
import { checksOf } from '../support/plays.ts';

const GAMES = await loadGames();
// When a folder is missing after a new revision, run `npm run revision-fixtures`.
const REVISIONS = GAMES.flatMap((game) =>
  Array.from({ length: game.revision }, (_, at) => [`${game.id}-${at + 1}`, game, at + 1] as const),
);

const fileOf = (name: string, file: string) => readFileSync(join(packageRoot, 'tests', 'revisions', name, file));

describe.each(GAMES)('$id', (game) => {
  test('plays as its revision always has: if not, see "Changing a released game" in docs/developing.md', () => {
    const plays = JSON.parse(brotliDecompressSync(fileOf(`${game.id}-${game.revision}`, 'plays.json.br')).toString());
    expect(plays.length).toBeGreaterThan(1);
    for (const { checks, ...play } of plays) expect(checksOf(game, play)).toEqual(checks);
  });
});

describe.each(REVISIONS)('%s', (name, game, revision) => {
  const stored = (file: string) => fileOf(name, file);
  const isAlike = playsAlike(game.saves, revision);

  function unpacked(stage: string): string {
    const path = join(scratch(), 'run.dungeon');
    writeFileSync(path, brotliDecompressSync(stored(`${stage}.dungeon.br`)));
    return path;
  }

  test.each(['early', 'middle', 'late'])('%s play resumes at its place, and the bot finishes it', (stage) => {
    const session = resume(hostOf(game), unpacked(stage));
    const { run } = session;
    const place = { step: run.step, score: run.score, view: game.words.report(run.view) };
    expect(session.warnings).toEqual([]);
    expect(JSON.parse(JSON.stringify(place))).toMatchObject(JSON.parse(stored(`${stage}.json`).toString()));
    session.close();

    const rest = new Playthrough(game, run);
    const bot = game.bot();
    while (rest.outcome === 'playing' && rest.step < game.stepLimit(session.start.options)) {
      const verdict = rest.play(rest.ask(bot).command);
      if (!verdict.ok) throw new Error(verdict.error);
    }
    expect(rest.outcome).toMatch(/won|lost/);
  });

  test('it plays on in its file, verifies and can be taken over', () => {
    const host = hostOf(game);
    const session = resume(host, unpacked('early'));
    const left = session.run.step;
    while (session.run.step < left + 20) expect(session.play(session.advice('hints').command).ok).toBe(true);
    session.close();
    const tape = readTape(session.path);
    expect(verify(tape, game)[0]).toContain(isAlike ? 'every step matches' : 'not re-run');
    const step = isAlike ? left - 1 : left + 5;
    const taken = takeOver(host, tape, step);
    taken.close();
    expect(taken.run.step).toBe(step);
  });
});
