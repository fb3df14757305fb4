import { NOWHERE, exitCount, isTunnel, positionOf, through, type Cell, type Maze } from '../../../../caves/maze.ts';
import { WAYS } from '../../../../grid/area.ts';
import { distances } from '../../../../grid/search.ts';
import { MOST_STEPS, type Area } from '../../content/areas.ts';
import { eachOf, type Caves } from './masks.ts';

/** What can be measured on a floor's passages. The player holds all of it from the start. */
export class Chart {
  private static readonly known = new WeakMap<Maze, Chart>();
  readonly maze: Maze;
  readonly places: Cell[];
  readonly caves: Cell[];
  /** By place: the set of that cave alone, which for a tunnel is empty. */
  readonly bits: Caves[];
  readonly neighbours: Cell[][];
  /** By place and then by steps: the caves exactly so far away. */
  readonly rings: Caves[][];
  readonly deadEnds: Caves;
  private readonly steps: Int32Array[];

  private constructor(maze: Maze) {
    const { exits } = maze;
    const places = exits.map((_, cell) => cell);
    const ways = (cell: Cell, way: number): Cell => through(maze, cell, way);
    this.maze = maze;
    this.places = places;
    this.caves = places.filter((cell) => !isTunnel(exits[cell]!));
    this.bits = places.map(() => 0);
    this.caves.forEach((cell, index) => (this.bits[cell] = 1 << index));
    this.neighbours = places.map((cell) => WAYS.map((way) => ways(cell, way)).filter((next) => next !== NOWHERE));
    this.steps = places.map((cell) => distances(places.length, [cell], ways));
    this.rings = this.steps.map((steps) => {
      const rings = Array<Caves>(MOST_STEPS + 1).fill(0);
      for (const cave of this.caves) if (steps[cave]! <= MOST_STEPS) rings[steps[cave]!]! |= this.bits[cave]!;
      return rings;
    });
    this.deadEnds = this.setOf(this.caves.filter((cell) => exitCount(exits[cell]!) === 1));
  }

  static of(maze: Maze): Chart {
    const chart = Chart.known.get(maze) ?? new Chart(maze);
    Chart.known.set(maze, chart);
    return chart;
  }

  isCave(cell: Cell): boolean {
    return this.bits[cell] !== 0;
  }

  stepsBetween(one: Cell, other: Cell): number {
    return this.steps[one]![other]!;
  }

  /** The caves among some places. */
  setOf(cells: readonly Cell[]): Caves {
    return cells.reduce((caves, cell) => caves | this.bits[cell]!, 0);
  }

  /** The cave of a set of one. */
  cellOf(cave: Caves): Cell {
    return this.caves[31 - Math.clz32(cave)]!;
  }

  cellsOf(caves: Caves): Cell[] {
    return eachOf(caves).map((cave) => this.cellOf(cave));
  }

  placesIn(area: Area, centre: Cell): Cell[] {
    if (area.by === 'line') return WAYS.flatMap((way) => this.straightFrom(centre, way, area.most));
    const { row, col } = positionOf(this.maze, centre);
    return this.places.filter((cell) => {
      if (cell === centre) return false;
      if (area.by === 'steps') {
        const steps = this.stepsBetween(centre, cell);
        return steps >= area.least && steps <= area.most;
      }
      const other = positionOf(this.maze, cell);
      if (area.by === 'cross') return other.row === row || other.col === col;
      return Math.abs(other.row - row) <= 1 && Math.abs(other.col - col) <= 1;
    });
  }

  cavesIn(area: Area, centre: Cell): Caves {
    if (area.by !== 'steps') return this.setOf(this.placesIn(area, centre));
    let caves = 0;
    for (let steps = area.least; steps <= area.most; steps++) caves |= this.rings[centre]![steps]!;
    return caves;
  }

  private straightFrom(from: Cell, way: number, most: number): Cell[] {
    const line: Cell[] = [];
    let cell = through(this.maze, from, way);
    while (cell !== NOWHERE && line.length < most) {
      line.push(cell);
      cell = through(this.maze, cell, way);
    }
    return line;
  }
}
