import { Fault } from '../engine/faults.ts';
import type { Game, Start } from '../engine/game.ts';
import { same } from '../engine/patch.ts';
import { Playthrough, type Position } from '../engine/playthrough.ts';
import { Run } from '../engine/run.ts';
import { restoreData, restoreOptions, restoreSnapshot } from '../engine/saves.ts';
import { shellWord } from '../files/shell.ts';
import { nextCheck } from './check.ts';
import type { StateEntry } from './format.ts';
import type { Outline } from './outline.ts';
import type { Bookmark, Tape } from './tape.ts';

/** A copy of a run gets a new header but inherits its data, which is therefore as old as its first segment. */
export function startOf(game: Game, { header, data, segments }: Pick<Outline, 'header' | 'data' | 'segments'>): Start {
  return {
    seed: header.seed,
    name: header.name,
    options: restoreOptions(game.saves, header.options, header.revision),
    data: restoreData(game.saves, data, segments[0]?.revision ?? header.revision),
  };
}

export function positionOf(game: Game, snapshot: StateEntry, revision: number): Position {
  return { step: snapshot.step, ...restoreSnapshot(game.saves, snapshot, revision) };
}

export interface Restored {
  run: Run;
  check: string;
  /** This version has other rules or other pictures than the one that played up to here. */
  needsSegment: boolean;
}

/** Plays the steps since the snapshot again. Returns the last that today's rules play as it was recorded. */
function catchUp(unseen: Playthrough, format: number, { snapshot, steps }: Bookmark): { step: number; check: string } {
  let agreed = { step: snapshot.step, check: snapshot.check };
  for (const stored of steps) {
    const verdict = unseen.play(stored.command);
    if (!verdict.ok || unseen.score !== stored.score) break;
    const check = nextCheck(format, agreed.check, { ...stored, events: verdict.events, dice: unseen.state.dice });
    if (check !== stored.check) break;
    agreed = { step: stored.n, check };
  }
  return agreed;
}

/** The run at a bookmark, by the rules alone. Where changed rules do not get that far, the last step that they reach. */
export function restoreAt(game: Game, { path, header }: Outline, bookmark: Bookmark): Restored | number {
  const { segment, snapshot, steps, scene } = bookmark;
  const name = shellWord(path);
  if (segment.revision > game.revision) {
    throw new Fault(
      `${name} was played under newer rules (revision ${segment.revision}). Update dungeon to go on with it.`,
    );
  }
  try {
    const unseen = new Playthrough(game, positionOf(game, snapshot, segment.revision));
    const { step, check } = catchUp(unseen, header.format, bookmark);
    if (step < snapshot.step + steps.length) return step;
    const run = new Run(game, unseen, scene);
    // A snapshot that passes its schema but not a painting is found here, before anything is written.
    const isRedrawn = run.repaint() || !same(game.scenery.art(), segment.art);
    return { run, check, needsSegment: isRedrawn || segment.revision !== game.revision };
  } catch (error) {
    throw new Fault(`${name} cannot be resumed from step ${snapshot.step}: ${(error as Error).message}.`);
  }
}

/** The run as it stood at a step. Under changed rules it may stop short of the step asked for. */
export function restore(game: Game, tape: Tape, step: number): Restored {
  const restored = restoreAt(game, tape, tape.bookmark(step));
  return typeof restored === 'number' ? restore(game, tape, restored) : restored;
}
