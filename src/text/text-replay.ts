import type { Line } from '../engine/scene.ts';
import type { Tape } from '../recording/tape.ts';
import type { Console } from './console.ts';

const LINES_AT_ONCE = 500;

/** Narrates a run from its stored scenes, so it needs no rules. */
export async function narrateTape(tape: Tape, console: Console): Promise<void> {
  const { title, name, seed, realTime } = tape.header;
  const lines: Line[] = [[`${title}, played by ${name}, seed ${seed}`, 'title'], ...tape.sceneAt(tape.first).log];
  for (let number = tape.first + 1; number <= tape.last; number++) {
    const { command, scene } = tape.step(number);
    if (!realTime || command !== 'tick' || scene.say)
      lines.push([`${number}. ${command}`, 'accent'], ...(scene.say ?? []));
    if (lines.length < LINES_AT_ONCE) continue;
    console.say(lines.splice(0));
    await console.keepPace();
  }
  const { summary } = tape;
  const end = !summary || summary.outcome === 'playing' ? 'The run is unfinished' : `The run was ${summary.outcome}`;
  console.say([
    ...lines,
    [`${end} after ${tape.last} steps${summary ? `, with a score of ${summary.score}` : ''}.`, 'title'],
  ]);
}
