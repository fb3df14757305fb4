import { flight } from '../../../../caves/flight.ts';
import { NOWHERE, WAY_COUNT, bend, beside, cellOfSide, exitCount, reverse } from '../../../../caves/maze.ts';
import { sideOf, wayOfSide, withExit, type Cell, type Side, type Way } from '../../../../caves/maze.ts';
import { withinRange } from '../../../../caves/smell.ts';
import type { View } from '../view.ts';
import type { Proof, Safety } from './facts.ts';
import type { Reasoner } from './reasoner.ts';
import { tracesOf, type Arrow, type Traces } from './traces.ts';

/** `was-deadly` is a proven lair whose monster an arrow into the dark may since have killed. */
export type Verdict = Safety | 'was-deadly';

/** Past this many passages an arrow is taken to have been able to go anywhere. */
const LONGEST_SEARCH = 4000;

/**
 * The reasoner's verdicts, as they are shown. After a kill in an unseen cave the reasoner doubts every lair, since any
 * might have been the one, and it cannot be taught better without changing what seeds give. So this asks of each such
 * kill whether its arrow could have got to the lair at all. It holds until the journal grows.
 */
export class Lairs {
  private readonly view: View;
  private readonly reasoner: Reasoner;
  private readonly traces: Traces;
  private readonly reaches = new Map<Arrow, Set<Cell> | 'anywhere'>();

  constructor(view: View, reasoner: Reasoner) {
    this.view = view;
    this.reasoner = reasoner;
    this.traces = tracesOf(view);
  }

  verdictOf(cell: Cell): Verdict {
    const safety = this.reasoner.safetyOf(cell);
    const lastAlive = this.reasoner.lastOccupied(cell);
    if (safety !== 'doubtful' || lastAlive === undefined) return safety;
    for (const kill of this.traces.unplacedKills.keys()) {
      if (kill.era >= lastAlive && this.couldHaveHit(kill, cell)) return 'was-deadly';
    }
    return 'deadly';
  }

  proofOf(cell: Cell): Proof | undefined {
    return this.reasoner.lastProofOf(cell);
  }

  private couldHaveHit(kill: Arrow, lair: Cell): boolean {
    const { options } = this.view;
    if (kill.fadedSmell && !withinRange(options, this.traces.exitsAt, kill.at).some(({ cell }) => cell === lair)) {
      return false;
    }
    if (!this.reaches.has(kill)) this.reaches.set(kill, this.reachOf(kill));
    const reach = this.reaches.get(kill)!;
    return reach === 'anywhere' || reach.has(lair);
  }

  /** The places where an arrow with one cave to go could have stopped, by any tunnels that might be there. */
  private reachOf({ at, aim, distance, cavesLeft }: Arrow): Set<Cell> | 'anywhere' {
    if (cavesLeft > 1) return 'anywhere';
    const { options } = this.view;
    const { path, heading } = flight(options, this.traces.exitsAt, at, aim, distance);
    // Each is a place, and the heading that it is entered with. A set is walked in order, however it grows.
    const entries = new Set<Side>([sideOf(path.at(-1)!, heading)]);
    for (const entry of entries) {
      if (entries.size > LONGEST_SEARCH) return 'anywhere';
      const cell = cellOfSide(entry);
      for (const way of this.waysOn(cell, wayOfSide(entry))) entries.add(sideOf(beside(options, cell, way), way));
    }
    return new Set([...entries].map(cellOfSide));
  }

  /** The ways by which it could leave a place, were that a tunnel. */
  private waysOn(cell: Cell, heading: Way): Way[] {
    const { map } = this.reasoner;
    if (this.reasoner.lastOccupied(cell) !== undefined) return [];
    let seen = withExit(map.exitsAt(cell), reverse(heading));
    const unseen: Way[] = [];
    for (let way = 0; way < WAY_COUNT; way++) {
      if (map.through(cell, way) !== NOWHERE) seen = withExit(seen, way);
      else if (way !== reverse(heading) && map.unvisitedBeside(cell, way) !== NOWHERE) unseen.push(way);
    }
    if (exitCount(seen) === 2) return [bend(seen, heading)];
    return exitCount(seen) === 1 && !map.isVisited(cell) ? unseen : [];
  }
}
