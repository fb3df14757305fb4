import { applyPatch, sceneFrom } from '../engine/patch.ts';
import type { Art, Scene } from '../engine/scene.ts';
import type { FrameEntry, SegmentEntry, StepEntry } from './format.ts';

export type SeenStep = Pick<StepEntry, 'command' | 'scene'>;

/** What was seen of a run, with none of its state. */
export interface Footage {
  segments: Pick<SegmentEntry, 'step' | 'art'>[];
  frames: Pick<FrameEntry, 'step' | 'scene'>[];
  steps: SeenStep[];
}

/** The scene at any step of some footage. It is all that watching takes, in a terminal or in a browser. */
export class Reel {
  readonly footage: Footage;

  constructor(footage: Footage) {
    this.footage = footage;
  }

  get first(): number {
    return this.footage.segments[0]?.step ?? 0;
  }

  get last(): number {
    return this.first + this.footage.steps.length;
  }

  step(number: number): SeenStep {
    return this.footage.steps[number - this.first - 1]!;
  }

  artAt(step: number): Art {
    return this.footage.segments.findLast((segment) => segment.step <= step)!.art;
  }

  /** What that many steps show. `shown` is a scene that may be moved forward instead of starting from a key frame. */
  sceneAt(step: number, shown?: { step: number; scene: Scene }): Scene {
    const frame = this.footage.frames.findLast((one) => one.step <= step)!;
    const from = shown && shown.step >= frame.step && shown.step <= step ? shown : undefined;
    const scene = from?.scene ?? sceneFrom(frame.scene);
    for (let number = (from ?? frame).step + 1; number <= step; number++) applyPatch(scene, this.step(number).scene);
    return scene;
  }
}
