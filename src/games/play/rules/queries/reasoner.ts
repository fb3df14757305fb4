import type { Shot, Smell, Sniff } from '../state.ts';
import { Ground } from './known-map.ts';
import { beside, flight, isTunnel, type Shape } from './maze.ts';

export type Verdict = 'safe' | 'doubtful' | 'deadly';

/** How a place was proven safe or deadly. `from` is where the smell was noticed or the arrow shot. */
export type Proof =
  | { by: 'no-smell' | 'faint' | 'only-source'; from: number; afterKill: boolean }
  | { by: 'accounted' | 'clash'; from: number; other: number }
  | { by: 'miss' | 'kill' | 'howl'; from: number }
  | { by: 'tunnel' | 'seen' };

/** Monsters never move and only die, so time is counted in kills: era 0 lasts until the first. */
interface Scent {
  at: number;
  smell: Smell;
  era: number;
  afterKill: boolean;
}

type DatedShot = Shot & { era: number };

const NEVER = 0x3fffffff;

function plainProof({ at, smell, afterKill }: Scent): Proof {
  return { by: smell === 'none' ? 'no-smell' : 'faint', from: at, afterKill };
}

/**
 * Works out which places are safe from the player's journal alone. It proves two kinds of fact, and never takes one
 * back: that a place has held no living monster since some era, and that it held one until some era.
 */
export class Reasoner {
  readonly ground: Ground;
  /** Unvisited places next to visited ones, that are proven safe. */
  readonly open = new Set<number>();
  /** The rest of the unvisited places next to visited ones. */
  readonly closed = new Set<number>();
  /** Places where a strong smell may have faded since a kill nearby. */
  readonly stale = new Set<number>();
  /** Places through which a wounded monster was last heard. */
  readonly howls = new Set<number>();
  private readonly clearSince: Int32Array;
  private readonly livedUntil: Int32Array;
  private readonly proofs = new Map<number, Proof>();
  /** The smells at each place that may still prove something. */
  private readonly scents: (Scent[] | undefined)[];
  private readonly strongSince = new Map<number, number>();
  /** Shots by the unvisited place where their known flight ends. */
  private readonly inFlight = new Map<number, DatedShot[]>();
  private readonly killedIn = new Map<number, number>();
  /** The eras that ended with a kill whose cave is not known. */
  private readonly untraced = new Set<number>();
  private readonly unread: number[] = [];
  private readonly isUnread: Uint8Array;
  private era = 0;
  private learnt = 0;

  constructor(shape: Shape) {
    this.ground = new Ground(shape);
    this.scents = Array<undefined>(shape.rows * shape.cols);
    this.isUnread = new Uint8Array(shape.rows * shape.cols);
    this.clearSince = new Int32Array(shape.rows * shape.cols).fill(NEVER);
    this.livedUntil = new Int32Array(shape.rows * shape.cols).fill(-1);
  }

  /** Reads the entries that are new. One at a time, so the result does not depend on how often this is called. */
  catchUp(journal: readonly (Sniff | Shot)[]): this {
    while (this.learnt < journal.length) {
      this.note(journal[this.learnt++]!);
      this.conclude();
    }
    return this;
  }

  /** Takes in what an entry says outright. */
  note(entry: Sniff | Shot): void {
    if (!('aim' in entry)) return this.sniff(entry);
    const shot = { ...entry, era: this.era };
    if (entry.result === 'kill') this.untraced.add(this.era++);
    this.trace(shot);
  }

  /** Draws everything that follows from what has been noted. */
  conclude(): void {
    for (let cell = this.unread.pop(); cell !== undefined; cell = this.unread.pop()) {
      this.isUnread[cell] = 0;
      const live = this.scents[cell]?.filter((scent) => this.read(scent));
      this.scents[cell] = live?.length ? live : undefined;
    }
    if (this.open.size > 0) return;
    for (const cell of this.stale) if (!this.isWorthSmelling(cell)) this.stale.delete(cell);
  }

  isSafe(cell: number): boolean {
    return this.clearSince[cell] !== NEVER;
  }

  verdict(cell: number): Verdict {
    return this.isSafe(cell) ? 'safe' : this.held(cell, this.era) ? 'deadly' : 'doubtful';
  }

  proof(cell: number): Proof | undefined {
    return this.verdict(cell) === 'doubtful' ? undefined : this.proofs.get(cell);
  }

  /** Whether smelling a stale place again could clear anything. */
  isWorthSmelling(cell: number): boolean {
    const { near, far } = this.ground.rangeOf(cell);
    const isIn = (verdict: Verdict) => (one: number) => this.verdict(one) === verdict;
    return !near.some(isIn('deadly')) && (near.some(isIn('doubtful')) || far.some(isIn('doubtful')));
  }

  hasStaleClue(): boolean {
    for (const cell of this.stale) if (this.isWorthSmelling(cell)) return true;
    return false;
  }

  /** Whether a monster here could have died between two eras. */
  private mayHaveDied(cell: number, from: number, until: number): boolean {
    const killed = this.killedIn.get(cell);
    if (killed !== undefined) return killed >= from && killed < until;
    for (const era of this.untraced) if (era >= from && era < until) return true;
    return false;
  }

  private mayHold(cell: number, era: number): boolean {
    const clear = this.clearSince[cell]!;
    return clear > era && (clear === NEVER || this.mayHaveDied(cell, era, clear));
  }

  private held(cell: number, era: number): boolean {
    const lived = this.livedUntil[cell]!;
    return lived >= era || (lived >= 0 && !this.mayHaveDied(cell, lived, era));
  }

  private readonly markUnread = (cell: number): void => {
    if (!this.scents[cell] || this.isUnread[cell]) return;
    this.isUnread[cell] = 1;
    this.unread.push(cell);
  };

  private reread(cell: number): void {
    this.ground.around(cell, this.markUnread);
  }

  private clear(cell: number, era: number, proof: Proof): void {
    if (this.clearSince[cell]! <= era) return;
    if (this.clearSince[cell] === NEVER && !this.ground.exits[cell]) this.proofs.set(cell, proof);
    this.clearSince[cell] = era;
    this.howls.delete(cell);
    if (this.closed.delete(cell)) this.open.add(cell);
    this.reread(cell);
  }

  private convict(cell: number, era: number, proof: Proof): void {
    if (this.held(cell, era)) return;
    if (this.clearSince[cell] === NEVER) this.proofs.set(cell, proof);
    this.livedUntil[cell] = era;
    this.retrace(cell);
    this.reread(cell);
  }

  private sniff({ at, exits, smell, monster }: Sniff): void {
    const { ground, era } = this;
    const isFirst = !ground.exits[at];
    if (isFirst) ground.visit(at, exits);
    this.open.delete(at);
    this.closed.delete(at);
    this.stale.delete(at);
    this.proofs.delete(at);
    if (smell === 'strong') this.strongSince.set(at, era);
    else this.strongSince.delete(at);
    const scent = { at, smell, era, afterKill: !isFirst };
    (this.scents[at] ??= []).push(scent);
    this.retrace(at);
    this.reread(at);

    const seen = { by: 'seen' } as const;
    if (monster !== 'none') this.convict(at, monster === 'dead' ? 0 : era, seen);
    if (monster === 'none' || monster === 'dead') this.clear(at, monster === 'dead' ? era : 0, seen);
    if (monster === 'wounded') this.howls.add(at);
    for (let direction = 0; direction < 4; direction++) {
      const next = beside(ground.shape, at, direction);
      if (next < 0 || ground.exits[next]) continue;
      if (ground.link(at, direction) >= 0) {
        if (smell !== 'strong') this.clear(next, era, plainProof(scent));
        (this.isSafe(next) ? this.open : this.closed).add(next);
      }
      // A place whose four sides have all been seen may turn out to be a tunnel, where no monster lives.
      if (isTunnel(ground.inferredExits(next))) this.clear(next, 0, { by: 'tunnel' });
    }
  }

  private retrace(cell: number): void {
    const shots = this.inFlight.get(cell);
    if (!shots) return;
    this.inFlight.delete(cell);
    for (const shot of shots) this.trace(shot);
  }

  private trace(shot: DatedShot): void {
    const { at: from, aim, distance, result, era } = shot;
    const { shape, exits } = this.ground;
    const { path, end, left } = flight(shape, (cell) => exits[cell] ?? 0, from, aim, distance);
    const last = path.at(-1)!;
    // Only a cave can hold a monster, so an arrow with one cave to go stops at a place that has held one.
    const isLanding = end === 'landed' || (end === 'unknown' && left === 1 && this.livedUntil[last]! >= 0);
    if (end === 'unknown' && !isLanding) this.inFlight.set(last, [...(this.inFlight.get(last) ?? []), shot]);
    if (!isLanding && left !== 1) return;

    // Short of a known landing, the last place is either the cave that was hit or a tunnel, and both end up empty.
    if (result === 'wound' && this.clearSince[last] === NEVER) this.howls.add(last);
    if (result !== 'wound') this.clear(last, result === 'kill' ? era + 1 : era, { by: result, from });
    if (!isLanding || result === 'miss') return;
    if (result === 'kill') {
      this.untraced.delete(era);
      this.killedIn.set(last, era);
      this.ground.around(last, (cell) => void ((this.strongSince.get(cell) ?? NEVER) <= era && this.stale.add(cell)));
      this.reread(last);
    }
    this.convict(last, era, { by: 'howl', from });
  }

  /** Draws what follows from one smell. Returns false once it has nothing more to tell. */
  private read(scent: Scent): boolean {
    const { at: from, smell, era, afterKill } = scent;
    const { near, far, hidden } = this.ground.rangeOf(from);
    const suspects = (cells: number[]): number[] => cells.filter((cell) => this.mayHold(cell, era));
    if (smell !== 'strong') {
      const proof = plainProof(scent);
      for (const cell of near) this.clear(cell, era, proof);
      if (smell === 'none') for (const cell of far) this.clear(cell, era, proof);
    }
    const source = smell === 'faint' ? far.find((cell) => this.held(cell, era)) : undefined;
    if (source !== undefined) {
      for (const cell of far) if (cell !== source) this.clear(cell, era, { by: 'accounted', from, other: source });
    }
    const isMapped = near.every((cell) => this.ground.exits[cell]);
    if (smell === 'none' || source !== undefined) return !isMapped;
    if (smell === 'strong' && near.some((cell) => this.held(cell, era))) return false;

    const close = suspects(near);
    const distant = suspects([...far, ...hidden]);
    const needed = smell === 'faint' ? 1 : 2;
    const only =
      close.length === 0 && distant.length === needed
        ? distant
        : close.length === 1 && distant.length < needed
          ? close
          : [];
    for (const cell of only) this.convict(cell, era, { by: 'only-source', from, afterKill });

    const others = new Set<Scent>();
    for (const cell of [...close, ...distant]) {
      if (this.clearSince[cell] === NEVER)
        this.ground.around(cell, (one) => this.scents[one]?.forEach((other) => others.add(other)));
    }
    for (const other of others) {
      if (other === scent || other.smell === 'none') continue;
      this.weigh(scent, other);
      this.weigh(other, scent);
    }
    return others.size > 0 || !isMapped;
  }

  /** A faint smell has just one source. A place is safe if its being that source would leave another smell with none. */
  private weigh(faint: Scent, other: Scent): void {
    if (faint.smell !== 'faint' || other.era < faint.era) return;
    const { far } = this.ground.rangeOf(faint.at);
    const range = this.ground.rangeOf(other.at);
    for (const cell of far) {
      if (this.clearSince[cell] !== NEVER) continue;
      const isLeft = (one: number): boolean => (one === cell || !far.includes(one)) && this.mayHold(one, other.era);
      const distant = range.far.filter(isLeft).length + range.hidden.filter(isLeft).length;
      const isExplained = other.smell === 'faint' ? distant >= 1 : distant >= 2 || range.near.some(isLeft);
      if (!isExplained) this.clear(cell, faint.era, { by: 'clash', from: faint.at, other: other.at });
    }
  }
}
