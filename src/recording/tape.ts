import { applyPatch, sceneFrom } from '../engine/patch.ts';
import type { Art, Scene, ScenePatch } from '../engine/scene.ts';
import {
  MOST_MARKS,
  type Entry,
  type Header,
  type SegmentEntry,
  type StateEntry,
  type StepEntry,
  type Summary,
} from './format.ts';

/** A segment is begun only by a new revision of the rules. */
const MOST_SEGMENTS = 1000;

export interface Segment extends SegmentEntry {
  states: StateEntry[];
  frames: { step: number; scene: ScenePatch }[];
}

/** The good part of a run file, in memory. */
export class Tape {
  readonly path: string;
  readonly header: Header;
  readonly entries: Entry[] = [];
  readonly segments: Segment[] = [];
  readonly marks: Set<string>;
  data?: unknown;
  /** Present when no step follows it. */
  summary?: Summary;
  /** What is wrong with the file after its last good step. */
  damage?: string;
  private readonly steps: StepEntry[] = [];

  constructor(path: string, header: Header) {
    this.path = path;
    this.header = header;
    this.marks = new Set(header.marks);
  }

  /** The step it starts from: 0, unless it continues a run that outgrew its file. */
  get first(): number {
    return this.segments[0]?.step ?? 0;
  }

  get last(): number {
    return this.first + this.steps.length;
  }

  step(number: number): StepEntry {
    return this.steps[number - this.first - 1]!;
  }

  /** Takes the next entry, or returns false when it does not belong here. */
  add(entry: Entry): boolean {
    const segment = this.segments.at(-1);
    switch (entry.t) {
      case 'step':
        if (!segment?.frames.length || entry.n !== this.last + 1) return false;
        this.steps.push(entry);
        this.summary = undefined;
        break;
      case 'segment':
        if (segment && (entry.step !== this.last || segment.frames.length === 0)) return false;
        if (this.segments.length === MOST_SEGMENTS) return false;
        this.segments.push({ ...entry, states: [], frames: [] });
        break;
      case 'state':
        if (!segment || entry.step !== this.last) return false;
        segment.states.push(entry);
        break;
      case 'frame':
        if (!segment?.states.length || entry.step !== this.last) return false;
        segment.frames.push(entry);
        break;
      case 'summary':
        if (!segment?.frames.length || entry.steps !== this.last) return false;
        if (!this.addMarks(entry.marks)) return false;
        this.summary = entry;
        break;
      case 'mark':
        if (!this.addMarks([entry.mark])) return false;
        break;
      case 'data':
        this.data = entry.data;
    }
    this.entries.push(entry);
    return true;
  }

  /** Drops a last segment that was cut off before its key frame, and says whether there was one. */
  dropUnopenedSegment(): boolean {
    if (this.segments.at(-1)?.frames.length !== 0) return false;
    this.segments.pop();
    this.entries.length = this.entries.findLastIndex((entry) => entry.t === 'segment');
    return true;
  }

  segmentAt(step: number): Segment {
    return this.segments.findLast((segment) => segment.step <= step)!;
  }

  artAt(step: number): Art {
    return this.segmentAt(step).art;
  }

  /** What that many steps show. `shown` is a scene that may be moved forward instead of starting from a key frame. */
  sceneAt(step: number, shown?: { step: number; scene: Scene }): Scene {
    const frame = this.segmentAt(step).frames.findLast((one) => one.step <= step)!;
    const from = shown && shown.step >= frame.step && shown.step <= step ? shown : undefined;
    const scene = from?.scene ?? sceneFrom(frame.scene);
    for (let number = (from ?? frame).step + 1; number <= step; number++) applyPatch(scene, this.step(number).scene);
    return scene;
  }

  /** The entries of the run up to a step, for a copy that goes on from there. */
  upTo(step: number): Entry[] {
    const end = this.entries.findIndex((entry) => entry.t === 'step' && entry.n > step);
    return this.entries.slice(0, end < 0 ? undefined : end).filter((entry) => entry.t !== 'summary');
  }

  private addMarks(marks: readonly string[]): boolean {
    const fresh = marks.filter((mark) => !this.marks.has(mark));
    if (fresh.length > 0 && this.marks.size + fresh.length > MOST_MARKS) return false;
    for (const mark of fresh) this.marks.add(mark);
    return true;
  }
}
