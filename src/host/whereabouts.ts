import { unlessFault } from '../engine/faults.ts';
import type { Game } from '../engine/game.ts';
import { readEnd } from '../recording/end.ts';
import { readTape, strandedSnapshot } from '../recording/read.ts';
import { positionOf, restore, restoreAt } from '../recording/restore.ts';
import { findGame, type Host } from './host.ts';
import type { Listing } from './library.ts';

/** The view at which loading a file would begin. */
function viewAtEnd(game: Game, { path, revision }: Listing): unknown {
  const stranded = strandedSnapshot(path);
  if (stranded) return game.view(positionOf(game, stranded.snapshot, revision).state);
  const end = readEnd(path);
  const restored = end && restoreAt(game, end.outline, end.bookmark);
  if (typeof restored === 'object') return restored.run.view;
  const tape = readTape(path);
  return restore(game, tape, tape.last).run.view;
}

/** Adds to a save where it stands. That is worked out and not stored, so saves of every release have it. */
export function located(host: Host, run: Listing): Listing {
  const game = findGame(host, run.game);
  if (run.save === null || !game?.whereabouts) return run;
  // Loading a save that cannot be read says what is wrong with it.
  return unlessFault(() => ({ ...run, where: game.whereabouts!(viewAtEnd(game, run)) })) ?? run;
}
