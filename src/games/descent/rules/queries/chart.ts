import { NOWHERE, exitCount, isTunnel, positionOf, through, type Cell, type Maze } from '../../../../caves/maze.ts';
import { WAYS } from '../../../../grid/area.ts';
import { distances } from '../../../../grid/search.ts';
import { MOST_STEPS, type Area } from '../../content/areas.ts';
import { eachOf, type Caves } from './masks.ts';

/**
 * All the rings grow together: a place's next ring is made of its neighbours' last ones, less the caves that are nearer.
 * That is far less work than a search from every place.
 */
function ringsOf(bits: readonly Caves[], neighbours: readonly Cell[][]): Caves[][] {
  const rings = bits.map((own) => [own]);
  const nearer = [...bits];
  for (let steps = 1; steps <= MOST_STEPS; steps++) {
    for (let cell = 0; cell < rings.length; cell++) {
      const nextDoor = neighbours[cell]!;
      let ring = 0;
      for (let at = 0; at < nextDoor.length; at++) ring |= rings[nextDoor[at]!]![steps - 1]!;
      rings[cell]!.push(ring & ~nearer[cell]!);
      nearer[cell]! |= ring;
    }
  }
  return rings;
}

/** What can be measured on a floor's passages. The player holds all of it from the start. */
export class Chart {
  /** By a maze's exits, which a floor shares with the maze that it was made in. */
  private static readonly known = new WeakMap<Maze['exits'], Chart>();
  readonly maze: Maze;
  readonly places: Cell[];
  readonly caves: Cell[];
  /** By place: the set of that cave alone, which for a tunnel is empty. */
  readonly bits: Caves[];
  readonly neighbours: Cell[][];
  /** By place and then by steps: the caves exactly so far away. */
  readonly rings: Caves[][];
  readonly deadEnds: Caves;
  /** By place, once asked for: the steps from it to every other. */
  private readonly steps: (Int32Array | undefined)[] = [];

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
    this.rings = ringsOf(this.bits, this.neighbours);
    this.deadEnds = this.setOf(this.caves.filter((cell) => exitCount(exits[cell]!) === 1));
  }

  static of(maze: Maze): Chart {
    const chart = Chart.known.get(maze.exits) ?? new Chart(maze);
    Chart.known.set(maze.exits, chart);
    return chart;
  }

  isCave(cell: Cell): boolean {
    return this.bits[cell] !== 0;
  }

  stepsBetween(one: Cell, other: Cell): number {
    const { maze, places } = this;
    const steps = (this.steps[one] ??= distances(places.length, [one], (cell, way) => through(maze, cell, way)));
    return steps[other]!;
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
