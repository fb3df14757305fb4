import { unlessFault } from '../engine/faults.ts';
import type { Game } from '../engine/game.ts';
import type { Scene } from '../engine/scene.ts';
import { readEnd } from '../recording/end.ts';
import { restoreAt } from '../recording/restore.ts';
import type { Home } from './home.ts';
import { fileOf, type Score } from './scores.ts';

const LONGEST_DEATH = 80;

/** What a run that ends on this scene was lost to. */
export function deathIn(game: Game, { log, fresh }: Scene, view: unknown): string | undefined {
  const told = log.slice(log.length - fresh).map(([text]) => text);
  return game.records?.deathOf(told.join('\n'), view)?.slice(0, LONGEST_DEATH);
}

/** For a score that was stored without its death: the end of its run file still tells. */
export function deathInFile(home: Home, game: Game, score: Score): string | undefined {
  return unlessFault(() => {
    const end = readEnd(fileOf(home, score));
    if (end?.outline.header.id !== score.id || end.outline.summary?.outcome !== 'lost') return undefined;
    const { outline, bookmark } = end;
    // Restoring paints over the scene, but leaves its log.
    const restored = bookmark.segment.revision === game.revision && restoreAt(game, outline, bookmark);
    return deathIn(game, bookmark.scene, typeof restored === 'object' ? restored.run.view : undefined);
  });
}
