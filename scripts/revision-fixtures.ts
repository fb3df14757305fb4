// Writes tests/revisions/GAME-REVISION for each game's current revision. Nothing that is there is ever rewritten.
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import type { Game } from '../src/engine/game.ts';
import type { Values } from '../src/engine/setup.ts';
import { loadGames } from '../src/games/index.ts';
import { homeAt, packageRoot } from '../src/host/home.ts';
import { begin } from '../src/host/launch.ts';
import { playOut, randomBot } from '../src/host/sim.ts';
import { checksOf, startFor, type Play } from '../tests/support/plays.ts';

const SHARES = { early: 0.05, middle: 0.5, late: 0.9 };
/** Every preset and hero. Settings that are repeated get other seeds. */
const VARIETY: Record<string, Values[]> = {
  play: ['easy', 'normal', 'hard', 'expert'].map((preset) => ({ preset })),
  descent: [{ vows: 'hush,doubt' }],
  crawl: ['wanderer', 'bailiff', 'poacher', 'tinker'].map((kit) => ({ kit })),
  legends: ['1,6,11', '2,7,12', '3,8,13', '4,9,14', '5,10,15', '1', '6,11'].map((heroes) => ({ heroes })),
  raid: [{ hero: 'king' }, { hero: 'queen' }],
  garden: [{ lives: '3' }, { level: '6', lives: '3' }, { endless: 'true' }],
};
/** One command in so many is random, in a second play of each setting: it does what the bot never would. */
const WHIM_EVERY = 10;
const host = { games: await loadGames(), home: homeAt(mkdtempSync(join(tmpdir(), 'dungeon-fixtures-'))) };

/** One run of the bot's, as it was left early, in the middle and late, with what JSON said of each place. */
function writeStages(game: Game, folder: string): void {
  const starts = Array.from({ length: 50 }, (_, at) => startFor(game, { ...game.setup.simulated }, `fixture ${at}`));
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
}

function playOf(game: Game, values: Values, seed: string, hasWhims: boolean): Play {
  const [expert, whimsical] = [game.bot(), randomBot(game, seed)];
  const commands: string[] = [];
  const { steps } = playOut(game, startFor(game, values, seed), {
    advise(view, memory) {
      const isWhim = hasWhims && commands.length % WHIM_EVERY === 0;
      const advice = (isWhim ? whimsical : expert).advise(view, memory);
      commands.push(advice.command);
      return advice;
    },
  });
  if (steps < commands.length) throw new Error(`${game.id} refused "${commands.at(-1)}".`);
  return { values, seed, commands };
}

function writePlays(game: Game, path: string): void {
  const plays = (VARIETY[game.id] ?? [{}]).flatMap((values, at) => [
    playOf(game, values, `steady ${at}`, false),
    playOf(game, values, `whimsical ${at}`, true),
  ]);
  const checked = plays.map((play) => ({ ...play, checks: checksOf(game, play) }));
  writeFileSync(path, brotliCompressSync(JSON.stringify(checked)));
  console.log(path);
}

for (const game of host.games) {
  const folder = join(packageRoot, 'tests', 'revisions', `${game.id}-${game.revision}`);
  const plays = join(folder, 'plays.json.br');
  if (!existsSync(folder)) writeStages(game, folder);
  if (!existsSync(plays)) writePlays(game, plays);
}
rmSync(host.home.folder, { recursive: true });
