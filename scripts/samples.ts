// Writes replays/sample-GAME.dungeon: the bot's first win of each game named, or of every game.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadGames } from '../src/games/index.ts';
import { homeAt } from '../src/host/home.ts';
import { begin } from '../src/host/launch.ts';
import { setupContext } from '../src/host/setup-context.ts';
import { playOut } from '../src/host/sim.ts';
import { seal, unseal } from '../src/recording/seal.ts';

const GAMES = await loadGames();
const asked = process.argv.slice(2);
const home = homeAt(mkdtempSync(join(tmpdir(), 'dungeon-samples-')));

for (const game of GAMES.filter(({ id }) => asked.length === 0 || asked.includes(id))) {
  const values = game.id === 'play' ? { preset: 'easy' } : { ...game.setup.simulated };
  const starts = Array.from({ length: 50 }, (_, at) => ({
    seed: `${at + 1}`,
    name: 'Bot',
    ...game.setup.resolve(values, setupContext(0)),
  }));
  const start = starts.find((one) => playOut(game, one, game.bot()).outcome === 'won')!;
  const session = begin({ games: GAMES, home }, game, start, { marks: ['bot'] });
  while (session.run.outcome === 'playing') session.play(session.advice('bot').command);
  session.close();

  const id = `sample-${game.id}`;
  const [header, ...rest] = readFileSync(session.path, 'utf8').split('\n');
  writeFileSync(join(home.samples, `${id}.dungeon`), seal({ ...(unseal(header!) as object), id }) + rest.join('\n'));
  console.log(`${id}: seed ${start.seed}, ${session.run.step} steps`);
}
rmSync(home.folder, { recursive: true });
