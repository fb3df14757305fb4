import type { Controls } from './controls.ts';
import type { Dice } from './dice.ts';
import type { Daily, Records } from './records.ts';
import type { Saves, Schema } from './saves.ts';
import type { Actor, Art, Beat, Board, Dressing, Line, Look } from './scene.ts';
import type { Setup, Values } from './setup.ts';
import type { Verdict } from './verdict.ts';
import type { Words } from './words.ts';

export type Outcome = 'playing' | 'won' | 'lost';

export interface GameEvent {
  type: string;
}

/** Plain JSON, with no undefined, Infinity, Map or shared object: it must survive being saved. */
export interface GameState {
  dice: Dice;
}

/** Everything a game starts from. */
export interface Start<Options = unknown> {
  seed: string;
  /** The player's name. It is any text, so it must never go into a look. */
  name: string;
  options: Options;
  /** Bulky content that the run carries, read from files at set-up. */
  data?: unknown;
}

/** Told of slow work: what is being done, and how much of it from 0 to 1. */
export type Progress = (doing: string, done: number) => void;

export interface Rules<Options, State extends GameState, Event extends GameEvent> {
  /** Throws a UsageFault when the options cannot be met. */
  start(start: Start<Options>, progress: Progress): State;
  /** Takes any text while the outcome is `playing`. A refused command changes nothing. */
  apply(state: State, command: string, progress?: Progress): Verdict<Event>;
  outcome(state: State): Outcome;
  score(state: State): number;
}

export interface Ending {
  headline: string;
  /** A few lines for the end screen. */
  story: Line[];
  /** A longer account, which the player can read and save as text. */
  report?: string[];
  /** The parts of the score. */
  tally?: [what: string, points: number][];
  /** For the end screen, in place of the story: a shorter one, and a lesson about the places that the marks show. */
  shown?: { story: Line[]; lesson: Line[]; marks: Actor[] };
}

export interface Scenery<View, Event> {
  /** Stored in each run file, so that a replay never needs the game. */
  art(): Art;
  board(view: View): Board;
  /** The look of the cell at row * width + column. */
  look(view: View, index: number): Look;
  /** The cells whose look the last step may have changed. Small boards can answer `all`. */
  changed(view: View): Iterable<number> | 'all';
  dress(view: View): Dressing;
  /** The first narration: it states the goal. */
  opening(view: View): Line[];
  narrate(events: readonly Event[], view: View): Line[];
  /** Names of files in assets/sounds, the most important first. */
  sounds(events: readonly Event[], view: View): string[];
  /** What is seen to happen in a step. The scene must tell all that matters without it. */
  animate?(events: readonly Event[], view: View): Beat[];
  ending(view: View): Ending;
}

export interface Advice {
  command: string;
  /** The command in words for the screen, where it holds ids or numbers that the screen does not show. */
  said?: string;
  why: string;
  /** Drawn over the board with a hint, to show the places that it names. */
  marks?: Actor[];
  /** The reason for the screen, where that differs: it may name places by the letters that the marks give them. */
  whyShown?: string;
  /** On screen it comes first, and says only where to look. A second press gives the rest. */
  nudge?: { text: string; marks: Actor[] };
  /** The commands that finish what this one begins. Following the hint on screen plays them too. */
  then?: string[];
}

/**
 * What only bots and walks remember, as plain JSON. It is worked out from what the player sees, and stored beside the
 * state. The rules never get it and no check covers it, so changing it costs no revision.
 */
export interface Remembering<Memory, View, Event> {
  schema: Schema<Memory>;
  fresh(view: View): Memory;
  /** Changes the memory after a step that led to this view. */
  note(memory: Memory, step: { command: string; events: readonly Event[] }, view: View): void;
}

/** It may keep caches that the view can rebuild: a fresh bot gives the same answer as one that played along. */
export interface Bot<View, Memory = unknown> {
  advise(view: View, memory: Memory): Advice;
}

export interface Commands {
  /** Commands that would be accepted now: all of them, or at least one of each verb with `more` set. */
  list: string[];
  more?: boolean;
}

export interface Game<
  Options = unknown,
  State extends GameState = GameState,
  View = unknown,
  Event extends GameEvent = GameEvent,
  Memory = unknown,
> {
  /** Its command, such as `play`. */
  id: string;
  title: string;
  /** What a seed makes, for "New dungeon with these settings". */
  place: string;
  /** One line of at most 52 characters. */
  pitch: string;
  /** How to play, as paragraphs that name no keys, since keys can be rebound. */
  about: string[];
  /** Goes up whenever a seed and its commands would give other events, dice or state. Each rise adds a migration. */
  revision: number;
  /** Time is the command `tick`. */
  realTime: boolean;
  namedSaves: boolean;
  /** Where a run stands, in at most 36 characters, such as "level 3, wave 4 of 9". It names and lists saves. */
  whereabouts?(view: View): string;
  /** Columns and rows, for a game whose board must not scroll. Others make do with 72x20. */
  leastWindow?: readonly [number, number];
  setup: Setup<Options>;
  rules: Rules<Options, State, Event>;
  saves: Saves<Options, State>;
  /** What the player knows. It is made at every step, so it shares the state's knowledge instead of copying it. */
  view(state: State): View;
  commands(view: View): Commands;
  scenery: Scenery<View, Event>;
  words: Words<View, Event, Memory>;
  controls: Controls<View, Memory>;
  bot(): Bot<View, Memory>;
  memory?: Remembering<Memory, View, Event>;
  records?: Records<Options, View>;
  daily?: Daily<Options, View>;
  /** For rules that score by hints: a command that only notes one, and that is put before the first command after it. */
  hintNote?: string;
  /** The game that its players are pointed to when a run is over, and why. One that is `earned` needs a scored win. */
  sequel?: { id: string; pitch: string; earned?: { name: string; values: Values } };
  /** A simulated run that takes this many steps has stalled. */
  stepLimit(options: Options): number;
  /** Marks that a run earns by how it starts: `cheat`, `tutorial` and `practice` leave it unscored. */
  marks?(start: Start<Options>): string[];
  /** The furthest point reached, which the host keeps across runs and hands to set-up. */
  reached?(view: View): number;
}
