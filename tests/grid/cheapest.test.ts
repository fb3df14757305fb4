import fc from 'fast-check';
import { sumOf } from '../../src/engine/numbers.ts';
import { apart, neighbours, type Area } from '../../src/grid/area.ts';
import { cheapest, cheapestPath, type Ties } from '../../src/grid/cheapest.ts';
import { FUZZ } from '../support/monkey.ts';

const TIES: Ties[] = ['first-found', 'reading-order'];
const SEEDED = { seed: 1, numRuns: 400 * FUZZ };

interface Puzzle extends Area {
  from: number;
  tolls: number[];
  finishes: (number | undefined)[];
}

/** Small enough to walk every path, with so few prices that ties are common. */
const puzzles: fc.Arbitrary<Puzzle> = fc
  .record({ width: fc.constantFrom(1, 3, 4, 5), height: fc.constantFrom(1, 3, 4) })
  .chain(({ width, height }) => {
    const each = <T>(...values: T[]) =>
      fc.array(fc.constantFrom(...values), { minLength: width * height, maxLength: width * height });
    return fc.record({
      width: fc.constant(width),
      height: fc.constant(height),
      from: fc.nat(width * height - 1),
      tolls: each(1, 1, 1, 2, 5, 0),
      finishes: each(...Array<undefined>(12).fill(undefined), 0, 1, 7),
    });
  });

/** Every path that never crosses itself, the empty one included. */
function everyPath(puzzle: Puzzle, path: number[] = []): number[][] {
  const onward = neighbours(puzzle, path.at(-1) ?? puzzle.from).filter(
    (cell) => puzzle.tolls[cell]! > 0 && cell !== puzzle.from && !path.includes(cell),
  );
  return [path, ...onward.flatMap((cell) => everyPath(puzzle, [...path, cell]))];
}

function cheapestByBruteForce(puzzle: Puzzle): number[][] {
  const { from, tolls, finishes } = puzzle;
  const costOf = (path: number[]) => sumOf(path, (cell) => tolls[cell]!) + (finishes[path.at(-1) ?? from] ?? Infinity);
  const paths = everyPath(puzzle).filter((path) => costOf(path) < Infinity);
  const least = Math.min(...paths.map(costOf));
  return paths.filter((path) => costOf(path) === least);
}

function solve(puzzle: Puzzle, ties: Ties, atLeast?: (cell: number) => number): number[] | undefined {
  const { from, tolls, finishes } = puzzle;
  return cheapestPath(puzzle, from, { toll: (cell) => tolls[cell]!, finish: (cell) => finishes[cell], atLeast, ties });
}

describe.each(TIES)('with ties in %s', (ties) => {
  test.each(['no estimate', 'an estimate'])('and %s, the path is one of the cheapest of all', (estimate) => {
    const property = fc.property(puzzles, (puzzle) => {
      const ends = [...puzzle.finishes.keys()].filter((cell) => puzzle.finishes[cell] !== undefined);
      const atLeast = (cell: number) => Math.min(99, ...ends.map((end) => apart(puzzle, cell, end)));
      const path = solve(puzzle, ties, estimate === 'an estimate' ? atLeast : undefined);
      const best = cheapestByBruteForce(puzzle);
      if (best.length === 0) expect(path).toBeUndefined();
      else expect(best).toContainEqual(path);
    });
    fc.assert(property, SEEDED);
  });

  test('the path is the one that the stated order picks from the cheapest', () => {
    const property = fc.property(puzzles, (puzzle) => {
      const paidFor = (path: number[]) => sumOf(path, (cell) => puzzle.tolls[cell]!);
      const endOf = (path: number[]) => path.at(-1) ?? puzzle.from;
      const wayOf = (path: number[]) => neighbours(puzzle, endOf(path.slice(0, -1))).indexOf(endOf(path));
      const triedFirst = (one: number[], other: number[]): number => {
        if (one.length === 0 && other.length === 0) return 0;
        const byCost = paidFor(one) - paidFor(other);
        if (byCost !== 0) return byCost;
        const byCellBefore = () => triedFirst(one.slice(0, -1), other.slice(0, -1));
        if (ties === 'reading-order') return endOf(one) - endOf(other) || byCellBefore();
        return byCellBefore() || wayOf(one) - wayOf(other);
      };
      expect(solve(puzzle, ties)).toEqual(cheapestByBruteForce(puzzle).sort(triedFirst)[0]);
    });
    fc.assert(property, SEEDED);
  });
});

test('from the middle of an open room, the two orders take different ways to a corner', () => {
  const finishes = [...Array<undefined>(6).fill(undefined), 0];
  const room = { width: 3, height: 3, from: 4, tolls: Array<number>(9).fill(1), finishes };
  expect(TIES.map((ties) => solve(room, ties))).toEqual([
    [7, 6],
    [3, 6],
  ]);
});

test('cheapest goes round a dear cell to the nearest goal, and asks for each toll once', () => {
  const tolls = [1, 9, 1, 1, 1, 1];
  const asked: number[] = [];
  const toll = (cell: number) => (asked.push(cell), tolls[cell]!);
  expect(cheapest({ width: 3, height: 2 }, 0, toll, (cell) => cell === 2)).toEqual([3, 4, 5, 2]);
  expect(asked.sort()).toEqual([1, 2, 3, 4, 5]);
});
