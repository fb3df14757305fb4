import { Fault } from '../engine/faults.ts';
import type { Game, Start } from '../engine/game.ts';
import { same } from '../engine/patch.ts';
import { Run } from '../engine/run.ts';
import { restoreData, restoreOptions, restoreSnapshot } from '../engine/saves.ts';
import type { Scene } from '../engine/scene.ts';
import { shellWord } from '../files/shell.ts';
import type { Header, StateEntry } from './format.ts';
import type { Tape } from './tape.ts';

export function startOf(game: Game, { seed, name, options, revision }: Header, data?: unknown): Start {
  return {
    seed,
    name,
    options: restoreOptions(game.saves, options, revision),
    data: restoreData(game.saves, data, revision),
  };
}

/** A run at a stored snapshot, migrated from the revision that wrote it. */
export function runFrom(game: Game, snapshot: StateEntry, revision: number, scene: Scene): Run {
  const { step, check } = snapshot;
  const run = new Run(
    game,
    { step, check, ...restoreSnapshot(game.saves, structuredClone(snapshot), revision) },
    scene,
  );
  // A snapshot that passes its schema but not a painting is found here, before anything is written.
  run.repaint();
  return run;
}

/**
 * The run as it stood at a step: the snapshot before it, then the commands since while their scenes match.
 * Under changed rules it may stop short of the step asked for.
 */
export function restore(game: Game, tape: Tape, target: number): Run {
  const { revision, states } = tape.segmentAt(target);
  if (revision > game.revision) {
    throw new Fault(
      `${shellWord(tape.path)} was played under newer rules (revision ${revision}). Update dungeon to go on with it.`,
    );
  }
  const snapshot = states.findLast((one) => one.step <= target)!;
  try {
    const run = runFrom(game, snapshot, revision, tape.sceneAt(snapshot.step));
    while (run.step < target) {
      const stored = tape.step(run.step + 1);
      const step = run.play(stored.command);
      if (!step.ok || !same(JSON.parse(JSON.stringify(step.patch)), stored.scene))
        return restore(game, tape, stored.n - 1);
      run.check = stored.check;
    }
    return run;
  } catch (error) {
    throw new Fault(
      `${shellWord(tape.path)} cannot be resumed from step ${snapshot.step}: ${(error as Error).message}.`,
    );
  }
}
