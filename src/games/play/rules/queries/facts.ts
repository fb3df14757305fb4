import type { KnownMap } from '../../../../caves/known-map.ts';
import { cellCount, type Cell } from '../../../../caves/maze.ts';

/** Monsters never move and only die, so time is counted in kills. Era 0 lasts until the first. */
export type Era = number;

export type Safety = 'safe' | 'doubtful' | 'deadly';

/** How a place was proven safe or deadly. `from` is where the smell was noticed or the arrow shot. */
export type Proof =
  | { by: 'no-smell' | 'faint' | 'only-source'; from: Cell; afterKill: boolean }
  | { by: 'accounted' | 'clash'; from: Cell; other: Cell }
  | { by: 'miss' | 'kill' | 'howl'; from: Cell }
  | { by: 'tunnel' | 'seen' };

/** Told of each fact that is news, since it may make an old clue say more. */
export interface FactListener {
  provedEmpty(cell: Cell): void;
  provedOccupied(cell: Cell): void;
}

const AFTER_ALL_ERAS = 0x3fffffff;
const BEFORE_ALL_ERAS = -1;

/**
 * What has been proven of where monsters are. Marking places safe or deadly would not do: a smell from before a kill
 * may have come from a cave that is safe now. So facts are dated, and are of two kinds: that a place has held no
 * living monster since some era, and that it held one until some era. Neither is ever taken back.
 */
export class Facts {
  /** The present one. */
  era: Era = 0;
  private readonly map: KnownMap;
  private readonly listener: FactListener;
  private readonly emptySince: Int32Array;
  private readonly occupiedUntil: Int32Array;
  private readonly proofs = new Map<Cell, Proof>();
  private readonly killedIn = new Map<Cell, Era>();
  /** The eras that ended with a kill whose cave is not known. */
  private readonly unplacedKills = new Set<Era>();

  constructor(map: KnownMap, listener: FactListener) {
    this.map = map;
    this.listener = listener;
    this.emptySince = new Int32Array(cellCount(map.shape)).fill(AFTER_ALL_ERAS);
    this.occupiedUntil = new Int32Array(cellCount(map.shape)).fill(BEFORE_ALL_ERAS);
  }

  isSafe(cell: Cell): boolean {
    return this.emptySince[cell] !== AFTER_ALL_ERAS;
  }

  safetyOf(cell: Cell): Safety {
    if (this.isSafe(cell)) return 'safe';
    return this.wasOccupied(cell, this.era) ? 'deadly' : 'doubtful';
  }

  proofOf(cell: Cell): Proof | undefined {
    return this.safetyOf(cell) === 'doubtful' ? undefined : this.proofs.get(cell);
  }

  /** The proof of what was last known, even if a kill has since put that in doubt. */
  lastProofOf(cell: Cell): Proof | undefined {
    return this.proofs.get(cell);
  }

  /** The latest era in which a monster is proven to have been alive here. */
  lastOccupied(cell: Cell): Era | undefined {
    return this.wasEverOccupied(cell) ? this.occupiedUntil[cell] : undefined;
  }

  wasEverOccupied(cell: Cell): boolean {
    return this.occupiedUntil[cell] !== BEFORE_ALL_ERAS;
  }

  /** Whether a monster is proven to have been alive here in that era. */
  wasOccupied(cell: Cell, era: Era): boolean {
    const until = this.occupiedUntil[cell]!;
    if (until === BEFORE_ALL_ERAS) return false;
    return until >= era || !this.mayHaveDied(cell, until, era);
  }

  /** Whether a monster could have been alive here in that era. */
  mayHaveBeenOccupied(cell: Cell, era: Era): boolean {
    const since = this.emptySince[cell]!;
    if (since === AFTER_ALL_ERAS) return true;
    return since > era && this.mayHaveDied(cell, era, since);
  }

  proveEmpty(cell: Cell, since: Era, proof: Proof): void {
    if (this.emptySince[cell]! <= since) return;
    // A hint gives the first proof, and needs none for where the player has been.
    if (!this.isSafe(cell) && !this.map.isVisited(cell)) this.proofs.set(cell, proof);
    this.emptySince[cell] = since;
    this.listener.provedEmpty(cell);
  }

  proveOccupied(cell: Cell, until: Era, proof: Proof): void {
    if (this.wasOccupied(cell, until)) return;
    if (!this.isSafe(cell)) this.proofs.set(cell, proof);
    this.occupiedUntil[cell] = until;
    this.listener.provedOccupied(cell);
  }

  forgetProof(cell: Cell): void {
    this.proofs.delete(cell);
  }

  /** A kill ends the era, even before it is known whose death it was. */
  noteKill(): void {
    this.unplacedKills.add(this.era);
    this.era++;
  }

  placeKill(cell: Cell, era: Era): void {
    this.unplacedKills.delete(era);
    this.killedIn.set(cell, era);
  }

  /** Whether a monster here could have been alive in one era and dead in a later one. */
  private mayHaveDied(cell: Cell, aliveIn: Era, deadIn: Era): boolean {
    const killed = this.killedIn.get(cell);
    if (killed !== undefined) return killed >= aliveIn && killed < deadIn;
    for (const era of this.unplacedKills) if (era >= aliveIn && era < deadIn) return true;
    return false;
  }
}
