import { MOST_MARKS, type BlockIndex, type Entry, type Header, type SegmentEntry, type Summary } from './format.ts';

/** A segment is begun only by a version with other rules or other pictures. */
const MOST_SEGMENTS = 1000;

/** How much of a file is in blocks, in bytes. */
export interface Packing {
  stored: number;
  inflated: number;
}

/** What the good part of a run file amounts to, without its steps. It knows the order that entries must come in. */
export class Outline {
  readonly path: string;
  readonly header: Header;
  readonly segments: SegmentEntry[] = [];
  readonly marks: Set<string>;
  readonly packing: Packing = { stored: 0, inflated: 0 };
  /** The number of its last step, and the score there. */
  last = 0;
  score = 0;
  data?: unknown;
  /** Present when no step follows it. */
  summary?: Summary;
  /** What is wrong with the file after its last good step. */
  damage?: string;
  /** What must come before the next step can. */
  private awaited?: 'segment' | 'state' | 'frame' = 'segment';

  constructor(path: string, header: Header) {
    this.path = path;
    this.header = header;
    this.marks = new Set(header.marks);
  }

  /** The step it starts from: 0, unless it continues a run that outgrew its file. */
  get first(): number {
    return this.segments[0]?.step ?? 0;
  }

  /** Takes the next entry, or returns false when it does not belong here. */
  add(entry: Entry): boolean {
    switch (entry.t) {
      case 'step':
        return this.addSteps({ first: entry.n, last: entry.n, score: entry.score });
      case 'segment':
        return this.addSegment(entry);
      case 'state':
        if (this.awaited === 'segment' || entry.step !== this.last) return false;
        if (this.awaited === 'state') this.awaited = 'frame';
        return true;
      case 'frame':
        if (this.awaited === 'segment' || this.awaited === 'state' || entry.step !== this.last) return false;
        this.awaited = undefined;
        return true;
      case 'summary':
        if (this.awaited || entry.steps !== this.last || !this.addMarks(entry.marks)) return false;
        this.summary = entry;
        return true;
      case 'mark':
        return this.addMarks([entry.mark]);
      case 'data':
        this.data = entry.data;
        return true;
    }
  }

  /** Takes steps on their word, as a block that is not opened gives them. */
  addSteps({ first, last, score }: { first: number } & Pick<BlockIndex, 'last' | 'score'>): boolean {
    if (this.awaited || first !== this.last + 1 || last < this.last) return false;
    if (last === this.last) return true;
    this.last = last;
    this.score = score;
    this.summary = undefined;
    return true;
  }

  /** Drops a last segment that was cut off before its key frame, and says whether there was one. */
  dropUnopenedSegment(): boolean {
    if (this.awaited !== 'state' && this.awaited !== 'frame') return false;
    this.segments.pop();
    return true;
  }

  private addSegment(segment: SegmentEntry): boolean {
    const follows = !this.awaited && segment.step === this.last;
    if (this.awaited !== 'segment' && !follows) return false;
    if (this.segments.length === MOST_SEGMENTS) return false;
    this.segments.push(segment);
    this.last = segment.step;
    this.awaited = 'state';
    return true;
  }

  private addMarks(marks: readonly string[]): boolean {
    const fresh = marks.filter((mark) => !this.marks.has(mark));
    if (fresh.length > 0 && this.marks.size + fresh.length > MOST_MARKS) return false;
    for (const mark of fresh) this.marks.add(mark);
    return true;
  }
}
