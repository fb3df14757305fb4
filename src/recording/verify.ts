import { Fault } from '../engine/faults.ts';
import type { Game } from '../engine/game.ts';
import { quoted } from '../engine/prose.ts';
import { Run } from '../engine/run.ts';
import { same, sameScene, sceneFrom } from '../engine/stage.ts';
import { runFrom, startOf } from './restore.ts';
import type { Segment, Tape } from './tape.ts';

const asStored = (value: unknown): unknown => JSON.parse(JSON.stringify(value));

function rerun(game: Game, tape: Tape, segment: Segment, end: number, reached: (step: number) => void): Run {
  const fromSeed = segment === tape.segments[0] && segment.step === 0;
  const run = fromSeed
    ? Run.begin(game, startOf(game, tape))
    : runFrom(game, tape, segment.states[0]!, segment.revision);
  const states = [...segment.states];
  const frames = [...segment.frames];
  for (;;) {
    while (states[0]?.step === run.step) {
      const { check, state } = states.shift()!;
      if (check !== run.check || !same(asStored(run.state), state))
        throw new Error('the stored state is not what the rules give');
    }
    while (frames[0]?.step === run.step) {
      if (!sameScene(sceneFrom(frames.shift()!.scene), run.scene))
        throw new Error('the stored picture is not what the rules give');
    }
    if (run.step === end) return run;
    const stored = tape.step(run.step + 1);
    reached(stored.n);
    const step = run.play(stored.command);
    if (!step.ok) throw new Error(`the rules refuse ${quoted(stored.command)}`);
    if (step.check !== stored.check || !same(asStored(step.patch), stored.scene)) {
      throw new Error(`${quoted(stored.command)} does not give what was recorded`);
    }
  }
}

/** Returns a line for each segment, or throws a Fault that names the first step that is wrong. */
export function verify(tape: Tape, game: Game | undefined): string[] {
  const lines = tape.segments.map((segment, index) => {
    const next = tape.segments[index + 1];
    const end = next?.step ?? tape.last;
    const span = `Steps ${segment.step} to ${end}, rules revision ${segment.revision}`;
    if (segment.revision !== game?.revision)
      return `${span}: checksums are intact, not re-run (these rules are not in this version).`;
    let at = segment.step;
    try {
      const run = rerun(game, tape, segment, end, (step) => (at = step));
      const { summary } = tape;
      if (!next && summary && (summary.outcome !== run.outcome || summary.score !== run.score)) {
        throw new Error('the summary is not what the rules give');
      }
    } catch (error) {
      throw new Fault(`Verification failed at step ${at}: ${(error as Error).message}.`);
    }
    return `${span}: re-run, and every step matches.`;
  });
  if (tape.damage) throw new Fault(`Verification failed: ${tape.path} is ${tape.damage}.`);
  if (!tape.summary) lines.push('The run has no closing summary: it is still in play, or its program was killed.');
  return lines;
}
