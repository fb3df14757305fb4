import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { errorCode } from '../files/errors.ts';
import { linesFrom } from '../files/read.ts';
import type { Block, BlockIndex } from './format.ts';
import { parse, seal, unsealJson } from './seal.ts';
import type { Spool } from './spool.ts';

const LARGEST_BLOCK = 128 * 1024;

/** Large blocks deflate well, but damage costs a whole block. So they start small and grow with the run. */
function blockBytes(firstStep: number): number {
  return Math.min(LARGEST_BLOCK, firstStep * 100);
}

/** Level 8 packs steps 4% tighter than zlib's usual 6, but takes five times as long over a large map's snapshot. */
function levelFor(bytes: number): number {
  return bytes > 2 * LARGEST_BLOCK ? 6 : 8;
}

/** Undefined when the block is damaged. */
export function inflateBlock(block: Block, room: number): string | 'too large' | undefined {
  try {
    return inflateRawSync(Buffer.from(block.z, 'base64'), { maxOutputLength: Math.max(1, room) }).toString();
  } catch (error) {
    return errorCode(error) === 'ERR_BUFFER_TOO_LARGE' ? 'too large' : undefined;
  }
}

/** Entries on their way into one block. */
class Batch {
  private first: number;
  readonly index: BlockIndex;
  private readonly entries: string[] = [];

  /** `last` and `score` are those of the step before it. */
  constructor({ last, score }: Pick<BlockIndex, 'last' | 'score'>) {
    this.first = last + 1;
    this.index = { last, score, bytes: 0, kinds: [] };
  }

  get isEmpty(): boolean {
    return this.entries.length === 0;
  }

  get isFull(): boolean {
    return this.index.bytes > blockBytes(this.first);
  }

  add(json: string): void {
    const { index } = this;
    const [, kind = '', step, score] = /^\{"t":"(\w+)"(?:,"(?:n|step)":(\d+))?(?:,"score":(-?\d+))?/.exec(json) ?? [];
    if (kind === 'summary') return;
    // A file that continues a run starts at that run's step.
    if (kind === 'segment' && index.last === 0) this.first = Number(step) + 1;
    if (step) index.last = Number(step);
    if (score) index.score = Number(score);
    if (kind !== 'step' && !index.kinds.includes(kind)) index.kinds.push(kind);
    index.bytes += Buffer.byteLength(json) + 1;
    this.entries.push(json);
  }

  line(): Buffer {
    const z = deflateRawSync(this.entries.join('\n'), { level: levelFor(this.index.bytes) }).toString('base64');
    return Buffer.from(seal({ t: 'block', first: this.first, index: this.index, z }).trimEnd());
  }
}

const INDEXED_BLOCK = /^\{"t":"block","first":\d+,"index":(\{[^}]*\})/;
const CHANGED = 'the run file was changed during play';

/**
 * Makes a packed copy of a run file's entries, a block at a time, while the file grows. A long run is packed bit by bit
 * as it is played, so that saving or leaving it has only the last stretch left to do.
 */
export class Packer {
  /** How many bytes of the file it has dealt with. */
  taken = 0;
  private readonly spool: Spool;
  private readonly blocks: Buffer[] = [];
  private batch = new Batch({ last: 0, score: 0 });

  constructor(spool: Spool) {
    this.spool = spool;
  }

  /** Takes lines until it has deflated another block, or reached the end. Throws when one is damaged. */
  advance(): void {
    const { spool } = this;
    const read = (from: number, length: number): Buffer => spool.read(from, length);
    for (const { bytes, isLast } of linesFrom(read, this.taken, spool.size, 2 * LARGEST_BLOCK)) {
      const { batch } = this;
      const isHeader = this.taken === 0;
      const isPlain = !isHeader && !this.passBlock(bytes);
      if (isPlain) this.take(bytes.toString());
      this.taken += bytes.length + (isLast ? 0 : 1);
      if (isPlain && this.batch !== batch) return;
    }
  }

  /** The lines of all the blocks, with no line ends, up to the file's end as it is now. Summaries are left out. */
  finish(): readonly Buffer[] {
    while (this.taken < this.spool.size) this.advance();
    this.closeBatch();
    return this.blocks;
  }

  /** A block with an index is kept as it is. Its checksum is left to whoever reads the copy back. */
  private passBlock(line: Buffer): boolean {
    const [, index] = INDEXED_BLOCK.exec(line.toString('latin1', 0, 300)) ?? [];
    if (!index) return false;
    this.closeBatch();
    this.blocks.push(line);
    this.batch = new Batch(JSON.parse(index));
    return true;
  }

  private take(line: string): void {
    if (line.trim() === '') return;
    const json = unsealJson(line);
    if (json === undefined) throw new Error(CHANGED);
    if (!json.startsWith('{"t":"block"')) return this.add(json);

    // The first release wrote blocks with no index.
    const text = inflateBlock(parse(json) as Block, 2 ** 30);
    if (text === undefined) throw new Error(CHANGED);
    for (const entry of text.split('\n')) this.add(entry);
  }

  private add(json: string): void {
    if (this.batch.isFull && json.startsWith('{"t":"step"')) this.closeBatch();
    this.batch.add(json);
  }

  private closeBatch(): void {
    if (this.batch.isEmpty) return;
    this.blocks.push(this.batch.line());
    this.batch = new Batch(this.batch.index);
  }
}
