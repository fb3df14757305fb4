// Writes tests/fixtures/NAME: a data folder as this version leaves it. Run it once, when a format is first released.
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadGames } from '../src/games/index.ts';
import { dailySeed } from '../src/host/days.ts';
import { homeAt, packageRoot } from '../src/host/home.ts';
import { begin } from '../src/host/launch.ts';
import type { Session } from '../src/host/session.ts';
import { storeSetting } from '../src/host/settings.ts';
import { setupContext } from '../src/host/setup-context.ts';
import { randomBot } from '../src/host/sim.ts';

const GAMES = await loadGames();
const [name] = process.argv.slice(2);
const host = { games: GAMES, home: homeAt(join(packageRoot, 'tests', 'fixtures', name ?? '')) };
if (!name || existsSync(host.home.folder)) {
  console.error('Give the name of a new folder, such as format-2. Released fixtures are never rewritten.');
  process.exit(2);
}

for (const game of GAMES) {
  const start = { seed: 'fixture', name: 'Zoë', ...game.setup.resolve({ ...game.setup.simulated }, setupContext(0)) };
  const follow = (session: Session, isDone: () => boolean): void => {
    while (!isDone()) session.play(session.advice('hints').command);
  };

  const unfinished = begin(host, game, start);
  const pauseAt = game.realTime ? 400 : 20;
  follow(unfinished, () => unfinished.run.step === pauseAt);
  if (game.namedSaves) unfinished.saveAs(`Before the ${game.place}`);
  follow(unfinished, () => unfinished.run.step === pauseAt + 15);
  unfinished.close();

  // Random play ends soon, which keeps the file small. Garden first makes some progress, to be kept.
  const finished = begin(host, game, game.daily ? { ...start, seed: dailySeed() } : start);
  if (game.id === 'garden') follow(finished, () => game.reached!(finished.run.view) >= 2);
  const bot = randomBot(game, 'fixture');
  while (finished.run.outcome === 'playing') finished.play(finished.run.ask(bot).command);
  finished.close();
}

storeSetting(host, 'name', 'Zoë');
storeSetting(host, 'theme', 'light');
storeSetting(host, 'music', false);
storeSetting(host, 'layout', 'classic');
storeSetting(host, 'keys', { north: ['k'], 'play.fire': ['z'] });
rmSync(host.home.locks, { recursive: true });
writeFileSync(host.home.scores, readFileSync(host.home.scores, 'utf8').replaceAll(host.home.folder, '/data'));
