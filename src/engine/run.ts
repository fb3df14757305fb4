import type { Game, GameEvent, Progress, Start } from './game.ts';
import { applyPatch, emptyScene, paint } from './patch.ts';
import { Playthrough, type Position } from './playthrough.ts';
import type { Scene, ScenePatch } from './scene.ts';
import type { Refusal } from './verdict.ts';

export interface Step {
  ok: true;
  number: number;
  command: string;
  events: GameEvent[];
  patch: ScenePatch;
}

/** A playthrough that is seen: each step also gives the change to its scene. */
export class Run extends Playthrough {
  readonly game: Game;
  readonly scene: Scene;

  constructor(game: Game, position: Position, scene: Scene) {
    super(game, position);
    this.game = game;
    this.scene = scene;
  }

  static begin(game: Game, start: Start, progress: Progress = () => {}): Run {
    const state = game.rules.start(start, progress);
    const run = new Run(game, { step: 0, state }, emptyScene());
    applyPatch(run.scene, { ...paint(run.scene, game.scenery, run.view), say: game.scenery.opening(run.view) });
    return run;
  }

  /** Redraws the scene from the state, for a run that another version drew. Says whether anything changed. */
  repaint(): boolean {
    const patch = paint(this.scene, this.game.scenery, this.view, true);
    applyPatch(this.scene, patch);
    return Object.keys(patch).length > 0;
  }

  override play(command: string, progress?: Progress): Step | Refusal {
    const verdict = super.play(command, progress);
    if (!verdict.ok) return verdict;

    const { events } = verdict;
    const { scenery } = this.game;
    const patch = paint(this.scene, scenery, this.view);
    const say = scenery.narrate(events, this.view);
    const sounds = scenery.sounds(events, this.view);
    const beats = scenery.animate?.(events, this.view) ?? [];
    if (say.length > 0) patch.say = say;
    if (sounds.length > 0) patch.sounds = [...new Set(sounds)];
    if (beats.length > 0) patch.beats = beats;
    applyPatch(this.scene, patch);
    return { ok: true, number: this.step, command, events, patch };
  }
}
