import { clamp } from '../../engine/numbers.ts';
import type { Beat, Scene } from '../../engine/scene.ts';
import type { Reel } from '../../recording/reel.ts';
import { sideways } from '../draw/list.ts';
import { Pace } from '../pace.ts';

export interface Playing {
  realTime: boolean;
  speed?: number;
  /** Told of every move, with the animation to show: that of the step, when it is the very next one. */
  onMove?(beats: readonly Beat[]): void;
}

/** Where a replay stands, and how it moves. The terminal's viewer and the web page each drive one with their own clock. */
export class Playhead {
  readonly reel: Reel;
  readonly pace: Pace;
  step: number;
  scene: Scene;
  isPlaying = false;
  private readonly playing: Playing;

  constructor(reel: Reel, playing: Playing) {
    this.reel = reel;
    this.playing = playing;
    this.pace = new Pace(playing.realTime, playing.speed);
    this.step = reel.first;
    this.scene = reel.sceneAt(reel.first);
  }

  get isAtEnd(): boolean {
    return this.step === this.reel.last;
  }

  /** The command that led to the step shown. */
  get command(): string {
    return this.step > this.reel.first ? this.reel.step(this.step).command : '';
  }

  /** In a real-time game only ticks take time. */
  takesTime(step: number): boolean {
    return !this.playing.realTime || this.reel.step(step).command === 'tick';
  }

  /** Plays or pauses. At the end it plays from the start. */
  toggle(): void {
    if (this.isAtEnd) this.seek(this.reel.first);
    this.isPlaying = !this.isPlaying && !this.isAtEnd;
  }

  seek(target: number): void {
    const { reel } = this;
    const step = clamp(target, reel.first, reel.last);
    const isNext = step === this.step + 1;
    this.scene = reel.sceneAt(step, this);
    this.step = step;
    if (this.isAtEnd) this.isPlaying = false;
    this.playing.onMove?.((isNext && reel.step(step).scene.beats) || []);
  }

  stopAt(step: number): void {
    this.isPlaying = false;
    this.seek(step);
  }

  /** Moves on by one beat of its pace. Returns the sounds on the way, unless it goes too fast for any. */
  advance(): (string[] | undefined)[] {
    const { reel, pace } = this;
    const sounds = [];
    let { step } = this;
    for (let left = pace.stepsABeat; left > 0 && step < reel.last;) {
      if (this.takesTime(++step)) left--;
      if (pace.stepsABeat === 1) sounds.push(reel.step(step).scene.sounds);
    }
    this.seek(step);
    return sounds;
  }

  /** Returns true when the key is one that moves it or changes its speed. */
  key(name: string): boolean {
    const { first, last } = this.reel;
    const tenth = Math.ceil((last - first) / 10);
    const by = sideways(name);
    if (by) this.stopAt(this.step + by);
    else if (name === 'space') this.toggle();
    else if (name === 'home') this.stopAt(first);
    else if (name === 'end') this.stopAt(last);
    else if (name === 'pageup') this.seek(this.step - tenth);
    else if (name === 'pagedown') this.seek(this.step + tenth);
    else return this.pace.turn(name);
    return true;
  }
}
