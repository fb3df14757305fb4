import type { Readable } from 'node:stream';
import type { Input } from './input.ts';
import { KeyReader } from './keys.ts';

/** So many inputs are handed on before signals get a turn. */
const AT_ONCE = 32;
/** More than this could take a noticeable time to play. */
const FLOOD = 256;
/** With more than this waiting, the rest is left unread for now. */
const MOST_WAITING = 100_000;

const isInterrupt = (input: Input): boolean => input.type === 'key' && input.name === 'ctrl+c';

/** Reads a terminal, and hands its inputs on a few at a time, so that no flood of keys keeps a game from stopping. */
export class Keyboard {
  private readonly source: Readable;
  private readonly deliver: (inputs: Input[]) => void;
  private waiting: Input[] = [];
  private patience?: NodeJS.Timeout;
  private nextTurn?: NodeJS.Immediate;

  constructor(source: Readable, marksPastes: boolean, deliver: (inputs: Input[]) => void) {
    this.source = source;
    this.deliver = deliver;
    const reader = new KeyReader(marksPastes);
    source.on('data', (chunk: Buffer) => {
      clearTimeout(this.patience);
      const inputs = reader.read(chunk, Number(process.hrtime.bigint()) / 1e6);
      if (reader.patience) this.patience = setTimeout(() => this.take(reader.giveUp()), reader.patience);
      this.take(inputs);
    });
  }

  stop(): void {
    clearTimeout(this.patience);
    clearImmediate(this.nextTurn);
    this.waiting = [];
  }

  private take(inputs: Input[]): void {
    this.waiting = this.waiting.concat(inputs);
    // Ctrl-C does not wait behind a flood.
    if (this.waiting.length > FLOOD && inputs.some(isInterrupt)) this.waiting = inputs.filter(isInterrupt);
    if (this.waiting.length > MOST_WAITING) this.source.pause();
    if (!this.nextTurn) this.handOn();
  }

  private handOn(): void {
    const inputs = this.waiting.splice(0, AT_ONCE);
    this.nextTurn = this.waiting.length > 0 ? setImmediate(() => this.handOn()) : undefined;
    if (this.waiting.length <= MOST_WAITING) this.source.resume();
    if (inputs.length > 0) this.deliver(inputs);
  }
}
