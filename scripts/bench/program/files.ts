import { statSync } from 'node:fs';
import { loadGames } from '../../../src/games/index.ts';
import { homeAt } from '../../../src/host/home.ts';
import { begin } from '../../../src/host/launch.ts';
import { setupContext } from '../../../src/host/setup-context.ts';
import type { Bench } from '../figures.ts';
import { scratch } from '../pty.ts';

const GAMES = await loadGames();
const SEEDS = 60;

export const bench: Bench = () =>
  GAMES.map((game) => {
    const host = { games: GAMES, home: homeAt(scratch()) };
    const runs = Array.from({ length: SEEDS }, (_, seed) => {
      const session = begin(host, game, {
        seed: `${seed + 1}`,
        name: 'Bench',
        ...game.setup.resolve({}, setupContext(0)),
      });
      const limit = game.stepLimit(session.start.options);
      while (session.run.outcome === 'playing' && session.run.step < limit) session.play(session.advice('bot').command);
      session.close();
      return {
        megabytes: statSync(session.path).size / 1e6,
        steps: session.run.step,
        isOver: session.run.outcome !== 'playing',
      };
    });
    const largest = runs.reduce((a, b) => (b.megabytes > a.megabytes ? b : a));
    return {
      measure: `Largest finished bot run of ${game.id}, seeds 1 to ${SEEDS}`,
      value: `${largest.megabytes.toFixed(2)} MB, ${largest.steps} steps`,
      target: ['2 MB', largest.megabytes <= 2 && runs.every(({ isOver }) => isOver)],
    };
  });
