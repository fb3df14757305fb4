import { keyFrame, same } from '../engine/patch.ts';
import type { Run, Step } from '../engine/run.ts';
import { replaceFile } from '../files/write.ts';
import { SIZE_LIMIT, seal, sealJson, unseal, type Entry, type Header, type Summary } from './format.ts';
import { bareEntries, packed } from './pack.ts';
import { survey } from './read.ts';
import type { Spool } from './spool.ts';

/** A snapshot or key frame is due when the steps since the last one outweigh it this many times over. */
const STATE_WEIGHT = 12;
const FRAME_WEIGHT = 6;
const LEAST_GAP = 64 * 1024;

/** Writes one run to its file, each step before its frame is drawn. */
export class Recorder {
  readonly header: Header;
  readonly spool: Spool;
  private readonly run: Run;
  private untilState = LEAST_GAP;
  private untilFrame = LEAST_GAP;
  private stateAt: number;

  constructor(run: Run, header: Header, spool: Spool) {
    this.run = run;
    this.header = header;
    this.spool = spool;
    this.stateAt = run.step;
  }

  /** Starts a new file, with the history that it inherits, as entries or as their JSON. */
  writeHeader(history: readonly (Entry | string)[]): void {
    const lines = history.map((entry) => (typeof entry === 'string' ? sealJson(entry) : seal(entry)));
    this.spool.append(seal(this.header) + lines.join(''));
  }

  writeSegment(): void {
    const { game, step } = this.run;
    const opening = seal({ t: 'segment', step, revision: game.revision, art: game.scenery.art() });
    this.spool.append(opening + this.stateLine() + this.frameLine());
  }

  writeStep({ number, command, check, patch }: Step): void {
    let text = seal({ t: 'step', n: number, score: this.run.score, command, check, scene: patch });
    this.untilState -= text.length;
    this.untilFrame -= text.length;
    if (this.run.outcome === 'playing') {
      if (this.untilState <= 0) text += this.stateLine();
      if (this.untilFrame <= 0) text += this.frameLine();
    }
    this.spool.append(text);
  }

  writeMark(mark: string): void {
    this.spool.append(seal({ t: 'mark', mark }));
  }

  /** The entries written so far, as JSON. Undefined when the file no longer holds them. */
  history(): string[] | undefined {
    try {
      const contents = this.spool.contents();
      const header = unseal(contents.toString('utf8', 0, contents.indexOf('\n')).replace(/^\ufeff/, ''));
      return same(header, this.header) ? [...bareEntries(contents)] : undefined;
    } catch {
      return undefined;
    }
  }

  /** The run so far as one packed file under another header. */
  copy(header: Header, summary: Summary): string {
    const snapshot = this.stateEntry();
    const entries = bareEntries(this.spool.contents());
    return packed(header, [...entries, snapshot], summary);
  }

  /** Returns what kept the run from the disk, if anything. */
  close(summary: Summary): unknown {
    const isOver = summary.outcome !== 'playing';
    const needsSnapshot = !isOver && !summary.next && this.stateAt !== this.run.step;
    this.spool.append((needsSnapshot ? this.stateLine() : '') + seal(summary));
    try {
      if (!isOver) return this.spool.trouble;
      // The packed file also holds whatever could not be appended.
      this.repack(summary);
      return undefined;
    } catch {
      // Unpacked, the file is just as good.
      return this.spool.trouble;
    } finally {
      this.spool.close();
    }
  }

  private repack(summary: Summary): void {
    const content = packed(this.header, bareEntries(this.spool.contents()), summary);
    // Windows cannot rename over a file that is open.
    this.spool.close();
    replaceFile(this.spool.path, content, (draft) => {
      if (survey(draft).damage) throw new Error('the packed run does not read back');
    });
  }

  private stateEntry(): Entry {
    const { step, check, state, memory } = this.run;
    return { t: 'state', step, check, state, memory };
  }

  private stateLine(): string {
    const line = seal(this.stateEntry());
    this.stateAt = this.run.step;
    this.untilState = Math.max(LEAST_GAP, line.length * STATE_WEIGHT);
    // A well explored 500x500 dungeon takes tens of megabytes. Without a snapshot, resuming applies more commands.
    return this.spool.size + line.length < SIZE_LIMIT * 0.9 ? line : '';
  }

  private frameLine(): string {
    const line = seal({ t: 'frame', step: this.run.step, scene: keyFrame(this.run.scene) });
    this.untilFrame = Math.max(LEAST_GAP, line.length * FRAME_WEIGHT);
    return line;
  }
}
