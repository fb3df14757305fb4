// Floors that need no generator: drawn by hand, or at random and unproved.
import { carve, dig } from '../../../src/caves/carve.ts';
import { EAST, NO_EXITS, SOUTH, type Cell, type Maze } from '../../../src/caves/maze.ts';
import { pick, type Dice } from '../../../src/engine/dice.ts';
import { KINDS, KIND_IDS, type KindId } from '../../../src/games/descent/content/kinds.ts';
import type { RelicId } from '../../../src/games/descent/content/relics.ts';
import type { VowId } from '../../../src/games/descent/content/vows.ts';
import { beginOn, untrodden } from '../../../src/games/descent/generate/generate.ts';
import { drawPlacing, layoutOf } from '../../../src/games/descent/generate/placing.ts';
import { Chart } from '../../../src/games/descent/rules/queries/chart.ts';
import { groundFor } from '../../../src/games/descent/rules/queries/fields.ts';
import { cellNamed } from '../../../src/games/descent/rules/queries/places.ts';
import { senseAll } from '../../../src/games/descent/rules/senses.ts';
import type { State } from '../../../src/games/descent/rules/state.ts';

export interface Kit {
  relics?: RelicId[];
  vows?: VowId[];
  depth?: number;
  seed?: string;
}

export function laidOut(maze: Maze, kinds: KindId[], start: Cell, lairs: number[], kit: Kit = {}, gems: Cell[] = []) {
  const { relics = [], vows = [], depth = 2, seed = 'drawn' } = kit;
  const site = { ground: groundFor(Chart.of(maze), kinds), berths: [], gems };
  const floor = untrodden({ depth, way: 1, vows }, { site, layout: { start, lairs }, knots: [] });
  const state = beginOn({ seed, options: { rank: 1, vows, practice: null } }, floor);
  state.known.relics = [...relics];
  senseAll(state);
  return state;
}

/** Places are `o`, the player `@`, gems `*`, and a hazard its letter as a capital. `-` and `|` join them. */
export function drawn(picture: string, kit?: Kit): State {
  const lines = picture.split('\n');
  const [rows, cols] = [(lines.length + 1) / 2, (Math.max(...lines.map(({ length }) => length)) + 1) / 2];
  const maze: Maze = { rows, cols, wrapped: false, exits: Array(rows * cols).fill(NO_EXITS) };
  const marks = maze.exits.map((_, cell) => {
    const [line, at] = [2 * Math.floor(cell / cols), 2 * (cell % cols)];
    if (lines[line]![at + 1] === '-') dig(maze, cell, EAST);
    if (lines[line + 1]?.[at] === '|') dig(maze, cell, SOUTH);
    return lines[line]![at];
  });
  if (maze.exits.includes(NO_EXITS)) throw new Error('Every place needs a passage.');
  const cellsOf = (mark: string) => marks.flatMap((one, cell) => (one === mark ? [cell] : []));
  const lairsOf = (kind: KindId) => Chart.of(maze).setOf(cellsOf(KINDS[kind].letter.toUpperCase()));
  const kinds = KIND_IDS.filter(lairsOf);
  return laidOut(maze, kinds, marks.indexOf('@'), kinds.map(lairsOf), kit, cellsOf('*'));
}

export function scattered(dice: Dice, size: [number, number, number], kinds: KindId[], kit?: Kit): State {
  const [rows, cols, interconnectivity] = size;
  for (;;) {
    const maze = carve({ rows, cols, wrapped: false, interconnectivity }, dice);
    const ground = groundFor(Chart.of(maze), kinds);
    const berths = ground.fields.flatMap(({ kind, lairs }, slot) => {
      const number = kind.numbers[0] === kind.numbers[1] ? kind.numbers[0] : pick(dice, [1, 2]);
      return Array.from({ length: number }, () => ({ slot, caves: lairs }));
    });
    const site = { ground, berths, gems: [] };
    const placing = drawPlacing(site, dice);
    if (placing) return laidOut(maze, kinds, placing.start, layoutOf(site, placing).lairs, kit);
  }
}

export const cellOf = ({ known }: State, name: string): Cell => cellNamed(known.floor.maze, name);

/** A ladder of caves, whose rows are long straight passages. The picture is its middle row. */
export function ladder(middle: string, kit?: Kit): State {
  const [rail, rungs] = ['o', '|'].map((mark) => [...middle].map(() => mark));
  return drawn(
    [rail!.join('-'), rungs!.join(' '), [...middle].join('-'), rungs!.join(' '), rail!.join('-')].join('\n'),
    kit,
  );
}
