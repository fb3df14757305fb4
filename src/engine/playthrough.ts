import * as v from 'valibot';
import type { Advice, Bot, Game, GameEvent, GameState, Outcome, Progress, Rules } from './game.ts';
import { refuse, type Verdict } from './verdict.ts';

export const LONGEST_COMMAND = 200;

/** As much of a game as it takes to play it unseen. */
export interface Rulebook<State extends GameState, View, Event extends GameEvent, Memory> extends Pick<
  Game<never, State, View, Event, Memory>,
  'view' | 'memory'
> {
  rules: Pick<Rules<never, State, Event>, 'apply' | 'outcome' | 'score'>;
}

/** Where a game stands: enough to go on from. */
export interface Position<State = GameState> {
  step: number;
  state: State;
  /** Untrusted. One that is missing or not valid is begun afresh. */
  memory?: unknown;
}

/** The turn loop, with no scene and no file: it hands a command to the rules, and keeps the view and memory in step. */
export class Playthrough<
  State extends GameState = GameState,
  View = unknown,
  Event extends GameEvent = GameEvent,
  Memory = unknown,
> {
  readonly state: State;
  readonly memory: Memory;
  step: number;
  view: View;
  private readonly rulebook: Rulebook<State, View, Event, Memory>;

  constructor(rulebook: Rulebook<State, View, Event, Memory>, { step, state, memory }: Position<State>) {
    this.rulebook = rulebook;
    this.step = step;
    this.state = state;
    this.view = rulebook.view(state);
    const stored = memory !== undefined && rulebook.memory && v.safeParse(rulebook.memory.schema, memory);
    this.memory = stored && stored.success ? stored.output : (rulebook.memory?.fresh(this.view) as Memory);
  }

  get outcome(): Outcome {
    return this.rulebook.rules.outcome(this.state);
  }

  get score(): number {
    return this.rulebook.rules.score(this.state);
  }

  ask(bot: Bot<View, Memory>): Advice {
    return bot.advise(this.view, this.memory);
  }

  play(command: string, progress?: Progress): Verdict<Event> {
    if (this.outcome !== 'playing') return refuse('game-over', 'The game is over.');
    if (command.length > LONGEST_COMMAND) return refuse('unknown-command', 'That is too long to be a command.');
    const { rulebook } = this;
    const verdict = rulebook.rules.apply(this.state, command, progress);
    if (!verdict.ok) return verdict;
    this.step++;
    this.view = rulebook.view(this.state);
    rulebook.memory?.note(this.memory, { command, events: verdict.events }, this.view);
    return verdict;
  }
}
