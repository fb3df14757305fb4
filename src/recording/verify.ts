import { Fault } from '../engine/faults.ts';
import type { Game } from '../engine/game.ts';
import { same, sameScene, sceneFrom } from '../engine/patch.ts';
import { Run } from '../engine/run.ts';
import { shellWord } from '../files/shell.ts';
import { quoted } from '../strings/prose.ts';
import type { Entry } from './format.ts';
import { runFrom, startOf } from './restore.ts';
import type { Segment, Tape } from './tape.ts';

const asStored = (value: unknown): unknown => JSON.parse(JSON.stringify(value));

/** Plays a step, or compares anything else with the run as it stands. Returns what is wrong. */
function mismatchIn(entry: Entry, run: Run): string | undefined {
  if (entry.t === 'step') {
    const step = run.play(entry.command);
    if (!step.ok) return `the rules refuse ${quoted(entry.command)}`;
    if (step.check !== entry.check || !same(asStored(step.patch), entry.scene))
      return `${quoted(entry.command)} does not give what was recorded`;
    if (entry.score !== run.score) return `its score is ${entry.score}, and the rules give ${run.score}`;
  }
  if (entry.t === 'state' && (entry.check !== run.check || !same(asStored(run.state), entry.state)))
    return 'the stored state is not what the rules give';
  if (entry.t === 'frame' && !sameScene(sceneFrom(entry.scene), run.scene))
    return 'the stored picture is not what the rules give';
  if (entry.t === 'summary' && (entry.outcome !== run.outcome || entry.score !== run.score))
    return 'the summary is not what the rules give';
  return undefined;
}

/** Revisions only rise, so the segment of today's rules is the last, and its entries run to the end of the file. */
function rerun(game: Game, tape: Tape, segment: Segment): void {
  let at = segment.step;
  try {
    const fromSeed = segment === tape.segments[0] && segment.step === 0;
    const run = fromSeed
      ? Run.begin(game, startOf(game, tape.header, tape.data))
      : runFrom(game, segment.states[0]!, segment.revision, tape.sceneAt(at));
    for (const entry of tape.entries.slice(tape.entries.findLastIndex(({ t }) => t === 'segment'))) {
      if (entry.t === 'step') at = entry.n;
      const mismatch = mismatchIn(entry, run);
      if (mismatch) throw new Error(mismatch);
    }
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
    if (revision <= before) throw new Fault(`${failure} cannot follow revision ${before}.`);
  });
  if (!segments.some(({ revision }) => revision === header.revision))
    throw new Fault(`Verification failed: the header names rules revision ${header.revision}, which no step used.`);
}

/** Marks decide whether a run is scored, and a listing takes them from the summary. */
function checkMarks(game: Game, tape: Tape): void {
  const owed = game.marks?.(startOf(game, tape.header, tape.data)) ?? [];
  const shown = tape.summary?.marks ?? [...tape.marks];
  const missing = [...owed, ...tape.marks].find((mark) => !shown.includes(mark));
  if (missing)
    throw new Fault(`Verification failed: the run earned the mark ${quoted(missing)}, and does not show it.`);
}

/** Returns a line for each segment, or throws a Fault that names the first step that is wrong. */
export function verify(tape: Tape, game: Game | undefined): string[] {
  if (!game) throw new Fault(`Verification failed: this version has no game ${quoted(tape.header.game)}.`);
  checkRevisions(game, tape);
  const lines = tape.segments.map((segment, index) => {
    const end = tape.segments[index + 1]?.step ?? tape.last;
    const span = `Steps ${segment.step} to ${end}, rules revision ${segment.revision}`;
    if (segment.revision < game.revision)
      return `${span}: checksums are intact, not re-run (these rules are not in this version).`;
    rerun(game, tape, segment);
    return `${span}: re-run${segment.step > 0 ? ' from a stored snapshot' : ''}, and every step matches.`;
  });
  if (tape.damage) throw new Fault(`Verification failed: ${shellWord(tape.path)} is ${tape.damage}.`);
  checkMarks(game, tape);
  if (!tape.summary) lines.push('The run has no closing summary: it is still in play, or its program was killed.');
  return lines;
}
