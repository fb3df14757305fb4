import { below, chance, pick, shuffle, type Dice } from '../../../engine/dice.ts';
import { UsageFault } from '../../../engine/faults.ts';
import { clamp } from '../../../engine/numbers.ts';
import { distances } from '../../../grid/search.ts';
import { count } from '../../../strings/prose.ts';
import { GEMS, LARGEST_PILE, LEAST_JOURNEY, type Size } from '../content/presets.ts';
import { beside, isTunnel, reverse, through } from '../rules/queries/maze.ts';
import type { Dungeon } from '../rules/state.ts';

/** Draws that fail are counted in locations, so that a refusal comes about as quickly at any size. */
const SEARCH_BUDGET = 1_200_000;
/** How many caves are tried as the start. Only tiny mazes have caves with no other far enough away. */
const STARTS_TRIED = 40;

/** Kruskal's spanning tree, then exactly `interconnectivity` of the edges it left over. */
function carve(size: Size, dice: Dice): number[] {
  const cells = size.rows * size.cols;
  const exits = Array<number>(cells).fill(0);
  // An edge is a location and its way east (even) or south (odd).
  const edges = shuffle(
    dice,
    new Int32Array(cells * 2).map((_, edge) => edge),
  );
  const parents = new Int32Array(cells).map((_, cell) => cell);
  const rootOf = (cell: number): number => {
    while (parents[cell] !== cell) cell = parents[cell] = parents[parents[cell]!]!;
    return cell;
  };
  const open = (edge: number): void => {
    const direction = 1 + (edge & 1);
    exits[edge >> 1]! |= 1 << direction;
    exits[beside(size, edge >> 1, direction)]! |= 1 << reverse(direction);
  };
  const leftover: number[] = [];
  for (const edge of edges) {
    const other = beside(size, edge >> 1, 1 + (edge & 1));
    if (other < 0) continue;
    const root = rootOf(edge >> 1);
    if (root === rootOf(other)) {
      leftover.push(edge);
    } else {
      parents[root] = rootOf(other);
      open(edge);
    }
  }
  shuffle(dice, leftover).slice(0, size.interconnectivity).forEach(open);
  return exits;
}

/** A maze with its start and end and nothing in it, and its caves. Undefined when no two caves are far enough apart. */
function drawMaze(size: Size, dice: Dice): { dungeon: Dungeon; caves: number[] } | undefined {
  const { rows, cols, wrapped } = size;
  const exits = carve(size, dice);
  const dungeon: Dungeon = {
    rows,
    cols,
    wrapped,
    start: 0,
    end: 0,
    fair: false,
    exits,
    arrows: [],
    gems: [],
    lairs: [],
  };
  const caves: number[] = [];
  for (let cell = 0; cell < exits.length; cell++) if (!isTunnel(exits[cell]!)) caves.push(cell);
  for (const start of shuffle(dice, caves).slice(0, STARTS_TRIED)) {
    const near = distances(
      exits.length,
      [start],
      (cell, direction) => through(dungeon, cell, direction),
      LEAST_JOURNEY - 1,
    );
    const far = caves.filter((cave) => near[cave] === -1);
    if (far.length > 0) return { dungeon: { ...dungeon, start, end: pick(dice, far) }, caves };
  }
  return undefined;
}

/** From 1 up to 10, each size less likely than the one before. */
function pileSize(dice: Dice, oddsOfMore: number): number {
  let size = 1;
  while (size < LARGEST_PILE && chance(dice, oddsOfMore)) size++;
  return size;
}

function stock(dungeon: Dungeon, caves: number[], size: Size, oddsOfMore: number | undefined, dice: Dice): Dungeon {
  const cells = dungeon.exits.length;
  const share = (places: number[]): number[] =>
    shuffle(dice, places).slice(0, Math.ceil((places.length * size.treasure) / 100));
  const [arrows, gems, lairs] = [0, 1, 2].map(() => Array<number>(cells).fill(0)) as [number[], number[], number[]];
  const others = shuffle(dice, caves).filter((cave) => cave !== dungeon.start && cave !== dungeon.end);
  for (const cave of [dungeon.end, ...others.slice(0, size.difficulty - 1)]) lairs[cave] = 1;
  for (const cave of share(caves)) {
    for (let left = pileSize(dice, 0.65); left > 0; left--) gems[cave]! += 1 << (4 * below(dice, GEMS.length));
  }
  for (const cell of share(arrows.map((_, index) => index))) arrows[cell] = pileSize(dice, oddsOfMore ?? 0.42);
  return { ...dungeon, arrows, gems, lairs };
}

/** One try at a dungeon. Undefined when this maze has no room for what was asked. */
export function tryDraw(size: Size, oddsOfMore: number | undefined, dice: Dice): Dungeon | undefined {
  const maze = drawMaze(size, dice);
  return maze && maze.caves.length > size.difficulty
    ? stock(maze.dungeon, maze.caves, size, oddsOfMore, dice)
    : undefined;
}

function refusal(size: Size, dice: Dice): UsageFault {
  const { rows, cols, wrapped, interconnectivity, difficulty } = size;
  const tries = clamp(Math.floor(SEARCH_BUDGET / 40 / (rows * cols)), 1, 300);
  const caveCounts = (trial: Size): number[] =>
    Array.from({ length: tries }, () => drawMaze(trial, dice)?.caves.length ?? [])
      .flat()
      .sort((a, b) => a - b);
  const name = `a ${wrapped ? 'wrapped ' : ''}${rows}x${cols} dungeon with interconnectivity ${interconnectivity}`;

  const counts = caveCounts(size);
  if (counts.length > 0) {
    // What is suggested must work on any seed, so it keeps clear of the luckiest draws.
    const roomFor = Math.max(1, Math.floor(counts[counts.length >> 1]! * (tries < 30 ? 0.97 : 1)) - 1);
    const advice = `Use a difficulty of ${roomFor} or less, or a larger dungeon.`;
    return new UsageFault(
      `difficulty ${difficulty} is too high: ${name} has too few caves for ${count(difficulty, 'monster')}. ${advice}`,
      'difficulty',
    );
  }
  const problem = `no two caves are ${LEAST_JOURNEY} steps apart in ${name}.`;
  for (let fewer = interconnectivity - 1; fewer >= 0; fewer--) {
    if (caveCounts({ ...size, interconnectivity: fewer }).length < 3) continue;
    return new UsageFault(
      `${problem} Use an interconnectivity of ${fewer} or less, or more rows and cols.`,
      'interconnectivity',
    );
  }
  return new UsageFault(`${problem} Use more rows or cols: 3 by 4 works.`, 'rows');
}

/** The plain draw. An unlucky maze is drawn again; settings that keep failing are refused with what would work. */
export function draw(size: Size, oddsOfMore: number | undefined, dice: Dice): Dungeon {
  const cells = size.rows * size.cols;
  const tries = Math.max(3, Math.floor(SEARCH_BUDGET / (cells + 60)));
  for (let tried = 0; tried < tries; tried++) {
    const dungeon = tryDraw(size, oddsOfMore, dice);
    if (dungeon) return dungeon;
  }
  throw refusal(size, dice);
}
