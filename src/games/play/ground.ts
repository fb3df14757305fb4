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

  constructor(shape: Shape) {
    this.shape = shape;
    this.exits = new Uint8Array(shape.rows * shape.cols);
  }

  /** The place through a passage seen from either end; -1 where there is a wall or nothing is known. */
  link(cell: number, direction: number): number {
    const exits = this.exits[cell]!;
    if (exits) return opens(exits, direction) ? beside(this.shape, cell, direction) : -1;
    const next = beside(this.shape, cell, direction);
    return next >= 0 && opens(this.exits[next]!, reverse(direction)) ? next : -1;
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
    const range: Range = { near: [cell], far: [], hidden: [] };
    const { near, far, hidden } = range;
    for (let direction = 0; direction < 4; direction++) {
      const next = this.link(cell, direction);
      if (next >= 0 && !near.includes(next)) near.push(next);
    }
    for (let at = 1; at < near.length; at++) {
      const step = near[at]!;
      for (let direction = 0; direction < 4; direction++) {
        const next = beside(this.shape, step, direction);
        if (next < 0 || near.includes(next) || far.includes(next)) continue;
        if (this.link(step, direction) >= 0) {
          far.push(next);
          if (hidden.includes(next)) hidden.splice(hidden.indexOf(next), 1);
        } else if (!this.exits[step] && !this.exits[next] && !hidden.includes(next)) {
          hidden.push(next);
        }
      }
    }
    return range;
  }

  /** Calls `visit` for each place next to this one, wall or no wall. */
  eachBeside(cell: number, visit: (cell: number) => void): void {
    for (let direction = 0; direction < 4; direction++) {
      const next = beside(this.shape, cell, direction);
      if (next >= 0) visit(next);
    }
  }

  /** Calls `visit` for each place within two known steps, some more than once. */
  around(cell: number, visit: (cell: number) => void): void {
    visit(cell);
    for (let first = 0; first < 4; first++) {
      const near = this.link(cell, first);
      if (near < 0) continue;
      visit(near);
      for (let second = 0; second < 4; second++) {
        const far = second === reverse(first) ? -1 : this.link(near, second);
        if (far >= 0) visit(far);
      }
    }
  }
}
