import { NOWHERE, NO_EXITS, WAY_COUNT, beside, cellCount, opens, reverse, sideOf, withExit } from './maze.ts';
import type { Cell, Exits, Shape, Way } from './maze.ts';

/** The places that a smell could come from. */
export interface SmellRange {
  /** The place itself and all one step from it. */
  near: Cell[];
  /** Known to be exactly two steps away. */
  far: Cell[];
  /** Two steps away if a passage that has not been seen leads there. */
  hidden: Cell[];
}

/** The passages that the player has seen, from either end. */
export class KnownMap {
  readonly shape: Shape;
  private readonly exits: Uint8Array;
  /** By side: the place that a seen passage leads to. */
  private readonly passages: Int32Array;
  /** Good until the next new place is visited. */
  private readonly ranges = new Map<Cell, SmellRange>();

  constructor(shape: Shape) {
    this.shape = shape;
    this.exits = new Uint8Array(cellCount(shape));
    this.passages = new Int32Array(cellCount(shape) * WAY_COUNT).fill(NOWHERE);
  }

  visit(cell: Cell, exits: Exits): void {
    this.exits[cell] = exits;
    if (this.ranges.size > 0) this.ranges.clear();
    for (let way = 0; way < WAY_COUNT; way++) {
      const next = opens(exits, way) ? beside(this.shape, cell, way) : NOWHERE;
      if (next === NOWHERE) continue;
      this.passages[sideOf(cell, way)] = next;
      this.passages[sideOf(next, reverse(way))] = cell;
    }
  }

  isVisited(cell: Cell): boolean {
    return this.exits[cell] !== NO_EXITS;
  }

  /** NO_EXITS for a place that has not been visited. */
  exitsAt(cell: Cell): Exits {
    return this.exits[cell] ?? NO_EXITS;
  }

  /** The place through a seen passage. It is NOWHERE at a wall, and where nothing is known. */
  through(cell: Cell, way: Way): Cell {
    return this.passages[sideOf(cell, way)]!;
  }

  /** An unvisited place's exits, when all four of its sides have been seen from outside. Otherwise NO_EXITS. */
  inferredExits(cell: Cell): Exits {
    let exits = NO_EXITS;
    for (let way = 0; way < WAY_COUNT; way++) {
      if (this.unvisitedBeside(cell, way) !== NOWHERE) return NO_EXITS;
      if (this.through(cell, way) !== NOWHERE) exits = withExit(exits, way);
    }
    return exits;
  }

  /** The next place in a direction, wall or no wall, if there is one and it has not been visited. */
  unvisitedBeside(cell: Cell, way: Way): Cell {
    const next = beside(this.shape, cell, way);
    return next === NOWHERE || this.isVisited(next) ? NOWHERE : next;
  }

  /** Calls `visit` for each place within two known steps, for some more than once. */
  forEachWithinTwo(cell: Cell, visit: (cell: Cell) => void): void {
    visit(cell);
    for (let first = 0; first < WAY_COUNT; first++) {
      const near = this.through(cell, first);
      if (near === NOWHERE) continue;
      visit(near);
      for (let second = 0; second < WAY_COUNT; second++) {
        const far = this.through(near, second);
        if (far !== NOWHERE && far !== cell) visit(far);
      }
    }
  }

  smellRange(cell: Cell): SmellRange {
    const cached = this.ranges.get(cell);
    if (cached) return cached;
    const range = this.measureRange(cell);
    this.ranges.set(cell, range);
    return range;
  }

  private measureRange(cell: Cell): SmellRange {
    const near = [cell];
    const far: Cell[] = [];
    const hidden: Cell[] = [];
    const add = (list: Cell[], next: Cell): void => {
      if (next === NOWHERE) return;
      const isListed = near.includes(next) || far.includes(next) || hidden.includes(next);
      if (!isListed) list.push(next);
    };
    for (let way = 0; way < WAY_COUNT; way++) add(near, this.through(cell, way));
    for (let at = 1; at < near.length; at++) {
      for (let way = 0; way < WAY_COUNT; way++) add(far, this.through(near[at]!, way));
    }
    // A passage can have gone unseen only when neither of its ends has been visited.
    for (let at = 0; at < near.length; at++) {
      if (this.isVisited(near[at]!)) continue;
      for (let way = 0; way < WAY_COUNT; way++) add(hidden, this.unvisitedBeside(near[at]!, way));
    }
    return { near, far, hidden };
  }
}
