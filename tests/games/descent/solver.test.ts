// The solver against brute force. The rules of each kind are written out again here, from the manual.
import { NOWHERE, directionOf, exitCount, positionOf, through, type Cell, type Maze } from '../../../src/caves/maze.ts';
import { pick, seedDice, shuffle, type Dice } from '../../../src/engine/dice.ts';
import { closureOf } from '../../../src/games/descent/bot/derive.ts';
import { KIND_IDS, type KindId } from '../../../src/games/descent/content/kinds.ts';
import { VOW_IDS } from '../../../src/games/descent/content/vows.ts';
import { descent } from '../../../src/games/descent/index.ts';
import { settle, type Clue } from '../../../src/games/descent/rules/queries/clues.ts';
import { puzzleOf } from '../../../src/games/descent/rules/queries/evidence.ts';
import {
  certain,
  factsFrom,
  possible,
  undecided,
  withFinding,
} from '../../../src/games/descent/rules/queries/facts.ts';
import { refutationsOf } from '../../../src/games/descent/rules/queries/knots.ts';
import { eachOf } from '../../../src/games/descent/rules/queries/masks.ts';
import { groundOf, visitedOf } from '../../../src/games/descent/rules/queries/places.ts';
import { evidenceOf } from '../../../src/games/descent/rules/queries/sketch.ts';
import type { State } from '../../../src/games/descent/rules/state.ts';
import type { KnownFloor } from '../../../src/games/descent/rules/view.ts';
import { scattered } from './floors.ts';
import { must } from './runs.ts';

const WAYS = [0, 1, 2, 3];

/** How a cave lies from a place: in steps, in places down a straight passage, and in rows and columns. */
type Bearing = { steps: number; line: number; down: number; across: number };

function bearingsFrom(maze: Maze, place: Cell): Bearing[] {
  const [steps, line] = [0, 0].map(() => maze.exits.map((_, cell) => (cell === place ? 0 : Infinity)));
  const queue = [place];
  for (const cell of queue)
    for (const next of WAYS.map((way) => through(maze, cell, way)))
      if (next !== NOWHERE && steps![next] === Infinity) {
        steps![next] = steps![cell]! + 1;
        queue.push(next);
      }
  for (const way of WAYS)
    for (let cell = through(maze, place, way), far = 1; cell !== NOWHERE; cell = through(maze, cell, way))
      line![cell] = far++;
  const here = positionOf(maze, place);
  return maze.exits.map((_, cell) => {
    const { row, col } = positionOf(maze, cell);
    return {
      steps: steps![cell]!,
      line: line![cell]!,
      down: Math.abs(row - here.row),
      across: Math.abs(col - here.col),
    };
  });
}

const counting = (counts: (one: Bearing) => boolean) => (all: Bearing[]) => all.filter(counts).length;
const within = (most: number) => counting(({ steps }) => steps <= most);
const reaching = (most: number) => (one: Bearing) => one.steps <= most;

const RULES: Record<KindId, [clue: (all: Bearing[]) => number, hurts: (one: Bearing) => boolean]> = {
  monster: [(all) => (within(1)(all) > 0 || within(2)(all) > 1 ? 2 : within(2)(all)), reaching(0)],
  pit: [within(1), reaching(0)],
  grabber: [counting(({ steps }) => steps === 2), reaching(1)],
  shellback: [within(2), reaching(0)],
  gazer: [within(3), ({ line }) => line <= 2],
  hoarder: [within(4), reaching(1)],
  dodger: [counting(({ line }) => line < Infinity), reaching(0)],
  twin: [within(1), reaching(0)],
  fumer: [within(2), reaching(0)],
  wailer: [(all) => Math.min(5, ...all.map(({ steps }) => steps)) % 5, reaching(2)],
  vent: [counting(({ down, across }) => down <= 1 && across <= 1), reaching(0)],
  hydra: [within(3), reaching(1)],
  colossus: [counting(({ down, across }) => down === 0 || across === 0), reaching(1)],
  queen: [within(4), reaching(2)],
};

function* subsets(cells: Cell[], size: number): Generator<Cell[]> {
  if (size === 0) return yield [];
  for (const [at, cell] of cells.entries())
    for (const rest of subsets(cells.slice(at + 1), size - 1)) yield [cell, ...rest];
}

/** Every way that one kind could lie, going by its own clues. */
function lairsOf(floor: KnownFloor, slot: number): Cell[][] {
  const { maze, kinds, left, readings } = floor;
  const { chart } = groundOf(floor);
  const kind = kinds[slot]!;
  const [clue, hurts] = RULES[kind];
  const bearings = maze.exits.map((_, place) => bearingsFrom(maze, place));
  const [seen, ruledOut, slain] = [floor.seen, floor.ruledOut, floor.slain].map((sets) => chart.cellsOf(sets[slot]!));
  const graves = floor.slain.flatMap((caves) => chart.cellsOf(caves));
  const caves = maze.exits
    .flatMap((exits, cell) => ((kind === 'hoarder' ? exitCount(exits) === 1 : exitCount(exits) !== 2) ? [cell] : []))
    .filter((cell) => !graves.includes(cell) && !ruledOut!.includes(cell));
  const fixed = { twin: 2, hydra: 1, colossus: 1, queen: 1 }[kind as string];
  const sizes = left[slot] !== null ? [left[slot]!] : fixed ? [fixed - slain!.length] : [0, 1, 2, 3];
  const fits = (lairs: Cell[]) => {
    const [one, other] = [...lairs, ...slain!];
    if (kind === 'twin' && bearings[one!]![other!]!.steps !== 3) return false;
    return visitedOf(floor).every((place) => {
      const all = lairs.map((cave) => bearings[place]![cave]!);
      return !all.some(hurts) && (readings[place]![slot] ?? clue(all)) === clue(all);
    });
  };
  return sizes
    .flatMap((size) => [...subsets(caves, size)])
    .filter((lairs) => seen!.every((cave) => lairs.includes(cave)) && fits(lairs));
}

function worldsOf(floor: KnownFloor): number[][] {
  const { chart } = groundOf(floor);
  return floor.kinds.reduce<number[][]>(
    (worlds, _, slot) => {
      const own = lairsOf(floor, slot).map((lairs) => chart.setOf(lairs));
      return worlds.flatMap((world) =>
        own.filter((caves) => world.every((other) => (other & caves) === 0)).map((caves) => [...world, caves]),
      );
    },
    [[]],
  );
}

/** A few steps, some of them into harm, and a shot or two. */
function roam(state: State, dice: Dice): void {
  state.known.hearts = state.known.mostHearts = 9;
  for (let left = pick(dice, [2, 5, 8]); left > 0 && !state.known.floor.isCleared; left--) {
    const { maze, at } = state.known.floor;
    const way = directionOf(
      pick(
        dice,
        WAYS.filter((one) => through(maze, at, one) !== NOWHERE),
      ),
    );
    must(state, left % 4 === 0 ? `shoot ${way} ${pick(dice, [1, 2])}` : `move ${way}`);
  }
}

const TINY = KIND_IDS.flatMap((kind) =>
  Array.from({ length: 30 }, (_, round) => {
    const dice = seedDice(`${round}`, kind);
    const others = shuffle(
      dice,
      KIND_IDS.filter((other) => other !== kind),
    ).slice(0, round % 3);
    const state = scattered(dice, [4, 4, 5], [kind, ...others], { vows: round % 4 === 3 ? [pick(dice, VOW_IDS)] : [] });
    roam(state, dice);
    return state;
  }),
);

test('it never proves what is false, and every clue is what the manual says', () => {
  let knotted = 0;
  for (const state of TINY) {
    const { floor } = state.known;
    const worlds = worldsOf(floor);
    expect(worlds).toContainEqual(state.secrets.living);
    const puzzle = puzzleOf(evidenceOf(descent.view(state)));
    const proven = closureOf(puzzle);
    const isAtOdds = (world: number[]) =>
      world.some((caves, slot) => (caves & ~possible(proven, slot)) !== 0 || (certain(proven, slot) & ~caves) !== 0);
    expect([floor.kinds, worlds.find(isAtOdds)]).toEqual([floor.kinds, undefined]);
    settle(puzzle.facts, puzzle.clues);
    if (`${puzzle.facts}` !== `${proven}`) knotted++;
  }
  expect(knotted).toBeGreaterThan(40);
});

test('it finds every knot of up to three clues, and tells each by the fewest', () => {
  const sizes = new Set<number>();
  for (const state of TINY) {
    const { facts, clues } = puzzleOf(evidenceOf(descent.view(state)));
    settle(facts, clues);
    const fewest = (slot: number, caves: number, isIn: boolean) =>
      [2, 3].find((size) =>
        [...subsets([...clues.keys()], size)].some(
          (chosen) =>
            !settle(
              withFinding(facts, { slot, caves, isIn: !isIn }),
              chosen.map((at) => clues[at]!),
            ),
        ),
      );
    const expected = state.known.floor.kinds.flatMap((_, slot) =>
      eachOf(undecided(facts, slot)).flatMap((caves) =>
        [false, true].map((isIn) => [slot, caves, isIn, fewest(slot, caves, isIn)]).filter((found) => found[3]),
      ),
    );
    const found = refutationsOf({ facts, clues }).map((knot) => [knot.slot, knot.caves, knot.isIn, knot.clues.length]);
    expect(found.map(String).sort()).toEqual(expected.map(String).sort());
    for (const [, , , size] of found) sizes.add(size as number);
  }
  expect([...sizes].sort()).toEqual([2, 3]);
});

test('the totals alone can make a knot', () => {
  const total = (slot: number): Clue => ({
    ...{ source: 'total', place: NOWHERE, reading: 1, slot },
    ...{ caves: 0b1111, doubled: 0, least: 1, most: 1, partnersOf: undefined },
  });
  // Two kinds share two caves, so the third is in neither.
  const knots = refutationsOf({ facts: factsFrom([0b1111, 0b0110, 0b0110]), clues: [0, 1, 2].map(total) });
  expect(knots.map(({ slot, caves, isIn }) => [slot, caves, isIn])).toEqual([
    [0, 0b0010, false],
    [0, 0b0100, false],
  ]);
});
