import type { Cell } from '../../../../caves/maze.ts';
import { certain, isSafe, type Facts } from './facts.ts';
import type { Ground } from './fields.ts';
import { firstOf } from './masks.ts';
import { foilOf, type Shot } from './shots.ts';

/** How far a hunt has come, beside what it has sensed. */
export interface Standing {
  ground: Ground;
  isVisited(cell: Cell): boolean;
  /** The unvisited places next to visited ones. */
  frontier: readonly Cell[];
  wounds: Readonly<Record<Cell, readonly number[] | undefined>>;
  isGuarded: boolean;
}

export interface Quarry {
  slot: number;
  cave: Cell;
  /** Those that would hurt it, from visited ground. */
  shots: Shot[];
}

/** What some facts allow with no risk: the places to step into, and the beasts to shoot. */
export interface Openings {
  steps: Cell[];
  quarries: Quarry[];
}

export const hasAny = ({ steps, quarries }: Openings): boolean => steps.length + quarries.length > 0;

export function openingsOf(standing: Standing, facts: Facts): Openings {
  const { ground, frontier, wounds, isGuarded } = standing;
  const quarries: Quarry[] = [];
  ground.fields.forEach((field, slot) => {
    const { death } = field.kind;
    for (let rest = death ? certain(facts, slot) : 0; rest !== 0; rest ^= firstOf(rest)) {
      const cave = ground.chart.cellOf(firstOf(rest));
      const shots = field
        .shotsAt(cave)
        .filter((shot) => standing.isVisited(shot.from) && !foilOf(death!, shot, wounds[cave] ?? [], isGuarded));
      if (shots.length > 0) quarries.push({ slot, cave, shots });
    }
  });
  return { steps: frontier.filter((cell) => isSafe(ground, facts, cell)), quarries };
}
