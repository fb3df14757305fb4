import { shuffle, type Dice } from '../engine/dice.ts';
import { EAST, NOWHERE, NO_EXITS, SOUTH } from './maze.ts';
import { beside, cellCount, cellOfSide, reverse, sideOf, wayOfSide, withExit } from './maze.ts';
import type { Cell, Maze, Shape, Side, Way } from './maze.ts';

/** Opens a passage at both of its ends. */
export function dig(maze: Maze, cell: Cell, way: Way): void {
  const { exits } = maze;
  const next = beside(maze, cell, way);
  exits[cell] = withExit(exits[cell]!, way);
  exits[next] = withExit(exits[next]!, reverse(way));
}

/** Which places are joined so far: a union-find, in which each place points towards the root of its region. */
class Regions {
  private readonly parents: Int32Array;

  constructor(cells: number) {
    this.parents = new Int32Array(cells);
    for (let cell = 0; cell < cells; cell++) this.parents[cell] = cell;
  }

  /** Returns false when they were joined already. */
  join(one: Cell, other: Cell): boolean {
    const root = this.rootOf(one);
    const otherRoot = this.rootOf(other);
    this.parents[root] = otherRoot;
    return root !== otherRoot;
  }

  private rootOf(from: Cell): Cell {
    const { parents } = this;
    let cell = from;
    while (parents[cell] !== cell) {
      // Halving the path on the way keeps later searches short.
      const grandparent = parents[parents[cell]!]!;
      parents[cell] = grandparent;
      cell = grandparent;
    }
    return cell;
  }
}

/** Every wall once: each is the east or the south side of some place. */
function wallsOf(cells: number): Int32Array {
  const walls = new Int32Array(cells * 2);
  for (let cell = 0, count = 0; cell < cells; cell++) {
    walls[count++] = sideOf(cell, EAST);
    walls[count++] = sideOf(cell, SOUTH);
  }
  return walls;
}

/**
 * Kruskal's algorithm: walls are taken in a random order, and each is dug through unless its two places are already
 * joined. That leaves a tree. Any wall that it spared would make a loop, so digging `interconnectivity` of those gives
 * exactly that many.
 */
export function carve(size: Shape & { interconnectivity: number }, dice: Dice): Maze {
  const { rows, cols, wrapped } = size;
  const cells = cellCount(size);
  const maze: Maze = { rows, cols, wrapped, exits: Array<number>(cells).fill(NO_EXITS) };
  const regions = new Regions(cells);
  const walls = shuffle(dice, wallsOf(cells));
  const spared: Side[] = [];
  for (let at = 0; at < walls.length; at++) {
    const wall = walls[at]!;
    const cell = cellOfSide(wall);
    const way = wayOfSide(wall);
    const next = beside(maze, cell, way);
    if (next === NOWHERE) continue;
    if (regions.join(cell, next)) dig(maze, cell, way);
    else spared.push(wall);
  }
  const loops = shuffle(dice, spared).slice(0, size.interconnectivity);
  for (const wall of loops) dig(maze, cellOfSide(wall), wayOfSide(wall));
  return maze;
}
