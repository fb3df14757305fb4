import type { Beat } from '../engine/scene.ts';
import type { App } from './app.ts';

/** Shows the beats of a step in turn. Nothing waits for it: the game has already moved on. */
export class Animator {
  private readonly app: App;
  private beats: readonly Beat[] = [];
  private timer?: NodeJS.Timeout;

  constructor(app: App) {
    this.app = app;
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
    this.beats = this.app.settings.animations ? beats : [];
    if (this.beat) this.timer = setTimeout(() => this.advance(), this.beat.ms);
  }

  stop(): void {
    this.play();
  }

  private advance(): void {
    this.play(this.beats.slice(1));
    this.app.update();
  }
}
