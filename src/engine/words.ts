import type { Stride } from './controls.ts';
import type { Line } from './scene.ts';
import type { Refusal } from './verdict.ts';

/** The rest of a command, asked for on the next line. */
export interface Question {
  ask: string;
  /** What was wrong with the last answer. It is said once. */
  complaint?: string;
  answer(line: string): Meaning;
  /** The command that JSON, which asks nothing, takes instead. Without one, JSON refuses the line. */
  fallback?: string;
}

/**
 * What a typed line means: a command for the rules or the host, a question, a refusal, just an answer, or an automatic
 * walk that is played until it stops.
 */
export type Meaning<View = unknown, Memory = unknown> =
  string | Question | Refusal | { tell: Line[] } | { walk(view: View, memory: Memory): Stride };

/** How a game talks in text. */
export interface Dialogue<View, Event, Memory = unknown> {
  help: [usage: string, meaning: string][];
  welcome(view: View): Line[];
  /** The player's surroundings in plain sentences, with no map art. */
  look(view: View): Line[];
  /** What follows a line that the rules accepted. `told` is its narration. */
  after(view: View, told: Line[], events: readonly Event[]): Line[];
  /** Gets a line in lower case with single spaces. What it does not know it passes on, for the rules to refuse. */
  interpret(line: string, view: View): Meaning<View, Memory>;
  /** An event that needs a person's answer soon. A batch of ticks stops at it in text, and runs on over JSON. */
  interrupts?(event: Event): boolean;
  /** Asked on a line of its own before each command, instead of a `>`. */
  prompt?: string;
  /** The very last lines, told whether the game ended or the player left. */
  farewell?(view: View): Line[];
}

export interface Words<View, Event, Memory = unknown> extends Dialogue<View, Event, Memory> {
  status(view: View): Line[];
  /** The known map in ASCII. */
  map(view: View): string[];
  /** The `view` of the JSON protocol: what is around the player and what changed, never a whole large map. */
  report(view: View): object;
  /** What the JSON answer to `map` adds to that view: all that is known. */
  chart(view: View): object;
  /** The dialogue of `--text --classic`. */
  classic?: Dialogue<View, Event, Memory>;
}

/** The parts of a score, to stand under it. */
export function tallyLines(tally: readonly [what: string, points: number][] = []): string[] {
  return tally.map(([what, points]) => `  ${what}: ${points}`);
}
