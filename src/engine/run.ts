import { checksum } from '../strings/checksum.ts';
import type { Game, GameEvent, GameState, Outcome, Progress, Refusal, Start } from './game.ts';
import { refuse } from './game.ts';
import { applyPatch, emptyScene, paint } from './patch.ts';
import type { Scene, ScenePatch } from './scene.ts';

export const LONGEST_COMMAND = 200;

export interface Step {
  ok: true;
  number: number;
  command: string;
  events: GameEvent[];
  patch: ScenePatch;
  /** Chains the command, its events, the dice and the scene's change to every step before. */
  check: string;
}

/** Where a run stands: enough to go on from. */
export interface Moment {
  step: number;
  check: string;
  state: GameState;
  scene: Scene;
}

/** The only turn loop: it hands a command to the rules and tells its listeners what happened. */
export class Run {
  readonly game: Game;
  readonly state: GameState;
  readonly scene: Scene;
  step: number;
  check: string;
  view: unknown;
  private readonly listeners = new Set<(step: Step) => void>();

  constructor(game: Game, moment: Moment) {
    this.game = game;
    this.state = moment.state;
    this.scene = moment.scene;
    this.step = moment.step;
    this.check = moment.check;
    this.view = game.view(this.state);
  }

  static begin(game: Game, start: Start, progress: Progress = () => {}): Run {
    const state = game.rules.start(start, progress);
    const check = checksum(JSON.stringify([game.id, start.seed, start.options, state.dice]));
    const run = new Run(game, { step: 0, check, state, scene: emptyScene() });
    applyPatch(run.scene, { ...paint(run.scene, game.scenery, run.view), say: game.scenery.opening(run.view) });
    return run;
  }

  get outcome(): Outcome {
    return this.game.rules.outcome(this.state);
  }

  get score(): number {
    return this.game.rules.score(this.state);
  }

  /** Returns the way to stop listening. */
  listen(listener: (step: Step) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Redraws the scene from the state, for when newer rules take a run over. */
  repaint(): void {
    applyPatch(this.scene, paint(this.scene, this.game.scenery, this.view, true));
  }

  play(command: string): Step | Refusal {
    if (this.outcome !== 'playing') return refuse('game-over', 'The game is over.');
    if (command.length > LONGEST_COMMAND) return refuse('unknown-command', 'That is too long to be a command.');
    const { rules, scenery } = this.game;
    const verdict = rules.apply(this.state, command);
    if (!verdict.ok) return verdict;

    const { events } = verdict;
    this.view = this.game.view(this.state);
    const patch = paint(this.scene, scenery, this.view);
    const say = scenery.narrate(events, this.view);
    const sounds = scenery.sounds(events, this.view);
    if (say.length > 0) patch.say = say;
    if (sounds.length > 0) patch.sounds = [...new Set(sounds)];
    applyPatch(this.scene, patch);

    this.check = checksum(JSON.stringify([this.check, command, events, this.state.dice, patch]));
    const step: Step = { ok: true, number: ++this.step, command, events, patch, check: this.check };
    for (const listener of this.listeners) listener(step);
    return step;
  }
}
