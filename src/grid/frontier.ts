/** The cells that wait to be tried in a search, each with a whole-number cost. The cheapest comes out first. */
export interface Frontier {
  add(cell: number, cost: number): void;
  /** Takes out the next cell, if one waits at less than this cost. */
  takeBelow(limit: number): number | undefined;
}

/**
 * Of equal cells, the one that was added first comes out first. There is a list for each cost, so nothing is ever
 * compared: with small costs that is twice as quick as a heap. Each cost up to the highest is looked at, used or not.
 */
export class FirstFound implements Frontier {
  private readonly byCost: (number[] | undefined)[] = [];
  /** The cost of the list being read, and how many of its cells are out. No cell may be added below that cost. */
  private cost = 0;
  private taken = 0;

  add(cell: number, cost: number): void {
    const equals = this.byCost[cost];
    if (equals) equals.push(cell);
    else this.byCost[cost] = [cell];
  }

  takeBelow(limit: number): number | undefined {
    while (this.cost < limit && this.cost < this.byCost.length) {
      const equals = this.byCost[this.cost];
      if (equals && this.taken < equals.length) return equals[this.taken++];
      this.cost++;
      this.taken = 0;
    }
    return undefined;
  }
}

const parentOf = (index: number): number => (index - 1) >> 1;
const leftChildOf = (index: number): number => 2 * index + 1;

/**
 * Of equal cells, the one with the lowest number comes out first. It is a binary heap: a tree laid out row by row in
 * an array, in which no entry is lower than its parent, so that a change mends only one line from root to leaf. An
 * entry is one number that sorts by cost and then by cell, which spares an object for each.
 */
export class ReadingOrder implements Frontier {
  private readonly heap: number[] = [];
  private readonly cells: number;

  constructor(cells: number) {
    this.cells = cells;
  }

  /** Opens a hole at the end, and lets parents down into it until the new entry fits. */
  add(cell: number, cost: number): void {
    const { heap } = this;
    const entry = this.entryOf(cell, cost);
    let hole = heap.length;
    while (hole > 0 && heap[parentOf(hole)]! > entry) {
      heap[hole] = heap[parentOf(hole)]!;
      hole = parentOf(hole);
    }
    heap[hole] = entry;
  }

  takeBelow(limit: number): number | undefined {
    const root = this.heap[0];
    if (root === undefined || root >= this.entryOf(0, limit)) return undefined;
    this.dropRoot();
    return this.cellOf(root);
  }

  /** Lifts children into the root's hole until the last entry fits there. */
  private dropRoot(): void {
    const { heap } = this;
    const last = heap.pop()!;
    if (heap.length === 0) return;
    let hole = 0;
    for (let left = leftChildOf(hole); left < heap.length; left = leftChildOf(hole)) {
      const right = left + 1;
      const lower = right < heap.length && heap[right]! < heap[left]! ? right : left;
      if (heap[lower]! >= last) break;
      heap[hole] = heap[lower]!;
      hole = lower;
    }
    heap[hole] = last;
  }

  private entryOf(cell: number, cost: number): number {
    return cost * this.cells + cell;
  }

  private cellOf(entry: number): number {
    return entry % this.cells;
  }
}
