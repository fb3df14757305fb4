// Generation plays the reasoner to check that a dungeon is fair. So what it proves, and in which order, decides what a
// seed gives, and any change to that needs a new revision.
import { KnownMap } from '../../../../caves/known-map.ts';
import { NOWHERE, WAY_COUNT, isTunnel, type Cell, type Shape } from '../../../../caves/maze.ts';
import type { Monster, Shot, Sniff } from '../view.ts';
import { Facts, type Era, type Proof, type Safety } from './facts.ts';
import { ShotClues } from './shot-clues.ts';
import { SmellClues, plainProof, type SmellClue } from './smell-clues.ts';

/**
 * Works out which places are safe from the player's journal alone. Each entry is a clue. Clues prove facts
 * (smell-clues.ts and shot-clues.ts), and each new fact (facts.ts) sends the clues near it to be read again, until
 * nothing more follows. This class joins the three, and keeps the lists that a player chooses a next step from.
 */
export class Reasoner {
  readonly map: KnownMap;
  /** The frontier is the unvisited places next to visited ones. These are proven safe. */
  readonly safeFrontier = new Set<Cell>();
  readonly unsafeFrontier = new Set<Cell>();
  /** Places where a strong smell may have faded since a kill nearby. */
  readonly staleSmells = new Set<Cell>();
  private readonly facts: Facts;
  private readonly smells: SmellClues;
  private readonly shots: ShotClues;
  /** The places whose last smell was strong, and when that was. */
  private readonly strongIn = new Map<Cell, Era>();
  private entriesRead = 0;

  constructor(shape: Shape) {
    this.map = new KnownMap(shape);
    this.facts = new Facts(this.map, {
      provedEmpty: (cell) => this.onEmpty(cell),
      provedOccupied: (cell) => this.reconsider(cell),
    });
    this.smells = new SmellClues(this.map, this.facts);
    this.shots = new ShotClues(this.map, this.facts, (cell, era) => this.onKillPlaced(cell, era));
  }

  /** Places in or through which a wounded monster was last heard. */
  get howls(): ReadonlySet<Cell> {
    return this.shots.howls;
  }

  /** Reads the entries that are new. One at a time, so the result does not depend on how often this is called. */
  catchUp(journal: readonly (Sniff | Shot)[]): this {
    for (; this.entriesRead < journal.length; this.entriesRead++) {
      this.note(journal[this.entriesRead]!);
      this.conclude();
    }
    return this;
  }

  /** Takes in what an entry says outright. */
  note(entry: Sniff | Shot): void {
    if ('aim' in entry) this.shots.add(entry);
    else this.noteSniff(entry);
  }

  /** Draws everything that follows from what has been noted. */
  conclude(): void {
    this.smells.conclude();
    // Nobody goes back to smell again while there is safe ground, so until then the list need not be weeded.
    if (this.safeFrontier.size > 0) return;
    for (const cell of this.staleSmells) if (!this.isWorthSmelling(cell)) this.staleSmells.delete(cell);
  }

  isSafe(cell: Cell): boolean {
    return this.facts.isSafe(cell);
  }

  safetyOf(cell: Cell): Safety {
    return this.facts.safetyOf(cell);
  }

  proofOf(cell: Cell): Proof | undefined {
    return this.facts.proofOf(cell);
  }

  lastProofOf(cell: Cell): Proof | undefined {
    return this.facts.lastProofOf(cell);
  }

  lastOccupied(cell: Cell): Era | undefined {
    return this.facts.lastOccupied(cell);
  }

  /** Whether smelling a stale place again could clear anything. */
  isWorthSmelling(cell: Cell): boolean {
    const { near, far } = this.map.smellRange(cell);
    const isSureToBeStrong = near.some((one) => this.safetyOf(one) === 'deadly');
    if (isSureToBeStrong) return false;
    const isDoubtful = (one: Cell): boolean => this.safetyOf(one) === 'doubtful';
    return near.some(isDoubtful) || far.some(isDoubtful);
  }

  hasSmellWorthChecking(): boolean {
    for (const cell of this.staleSmells) if (this.isWorthSmelling(cell)) return true;
    return false;
  }

  private noteSniff({ at, exits, smell, monster }: Sniff): void {
    const { era } = this.facts;
    const isRevisit = this.map.isVisited(at);
    if (!isRevisit) this.map.visit(at, exits);
    this.safeFrontier.delete(at);
    this.unsafeFrontier.delete(at);
    this.staleSmells.delete(at);
    this.facts.forgetProof(at);
    if (smell === 'strong') this.strongIn.set(at, era);
    else this.strongIn.delete(at);

    const clue = { at, smell, era, afterKill: isRevisit };
    this.smells.add(clue);
    this.reconsider(at);
    this.noteOccupant(at, monster);
    this.noteNeighbours(clue);
  }

  private noteOccupant(cell: Cell, monster: Monster): void {
    const { facts } = this;
    const seen: Proof = { by: 'seen' };
    if (monster === 'none') {
      // With no carcass either, it has been empty all along.
      facts.proveEmpty(cell, 0, seen);
    } else if (monster === 'dead') {
      facts.proveOccupied(cell, 0, seen);
      facts.proveEmpty(cell, facts.era, seen);
    } else {
      facts.proveOccupied(cell, facts.era, seen);
      if (monster === 'wounded') this.shots.howls.add(cell);
    }
  }

  private noteNeighbours(clue: SmellClue): void {
    const { map, facts } = this;
    for (let way = 0; way < WAY_COUNT; way++) {
      const next = map.unvisitedBeside(clue.at, way);
      if (next === NOWHERE) continue;
      if (map.through(clue.at, way) !== NOWHERE) {
        if (clue.smell !== 'strong') facts.proveEmpty(next, clue.era, plainProof(clue));
        const frontier = facts.isSafe(next) ? this.safeFrontier : this.unsafeFrontier;
        frontier.add(next);
      }
      // A place whose four sides have all been seen may turn out to be a tunnel, where no monster lives.
      if (isTunnel(map.inferredExits(next))) facts.proveEmpty(next, 0, { by: 'tunnel' });
    }
  }

  /** Goes back to every clue that touches a place. */
  private reconsider(cell: Cell): void {
    this.shots.resumeAt(cell);
    this.smells.reconsiderAround(cell);
  }

  private onEmpty(cell: Cell): void {
    this.shots.howls.delete(cell);
    const wasOnFrontier = this.unsafeFrontier.delete(cell);
    if (wasOnFrontier) this.safeFrontier.add(cell);
    this.smells.reconsiderAround(cell);
  }

  private onKillPlaced(cave: Cell, killedIn: Era): void {
    this.map.forEachWithinTwo(cave, (cell) => {
      const smeltIn = this.strongIn.get(cell);
      if (smeltIn !== undefined && smeltIn <= killedIn) this.staleSmells.add(cell);
    });
    this.smells.reconsiderAround(cave);
  }
}
