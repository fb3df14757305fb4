import { keyFrame, same } from '../engine/patch.ts';
import type { Run, Step } from '../engine/run.ts';
import { linesFrom } from '../files/read.ts';
import { replaceFile } from '../files/write.ts';
import { nextCheck } from './check.ts';
import { SIZE_LIMIT, type Header, type Summary } from './format.ts';
import type { Packing } from './outline.ts';
import { Packer } from './pack.ts';
import { readOutline } from './read.ts';
import { seal, unseal, unsealJson } from './seal.ts';
import type { Spool } from './spool.ts';

/** A snapshot or key frame is due when the steps since the last one outweigh it this many times over. */
const STATE_WEIGHT = 12;
const FRAME_WEIGHT = 6;
/** Nor is one due within so many bytes, which are a minute or two of play: a clock makes steps faster than a player does. */
const LEAST_GAP = { turns: 64 * 1024, realTime: 384 * 1024 };
/** More unpacked bytes than this make saving or resuming slow enough to notice. */
const MOST_UNPACKED = 1024 * 1024;
const NEWLINE = Buffer.from('\n');

function fileOf(header: Header, lines: readonly Buffer[], summary?: Summary): Buffer {
  const body = lines.flatMap((line) => [line, NEWLINE]);
  return Buffer.concat([Buffer.from(seal(header)), ...body, Buffer.from(summary ? seal(summary) : '')]);
}

/** What a recorder goes on from: the check of the last step, and how much of what came before it is in blocks. */
export interface Past {
  check: string;
  packing?: Packing;
}

/** Writes one run to its file, each step before its frame is drawn. */
export class Recorder implements Past {
  readonly header: Header;
  readonly spool: Spool;
  readonly packing: Packing;
  check: string;
  private readonly run: Run;
  private readonly packer: Packer;
  private readonly leastGap: number;
  private packsInPlay = true;
  private untilState: number;
  private untilFrame: number;
  private stateAt: number;
  private frameAt: number;

  constructor(run: Run, header: Header, spool: Spool, { check, packing = { stored: 0, inflated: 0 } }: Past) {
    this.run = run;
    this.header = header;
    this.spool = spool;
    this.check = check;
    this.packing = packing;
    this.packer = new Packer(spool);
    this.leastGap = this.untilState = this.untilFrame = header.realTime ? LEAST_GAP.realTime : LEAST_GAP.turns;
    this.stateAt = this.frameAt = run.step;
  }

  /** Its size with every block inflated. */
  get weight(): number {
    return this.spool.size - this.packing.stored + this.packing.inflated;
  }

  /** Starts a new file, with the sealed lines that it inherits. They have no line ends. */
  writeHeader(history: readonly Buffer[]): void {
    this.spool.append(fileOf(this.header, history));
  }

  writeSegment(): void {
    const { game, step } = this.run;
    const opening = seal({ t: 'segment', step, revision: game.revision, art: game.scenery.art() });
    this.spool.append(opening + this.stateLine() + this.frameLine());
  }

  writeStep({ number, command, events, patch: scene }: Step): void {
    const { run } = this;
    this.check = nextCheck(this.header.format, this.check, { command, events, dice: run.state.dice, scene });
    let text = seal({ t: 'step', n: number, score: run.score, command, check: this.check, scene });
    this.untilState -= text.length;
    this.untilFrame -= text.length;
    if (run.outcome === 'playing') {
      if (this.untilState <= 0) text += this.stateLine();
      if (this.untilFrame <= 0) text += this.frameLine();
    }
    this.spool.append(text);
    const backlog = this.spool.size - Math.max(this.packer.taken, this.packing.stored);
    if (this.packsInPlay && backlog > MOST_UNPACKED) this.packSome();
  }

  writeMark(mark: string): void {
    this.spool.append(seal({ t: 'mark', mark }));
  }

  /** The lines written so far, without the header and summaries. Undefined when the file no longer holds them. */
  history(): Buffer[] | undefined {
    try {
      const { spool } = this;
      const [first, ...lines] = linesFrom((from, length) => spool.read(from, length), 0, spool.size);
      if (!same(unseal(first!.bytes.toString().replace(/^\ufeff/, '')), this.header)) return undefined;
      const history: Buffer[] = [];
      for (const { bytes } of lines) {
        const line = bytes.toString();
        if (line.trim() === '') continue;
        const json = unsealJson(line);
        if (json === undefined) return undefined;
        if (!json.startsWith('{"t":"summary"')) history.push(bytes);
      }
      return history;
    } catch {
      return undefined;
    }
  }

  /** The run so far as one packed file under another header. */
  copy(header: Header, summary: Summary): Buffer {
    this.writeBookmark();
    return fileOf({ ...header, packed: true }, this.packer.finish(), summary);
  }

  /** Returns what kept the run from the disk, if anything. */
  close(summary: Summary): unknown {
    const isOver = summary.outcome !== 'playing';
    if (!isOver && !summary.next) this.writeBookmark();
    this.spool.append(seal(summary));
    try {
      if (!isOver && this.spool.size - this.packing.stored <= MOST_UNPACKED) return this.spool.trouble;
      // The packed file also holds whatever could not be appended. Only one that will never grow says that it is packed.
      this.repack(isOver ? { ...this.header, packed: true } : this.header, summary);
      return undefined;
    } catch {
      // Unpacked, the file is just as good.
      return this.spool.trouble;
    } finally {
      this.spool.close();
    }
  }

  private packSome(): void {
    try {
      this.packer.advance();
    } catch {
      // A save will try again, and say what is wrong.
      this.packsInPlay = false;
    }
  }

  private repack(header: Header, summary: Summary): void {
    const content = fileOf(header, this.packer.finish(), summary);
    // Windows cannot rename over a file that is open.
    this.spool.close();
    replaceFile(this.spool.path, content, (draft) => {
      if (readOutline(draft).damage) throw new Error('the packed run does not read back');
    });
  }

  /** A snapshot and a key frame of this very step, so that going on from it has nothing to catch up with. */
  private writeBookmark(): void {
    const { step } = this.run;
    const text = (this.stateAt === step ? '' : this.stateLine()) + (this.frameAt === step ? '' : this.frameLine());
    if (text) this.spool.append(text);
  }

  private stateLine(): string {
    const { step, state, memory } = this.run;
    const line = seal({ t: 'state', step, check: this.check, state, memory });
    this.stateAt = step;
    this.untilState = Math.max(this.leastGap, line.length * STATE_WEIGHT);
    // A well explored 500x500 dungeon takes tens of megabytes. Without a snapshot, resuming applies more commands.
    return this.weight + line.length < SIZE_LIMIT * 0.9 ? line : '';
  }

  private frameLine(): string {
    const { step, scene } = this.run;
    const line = seal({ t: 'frame', step, scene: keyFrame(scene) });
    this.frameAt = step;
    this.untilFrame = Math.max(this.leastGap, line.length * FRAME_WEIGHT);
    return line;
  }
}
