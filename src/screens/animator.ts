import type { Beat } from '../engine/scene.ts';

interface Stage {
  readonly settings: { animations: boolean };
  update(): void;
}

/** Shows the beats of a step in turn. Nothing waits for it: the game has already moved on. */
export class Animator {
  private readonly stage: Stage;
  private beats: readonly Beat[] = [];
  private timer?: ReturnType<typeof setTimeout>;

  constructor(stage: Stage) {
    this.stage = stage;
  }

  get beat(): Beat | undefined {
    return this.beats[0];
  }

  /** What is still to be shown, for the screen that comes next. */
  get rest(): readonly Beat[] {
    return this.beats;
  }

  play(beats: readonly Beat[] = []): void {
    clearTimeout(this.timer);
    this.beats = this.stage.settings.animations ? beats : [];
    if (this.beat) this.timer = setTimeout(() => this.advance(), this.beat.ms);
  }

  stop(): void {
    this.play();
  }

  private advance(): void {
    this.play(this.beats.slice(1));
    this.stage.update();
  }
}
