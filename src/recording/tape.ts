import type { Art, Scene } from '../engine/scene.ts';
import type { Entry, FrameEntry, SegmentEntry, StateEntry, StepEntry } from './format.ts';
import { Outline } from './outline.ts';
import { Reel } from './reel.ts';

/** All that it takes to go on from a step. */
export interface Bookmark {
  segment: SegmentEntry;
  /** The last one at or before the step, and the steps since. */
  snapshot: StateEntry;
  steps: StepEntry[];
  scene: Scene;
}

/** The good part of a run file, in memory. */
export class Tape extends Outline {
  readonly entries: Entry[] = [];
  readonly frames: FrameEntry[] = [];
  private readonly states: StateEntry[] = [];
  private readonly steps: StepEntry[] = [];
  readonly reel = new Reel({ segments: this.segments, frames: this.frames, steps: this.steps });

  step(number: number): StepEntry {
    return this.steps[number - this.first - 1]!;
  }

  override add(entry: Entry): boolean {
    if (!super.add(entry)) return false;
    this.entries.push(entry);
    if (entry.t === 'step') this.steps.push(entry);
    if (entry.t === 'state') this.states.push(entry);
    if (entry.t === 'frame') this.frames.push(entry);
    return true;
  }

  override dropUnopenedSegment(): boolean {
    if (!super.dropUnopenedSegment()) return false;
    const dropped = this.entries.splice(this.entries.findLastIndex(({ t }) => t === 'segment'));
    this.states.length -= dropped.filter(({ t }) => t === 'state').length;
    return true;
  }

  segmentAt(step: number): SegmentEntry {
    return this.segments.findLast((segment) => segment.step <= step)!;
  }

  artAt(step: number): Art {
    return this.reel.artAt(step);
  }

  sceneAt(step: number, shown?: { step: number; scene: Scene }): Scene {
    return this.reel.sceneAt(step, shown);
  }

  /** Its snapshot is a copy, since play changes the state that is made from it. */
  bookmark(step: number): Bookmark {
    const snapshot = structuredClone(this.states.findLast((one) => one.step <= step)!);
    const steps = this.steps.slice(snapshot.step - this.first, step - this.first);
    return { segment: this.segmentAt(step), snapshot, steps, scene: this.sceneAt(step) };
  }

  /** The entries of the run up to a step, for a copy that goes on from there. */
  upTo(step: number): Entry[] {
    const end = this.entries.findIndex((entry) => entry.t === 'step' && entry.n > step);
    return this.entries.slice(0, end < 0 ? undefined : end).filter((entry) => entry.t !== 'summary');
  }
}
