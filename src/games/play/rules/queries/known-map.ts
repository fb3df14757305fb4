import { beside, opens, reverse, type Shape } from './maze.ts';

/** The locations that a smell could come from. */
export interface Range {
  /** The place itself and all one step from it. */
  near: number[];
  /** Known to be exactly two steps away. */
  far: number[];
  /** Two steps away if a passage that has not been seen leads there. */
  hidden: number[];
}

/** The passages that the player has seen. */
export class Ground {
  readonly shape: Shape;
  /** 0 for a place that has not been visited. */
  readonly exits: Uint8Array;
  /** By place * 4 + direction. */
  private readonly links: Int32Array;
  /** Good until the next new place is visited. */
  private readonly ranges = new Map<number, Range>();

  constructor(shape: Shape) {
    this.shape = shape;
    this.exits = new Uint8Array(shape.rows * shape.cols);
    this.links = new Int32Array(this.exits.length * 4).fill(-1);
  }

  visit(cell: number, exits: number): void {
    this.exits[cell] = exits;
    if (this.ranges.size > 0) this.ranges.clear();
    for (let direction = 0; direction < 4; direction++) {
      const next = opens(exits, direction) ? beside(this.shape, cell, direction) : -1;
      if (next < 0) continue;
      this.links[cell * 4 + direction] = next;
      this.links[next * 4 + reverse(direction)] = cell;
    }
  }

  /** The place through a passage seen from either end; -1 where there is a wall or nothing is known. */
  link(cell: number, direction: number): number {
    return this.links[cell * 4 + direction]!;
  }

  /** An unvisited place's exits, when all four sides have been seen from outside; otherwise 0. */
  inferredExits(cell: number): number {
    let exits = 0;
    for (let direction = 0; direction < 4; direction++) {
      const next = beside(this.shape, cell, direction);
      if (next >= 0 && !this.exits[next]) return 0;
      if (this.link(cell, direction) >= 0) exits |= 1 << direction;
    }
    return exits;
  }

  rangeOf(cell: number): Range {
    let range = this.ranges.get(cell);
    if (!range) this.ranges.set(cell, (range = this.measure(cell)));
    return range;
  }

  /** Calls `visit` for each place within two known steps, some more than once. */
  around(cell: number, visit: (cell: number) => void): void {
    visit(cell);
    for (let first = 0; first < 4; first++) {
      const near = this.link(cell, first);
      if (near < 0) continue;
      visit(near);
      for (let second = 0; second < 4; second++) {
        const far = this.link(near, second);
        if (far >= 0 && far !== cell) visit(far);
      }
    }
  }

  private measure(cell: number): Range {
    const near = [cell];
    const far: number[] = [];
    const hidden: number[] = [];
    for (let direction = 0; direction < 4; direction++) {
      const next = this.link(cell, direction);
      if (next >= 0 && !near.includes(next)) near.push(next);
    }
    for (let at = 1; at < near.length; at++) {
      for (let direction = 0; direction < 4; direction++) {
        const next = this.link(near[at]!, direction);
        if (next >= 0 && next !== cell && !near.includes(next) && !far.includes(next)) far.push(next);
      }
    }
    for (const step of near) {
      for (let direction = 0; !this.exits[step] && direction < 4; direction++) {
        const next = beside(this.shape, step, direction);
        if (next < 0 || this.exits[next]) continue;
        if (!near.includes(next) && !far.includes(next) && !hidden.includes(next)) hidden.push(next);
      }
    }
    return { near, far, hidden };
  }
}
