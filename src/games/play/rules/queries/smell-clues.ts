import type { KnownMap, SmellRange } from '../../../../caves/known-map.ts';
import { cellCount, type Cell } from '../../../../caves/maze.ts';
import type { Smell } from '../../../../caves/smell.ts';
import type { Era, Facts, Proof } from './facts.ts';

export interface SmellClue {
  at: Cell;
  smell: Smell;
  era: Era;
  /** The place had been smelt before. */
  afterKill: boolean;
}

/** The proof that what lies next to a smell that is not strong is safe. */
export function plainProof({ at, smell, afterKill }: SmellClue): Proof {
  return { by: smell === 'none' ? 'no-smell' : 'faint', from: at, afterKill };
}

/** How many monsters two steps away it takes to cause a smell, with none nearer. */
const DISTANT_SOURCES: Readonly<Record<Smell, number>> = { none: 0, faint: 1, strong: 2 };

/**
 * Draws facts from smells. Trying every placing of the monsters would prove more, but takes time that doubles with
 * each doubt, and gives no reason that a hint could tell. So each rule reads one smell or two, and names its proof. A
 * smell is read again whenever something is learnt within its range, and dropped once it can tell no more, so that a
 * step costs the same on any size of map.
 */
export class SmellClues {
  private readonly map: KnownMap;
  private readonly facts: Facts;
  /** By cell: the smells there that may still prove something. */
  private readonly clues: (SmellClue[] | undefined)[];
  private readonly toRead: Cell[] = [];
  private readonly isToRead: Uint8Array;

  constructor(map: KnownMap, facts: Facts) {
    this.map = map;
    this.facts = facts;
    this.clues = Array<undefined>(cellCount(map.shape));
    this.isToRead = new Uint8Array(cellCount(map.shape));
  }

  add(clue: SmellClue): void {
    this.clues[clue.at] ??= [];
    this.clues[clue.at]!.push(clue);
  }

  /** Queues the smells that could have come from a place. */
  reconsiderAround(cell: Cell): void {
    this.map.forEachWithinTwo(cell, this.queue);
  }

  /** Reads queued smells until none is left. What one proves may queue others. */
  conclude(): void {
    while (this.toRead.length > 0) {
      const cell = this.toRead.pop()!;
      this.isToRead[cell] = 0;
      const kept = this.clues[cell]?.filter((clue) => this.read(clue));
      this.clues[cell] = kept?.length ? kept : undefined;
    }
  }

  private readonly queue = (cell: Cell): void => {
    if (!this.clues[cell] || this.isToRead[cell]) return;
    this.isToRead[cell] = 1;
    this.toRead.push(cell);
  };

  /** Draws what follows from one smell, and says whether it may yet tell more. */
  private read(clue: SmellClue): boolean {
    const range = this.map.smellRange(clue.at);
    // Visiting a neighbour may show new places to be two steps away.
    const rangeMayGrow = range.near.some((cell) => !this.map.isVisited(cell));
    if (clue.smell === 'none') {
      this.clear(range.near, clue.era, plainProof(clue));
      this.clear(range.far, clue.era, plainProof(clue));
      return rangeMayGrow;
    }
    if (clue.smell === 'faint') {
      this.clear(range.near, clue.era, plainProof(clue));
      if (this.accountFor(clue, range)) return rangeMayGrow;
    }
    // A monster next door would drown the smell of any other.
    if (clue.smell === 'strong' && this.knownSource(clue, range.near) !== undefined) return false;

    const suspects = this.narrowDown(clue, range);
    const overlapping = this.cluesAbout(suspects);
    for (const other of overlapping) {
      if (other === clue || other.smell === 'none') continue;
      this.weigh(clue, other);
      this.weigh(other, clue);
    }
    return overlapping.size > 0 || rangeMayGrow;
  }

  private clear(cells: Cell[], since: Era, proof: Proof): void {
    for (let at = 0; at < cells.length; at++) this.facts.proveEmpty(cells[at]!, since, proof);
  }

  private knownSource({ era }: SmellClue, cells: Cell[]): Cell | undefined {
    return cells.find((cell) => this.facts.wasOccupied(cell, era));
  }

  /** A faint smell has exactly one source. Says whether that is found, and if so clears the rest of its range. */
  private accountFor(faint: SmellClue, { far }: SmellRange): boolean {
    const source = this.knownSource(faint, far);
    if (source === undefined) return false;
    const others = far.filter((cell) => cell !== source);
    this.clear(others, faint.era, { by: 'accounted', from: faint.at, other: source });
    return true;
  }

  /** Returns the places that could have caused a smell. If they could do so in only one way, they did. */
  private narrowDown({ at, smell, era, afterKill }: SmellClue, range: SmellRange): Cell[] {
    const isSuspect = (cell: Cell): boolean => this.facts.mayHaveBeenOccupied(cell, era);
    const close = range.near.filter(isSuspect);
    const distant = range.far.concat(range.hidden).filter(isSuspect);
    const needed = DISTANT_SOURCES[smell];

    let sources: Cell[] = [];
    if (close.length === 0 && distant.length === needed) sources = distant;
    if (close.length === 1 && distant.length < needed) sources = close;
    for (const cell of sources) this.facts.proveOccupied(cell, era, { by: 'only-source', from: at, afterKill });
    return close.concat(distant);
  }

  /** The smells in range of those places that are not proven safe. */
  private cluesAbout(suspects: Cell[]): Set<SmellClue> {
    const found = new Set<SmellClue>();
    const add = (clue: SmellClue): unknown => found.add(clue);
    const addAllAt = (cell: Cell): void => this.clues[cell]?.forEach(add);
    for (const cell of suspects) if (!this.facts.isSafe(cell)) this.map.forEachWithinTwo(cell, addAllAt);
    return found;
  }

  /**
   * Supposes each place in turn to be the one source of a faint smell, which empties the rest of that smell's range. If
   * nothing is then left that could cause the other smell, the place is safe.
   */
  private weigh(faint: SmellClue, other: SmellClue): void {
    // An earlier smell may have come from a monster that was dead by the time of the faint one.
    if (faint.smell !== 'faint' || other.era < faint.era) return;
    const candidates = this.map.smellRange(faint.at).far;
    for (const supposed of candidates) {
      if (this.facts.isSafe(supposed)) continue;
      const isEmptied = (cell: Cell): boolean => cell !== supposed && candidates.includes(cell);
      if (this.couldBeCaused(other, isEmptied)) continue;
      this.facts.proveEmpty(supposed, faint.era, { by: 'clash', from: faint.at, other: other.at });
    }
  }

  private couldBeCaused({ at, smell, era }: SmellClue, isEmptied: (cell: Cell) => boolean): boolean {
    const { near, far, hidden } = this.map.smellRange(at);
    const isSuspect = (cell: Cell): boolean => this.facts.mayHaveBeenOccupied(cell, era) && !isEmptied(cell);
    if (smell === 'strong' && near.some(isSuspect)) return true;
    return far.filter(isSuspect).length + hidden.filter(isSuspect).length >= DISTANT_SOURCES[smell];
  }
}
