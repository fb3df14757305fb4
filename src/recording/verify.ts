import { Fault } from '../engine/faults.ts';
import type { Game } from '../engine/game.ts';
import { applyPatch, emptyScene, same, sameScene, sceneFrom } from '../engine/patch.ts';
import { Run } from '../engine/run.ts';
import { playsAlike, restoreSnapshot } from '../engine/saves.ts';
import type { Scene } from '../engine/scene.ts';
import { shellWord } from '../files/shell.ts';
import { count, quoted } from '../strings/prose.ts';
import { nextCheck } from './check.ts';
import type { Entry, SegmentEntry, StateEntry, StepEntry } from './format.ts';
import { positionOf, startOf } from './restore.ts';
import type { Tape } from './tape.ts';

const asStored = (value: unknown): unknown => JSON.parse(JSON.stringify(value));

/** Plays a file's commands again, and holds each entry against the run as it then stands. */
class Rerun {
  /** Steps that this version draws or words otherwise. That is no fault: only the rules are verified. */
  redrawn = 0;
  private readonly run: Run;
  private readonly format: number;
  private check: string;
  private revision = 0;
  /** What the file's own patches have built since the segment's first key frame. */
  private shown?: Scene;

  constructor(run: Run, format: number, check: string) {
    this.run = run;
    this.format = format;
    this.check = check;
  }

  /** Returns what is wrong with the entry, if anything. */
  mismatchIn(entry: Entry): string | undefined {
    const { run } = this;
    switch (entry.t) {
      case 'segment':
        this.revision = entry.revision;
        this.shown = undefined;
        return undefined;
      case 'step':
        return this.mismatchInStep(entry);
      case 'state':
        return this.isState(entry) ? undefined : 'the stored state is not what the rules give';
      case 'frame':
        this.shown ??= sceneFrom(entry.scene);
        if (sameScene(sceneFrom(entry.scene), this.shown)) return undefined;
        return 'the stored picture is not what the steps before it give';
      case 'summary':
        if (entry.outcome === run.outcome && entry.score === run.score) return undefined;
        return 'the summary is not what the rules give';
      default:
        return undefined;
    }
  }

  private mismatchInStep(stored: StepEntry): string | undefined {
    const { run } = this;
    const step = run.play(stored.command);
    if (!step.ok) return `the rules refuse ${quoted(stored.command)}`;
    this.check = nextCheck(this.format, this.check, { ...stored, events: step.events, dice: run.state.dice });
    if (this.check !== stored.check) return `${quoted(stored.command)} does not give what was recorded`;
    if (stored.score !== run.score) return `its score is ${stored.score}, and the rules give ${run.score}`;
    applyPatch(this.shown!, stored.scene);
    if (!same(asStored(step.patch), stored.scene)) this.redrawn++;
    return undefined;
  }

  private isState(stored: StateEntry): boolean {
    const { game, state } = this.run;
    const current = (value: unknown, revision: number): unknown =>
      restoreSnapshot(game.saves, { state: value }, revision).state;
    if (stored.check !== this.check) return false;
    if (this.revision === game.revision && same(asStored(state), stored.state)) return true;
    return same(current(asStored(state), game.revision), current(stored.state, this.revision));
  }
}

const isFromSeed = (tape: Tape, segment: SegmentEntry): boolean => segment === tape.segments[0] && segment.step === 0;

function openingRun(game: Game, tape: Tape, segment: SegmentEntry, snapshot: StateEntry): Run {
  if (isFromSeed(tape, segment)) return Run.begin(game, startOf(game, tape));
  const run = new Run(game, positionOf(game, structuredClone(snapshot), segment.revision), emptyScene());
  run.repaint();
  return run;
}

/** Re-runs from a segment to the end of the file in one go, so that no later one can slip a snapshot in. */
function rerunFrom(game: Game, tape: Tape, segment: SegmentEntry): Rerun {
  const entries = tape.entries.slice(tape.entries.indexOf(segment));
  const snapshot = entries.find((entry) => entry.t === 'state')!;
  let at = segment.step;
  try {
    const rerun = new Rerun(openingRun(game, tape, segment, snapshot), tape.header.format, snapshot.check);
    for (const entry of entries) {
      if (entry.t === 'step') at = entry.n;
      const mismatch = rerun.mismatchIn(entry);
      if (mismatch) throw new Error(mismatch);
    }
    return rerun;
  } catch (error) {
    throw new Fault(`Verification failed at step ${at}: ${(error as Error).message}.`);
  }
}

/** A file could otherwise escape being re-run by naming rules that nobody has, or by going back to older ones. */
function checkRevisions(game: Game, { header, segments }: Tape): void {
  segments.forEach(({ step, revision }, index) => {
    const before = segments[index - 1]?.revision ?? 0;
    const failure = `Verification failed at step ${step}: rules revision ${revision}`;
    if (revision > game.revision)
      throw new Fault(`${failure} is newer than this version has (${game.revision}). Update dungeon to check it.`);
    if (revision < before) throw new Fault(`${failure} cannot follow revision ${before}.`);
  });
  if (!segments.some(({ revision }) => revision === header.revision))
    throw new Fault(`Verification failed: the header names rules revision ${header.revision}, which no step used.`);
}

/** Marks decide whether a run is scored, and a listing takes them from the summary. */
function checkMarks(game: Game, tape: Tape): void {
  const owed = game.marks?.(startOf(game, tape)) ?? [];
  const shown = tape.summary?.marks ?? [...tape.marks];
  const missing = [...owed, ...tape.marks].find((mark) => !shown.includes(mark));
  if (missing)
    throw new Fault(`Verification failed: the run earned the mark ${quoted(missing)}, and does not show it.`);
}

/** Returns a line for each revision, and any notes. Throws a Fault that names the first step that is wrong. */
export function verify(tape: Tape, game: Game | undefined): string[] {
  if (!game) throw new Fault(`Verification failed: this version has no game ${quoted(tape.header.game)}.`);
  checkRevisions(game, tape);
  const firstAlike = tape.segments.find(({ revision }) => playsAlike(game.saves, revision));
  const redrawn = firstAlike ? rerunFrom(game, tape, firstAlike).redrawn : 0;
  if (tape.damage) throw new Fault(`Verification failed: ${shellWord(tape.path)} is ${tape.damage}.`);
  checkMarks(game, tape);

  const stretches = tape.segments.filter(({ revision }, at) => revision !== tape.segments[at - 1]?.revision);
  const lines = stretches.map(({ step, revision }, at) => {
    const span = `Steps ${step} to ${stretches[at + 1]?.step ?? tape.last}, rules revision ${revision}`;
    if (!firstAlike || revision < firstAlike.revision)
      return `${span}: checksums are intact, not re-run (these rules are not in this version).`;
    return `${span}: re-run${isFromSeed(tape, firstAlike) ? '' : ' from a stored snapshot'}, and every step matches.`;
  });
  if (redrawn > 0) lines.push(`This version would draw or word ${count(redrawn, 'step')} differently.`);
  if (!tape.summary) lines.push('The run has no closing summary: it is still in play, or its program was killed.');
  return lines;
}
