// A process of its own: it is sent a game and a seed, and answers with the file that the bot leaves.
import { statSync } from 'node:fs';
import { gameOf, recorded, startOf } from './runs.ts';

export interface BotRun {
  megabytes: number;
  steps: number;
  isOver: boolean;
}

process.on('message', ([id, seed]: [string, string]) => {
  const game = gameOf(id);
  const { session } = recorded(game, startOf(game, seed, {}));
  const { run } = session;
  const limit = game.stepLimit(session.start.options);
  while (run.outcome === 'playing' && run.step < limit) session.play(session.advice('bot').command);
  session.close();
  const megabytes = statSync(session.path).size / 1e6;
  process.send!({ megabytes, steps: run.step, isOver: run.outcome !== 'playing' } satisfies BotRun);
});
