// Writes tests/revisions/GAME-REVISION for each game that has none yet: one run of the bot's, as it was left early, in
// the middle and late, with what JSON said of each place. A folder is never rewritten.
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { loadGames } from '../src/games/index.ts';
import { homeAt, packageRoot } from '../src/host/home.ts';
import { begin } from '../src/host/launch.ts';
import { setupContext } from '../src/host/setup-context.ts';
import { playOut } from '../src/host/sim.ts';

const SHARES = { early: 0.05, middle: 0.5, late: 0.9 };
const host = { games: await loadGames(), home: homeAt(mkdtempSync(join(tmpdir(), 'dungeon-fixtures-'))) };

for (const game of host.games) {
  const folder = join(packageRoot, 'tests', 'revisions', `${game.id}-${game.revision}`);
  if (existsSync(folder)) continue;
  const resolved = game.setup.resolve({ ...game.setup.simulated }, setupContext(0));
  const starts = Array.from({ length: 50 }, (_, at) => ({ seed: `fixture ${at}`, name: 'Zoë', ...resolved }));
  const start = starts.find((one) => playOut(game, one, game.bot()).outcome === 'won')!;
  const { steps } = playOut(game, start, game.bot());

  mkdirSync(folder, { recursive: true });
  for (const [stage, share] of Object.entries(SHARES)) {
    const session = begin(host, game, start);
    const { run } = session;
    while (run.step < steps * share) session.play(session.advice('hints').command);
    session.close();
    const place = { step: run.step, score: run.score, view: game.words.report(run.view) };
    writeFileSync(join(folder, `${stage}.dungeon.br`), brotliCompressSync(readFileSync(session.path)));
    writeFileSync(join(folder, `${stage}.json`), `${JSON.stringify(place)}\n`);
  }
  console.log(folder);
}
rmSync(host.home.folder, { recursive: true });
