import { ticks } from '../../../src/engine/time.ts';
import type { Verdict } from '../../../src/engine/verdict.ts';
import { PLANTS, type PlantKind } from '../../../src/games/garden/content/plants.ts';
import type { TwistKind } from '../../../src/games/garden/content/twists.ts';
import type { ZombieKind } from '../../../src/games/garden/content/zombies.ts';
import { freshLawn } from '../../../src/games/garden/generate/fresh.ts';
import { generate } from '../../../src/games/garden/generate/generate.ts';
import { apply } from '../../../src/games/garden/rules/apply.ts';
import type { GardenEvent } from '../../../src/games/garden/rules/events.ts';
import type { State } from '../../../src/games/garden/rules/state.ts';
import type { Options } from '../../../src/games/garden/rules/view.ts';
import { spawnZombie } from '../../../src/games/garden/rules/spawning.ts';

const PLANT_MARKS: Record<string, PlantKind> = {
  p: 'shooter',
  s: 'sun-maker',
  w: 'wall',
  m: 'mine',
  i: 'slowing-shooter',
  t: 'double-shooter',
  d: 'devourer',
  n: 'moon-maker',
  l: 'lamp',
  x: 'thorns',
  o: 'lobber',
  f: 'fan-shooter',
};
const ZOMBIE_MARKS: Record<string, ZombieKind> = {
  Z: 'shambler',
  P: 'potter',
  J: 'jogger',
  L: 'leaper',
  G: 'grump',
  B: 'boiler',
  M: 'mossback',
  S: 'sexton',
  D: 'delver',
  U: 'usher',
  C: 'crier',
};

/** Lays the lawn out afresh with these twists, whatever the seed drew. */
export function twist({ known, seed }: State, ...twists: TwistKind[]): void {
  known.lawn = freshLawn(seed, { ...known.lawn, twists });
}

/** Sets out rows from the top: ready plants in small letters, and in capitals zombies that have just entered a square. */
export function arrange(state: State, ...rows: string[]): void {
  const { known } = state;
  const { lawn } = known;
  // One zombie that never comes keeps the level going.
  state.arrivals = [{ at: 1e6, kind: 'shambler', row: 0 }];
  rows.forEach((line, row) =>
    [...line].forEach((mark, col) => {
      const [plant, zombie] = [PLANT_MARKS[mark], ZOMBIE_MARKS[mark]];
      if (plant) lawn.plants.push({ kind: plant, row, col, health: PLANTS[plant].health, timer: 0 });
      if (zombie) spawnZombie({ known, lawn, events: [] }, zombie, row, col + 0.99);
    }),
  );
}

/** A lawn drawn as a picture, with every plant unlocked, and no waves or twists. */
export class Plot {
  readonly state: State;
  readonly events: GardenEvent[] = [];

  constructor(rows: string[] = [], options: Partial<Options> = {}, twists: TwistKind[] = []) {
    this.state = generate({
      seed: 'plot',
      name: 'Tester',
      options: { level: 8, lives: null, autoCollect: false, endless: false, ...options },
    });
    twist(this.state, ...twists);
    arrange(this.state, ...rows);
  }

  get lawn() {
    return this.state.known.lawn;
  }

  get zombie() {
    return this.lawn.zombies[0]!;
  }

  /** The rows that hold anything, with each zombie drawn in the square that its hands are in. */
  get picture(): string[] {
    const markOf = (marks: Record<string, string>, kind: string) =>
      Object.keys(marks).find((mark) => marks[mark] === kind)!;
    const grid = this.lawn.mowers.map(() => [...'.........']);
    for (const { kind, row, col } of this.lawn.plants) grid[row]![col] = markOf(PLANT_MARKS, kind);
    for (const { kind, row, x } of this.lawn.zombies) grid[row]![Math.floor(x)] = markOf(ZOMBIE_MARKS, kind);
    return grid.map((row) => row.join('')).filter((row) => row !== '.........');
  }

  try(command: string): Verdict<GardenEvent> {
    const verdict = apply(this.state, command);
    if (verdict.ok) this.events.push(...verdict.events);
    return verdict;
  }

  do(command: string): this {
    const verdict = this.try(command);
    if (!verdict.ok) throw new Error(verdict.error);
    return this;
  }

  /** With the sun for anything, and these among its seeds. */
  rich(...seeds: PlantKind[]): this {
    if (seeds.length > 0) this.do(`bring ${seeds.join(' ')}`);
    this.lawn.sun = 1000;
    return this;
  }

  wait(seconds: number): this {
    for (let left = ticks(seconds); left > 0; left--) this.do('tick');
    return this;
  }

  /** Stops on the tick of the next such event. */
  until(type: GardenEvent['type']): this {
    const before = this.count(type);
    for (let left = 4000; this.count(type) === before; left--) {
      if (left === 0) throw new Error(`${type} never happened`);
      this.do('tick');
    }
    return this;
  }

  count(type: GardenEvent['type']): number {
    return this.events.filter((event) => event.type === type).length;
  }
}

export const plot = (...rows: string[]): Plot => new Plot(rows);

export const twisted = (kind: TwistKind, ...rows: string[]): Plot => new Plot(rows, {}, [kind]);
