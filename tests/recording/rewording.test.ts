// A later version that says or draws things otherwise, under the same rules.
import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Game } from '../../src/engine/game.ts';
import { sameScene } from '../../src/engine/patch.ts';
import { loadGames } from '../../src/games/index.ts';
import { packageRoot } from '../../src/host/home.ts';
import { resume, takeOver } from '../../src/host/resume.ts';
import { readTape } from '../../src/recording/read.ts';
import { verify } from '../../src/recording/verify.ts';
import { hostOf, scratch, sessionAfter, times } from '../support/host.ts';
import { standIn } from '../support/stand-in.ts';

function reworded(game: Game): Game {
  const { scenery } = game;
  return {
    ...game,
    scenery: {
      ...scenery,
      narrate: (events, view) => [...scenery.narrate(events, view), ['Put another way.']],
      dress: (view) => ({ ...scenery.dress(view), title: 'Another title' }),
    },
  };
}

const game: Game = standIn();
const DIGGING = times(50, 'dig', 'move east', 'move west');

test('the checks are the same, and the file verifies with a note', () => {
  const sessions = [game, reworded(game)].map((one) => sessionAfter(hostOf(one), DIGGING));
  for (const session of sessions) session.close();
  expect(sessions[1]!.file.check).toBe(sessions[0]!.file.check);
  expect(verify(readTape(sessions[0]!.path), reworded(game))).toEqual([
    expect.stringContaining('every step matches'),
    'This version would draw or word 150 steps differently.',
  ]);
});

test('a killed run catches up to its last step, and its replay shows what is then played', () => {
  const host = hostOf(game);
  const killed = sessionAfter(host, DIGGING);
  const resumed = resume({ ...host, games: [reworded(game)] }, killed.path);
  expect([resumed.path, resumed.run.step, resumed.warnings]).toEqual([killed.path, 150, []]);
  resumed.play('dig');
  resumed.close();
  const tape = readTape(killed.path);
  expect(sameScene(tape.sceneAt(151), resumed.run.scene)).toBe(true);
  expect(verify(tape, reworded(game))[0]).toMatch(/Steps 0 to 151.*every step matches/);
});

test('new art is stored when a run goes on, and the steps before keep theirs', () => {
  const art = { hall: { ...game.scenery.art().hall!, sizes: [[2, 1]] as [number, number][] } };
  const host = hostOf(game);
  const { path } = sessionAfter(host, DIGGING);
  for (let sitting = 0; sitting < 2; sitting++)
    resume({ ...host, games: [{ ...game, scenery: { ...game.scenery, art: () => art } }] }, path).close();
  const tape = readTape(path);
  expect([tape.segments.length, tape.artAt(149), tape.artAt(150)]).toEqual([2, game.scenery.art(), art]);
});

describe('in format 1, whose checks take the scene in', () => {
  const folder = join(packageRoot, 'tests', 'fixtures', 'format-1', 'replays');
  const first = readdirSync(folder).filter((name) => name.startsWith('play-'));

  test.each(first)('%s is taken over at the step shown, and the copy plays on and verifies', async (name) => {
    const later = reworded((await loadGames())[0]!);
    const path = join(scratch(), name);
    cpSync(join(folder, name), path);
    const tape = readTape(path);
    const step = Math.min(60, tape.last - 1);
    const taken = takeOver(hostOf(later), tape, step);
    expect(taken.run.step).toBe(step);
    taken.play(taken.advice('hints').command);
    taken.close();
    const copy = readTape(taken.path);
    expect(copy.header.format).toBe(1);
    expect(verify(copy, later)).toContainEqual(expect.stringMatching(`to ${step + 1}\\b.*every step matches`));
  });
});
