import { NOWHERE, type Cell } from '../../../../caves/maze.ts';
import type { Clue } from './clues.ts';
import { factsFrom, pin, type Facts } from './facts.ts';
import { NO_BOUND, type Ground, type Readings } from './fields.ts';
import { eachOf, sizeOf, unionOf, type Caves } from './masks.ts';

/** All that a player has sensed of a floor, and all that the solver is given. Its lists are by slot. */
export interface Evidence {
  ground: Ground;
  visited: Cell[];
  /** By place. */
  readings: Readonly<Record<Cell, Readings>>;
  isExact: boolean;
  /** Null where the total is not told. */
  left: readonly (number | null)[];
  seen: readonly Caves[];
  ruledOut: readonly Caves[];
  slain: readonly Caves[];
}

/** What a glance shows, and the clues that are left to think about. */
export interface Puzzle {
  facts: Facts;
  clues: Clue[];
}

function clueOf(source: Clue['source'], place: Cell, reading: number, slot: number, caves: Caves): Clue {
  return { source, place, reading, slot, caves, doubled: 0, least: reading, most: reading, partnersOf: undefined };
}

/** Adds one kind's clues to the list, and gives the caves that a glance leaves it: no clue of 0 covers them, and it hurt nobody from there. */
function weigh(evidence: Evidence, slot: number, clues: Clue[]): Caves {
  const { ground, visited, readings, isExact } = evidence;
  const { loudest, tellsSteps, lairs, heard, doubled, threats } = ground.fields[slot]!;
  const { rings } = ground.chart;
  let caves = lairs & ~evidence.ruledOut[slot]!;
  for (const place of visited) {
    const reading = readings[place]![slot]!;
    caves &= ~threats[place]!;
    if (reading === 0) caves &= ~heard[place]!;
    if (!reading) continue;
    const clue = clueOf('place', place, reading, slot, heard[place]!);
    clue.doubled = doubled[place]!;
    if (reading === loudest && !isExact) clue.most = NO_BOUND;
    if (tellsSteps) {
      for (let steps = 0; steps < reading; steps++) caves &= ~rings[place]![steps]!;
      [clue.caves, clue.least, clue.most] = [rings[place]![reading]!, 1, NO_BOUND];
    }
    clues.push(clue);
  }
  return caves;
}

export function puzzleOf(evidence: Evidence): Puzzle {
  const { ground, left, seen, slain } = evidence;
  const { chart, fields } = ground;
  const graves = unionOf(slain);
  const clues: Clue[] = [];
  const possibles = fields.map((_, slot) => weigh(evidence, slot, clues) & ~graves);

  fields.forEach(({ kind: { apart, numbers }, lairs }, slot) => {
    // A pair is two and a master one, whether or not the totals are told.
    const total = left[slot] ?? (numbers[0] === numbers[1] ? numbers[0] - sizeOf(slain[slot]!) : null);
    if (total === sizeOf(seen[slot]!)) possibles[slot] = seen[slot]!;
    else if (total !== null) clues.push(clueOf('total', NOWHERE, total, slot, lairs));
    if (apart === undefined) return;
    const partnersOf = (cave: Caves): Caves => chart.rings[chart.cellOf(cave)]![apart]!;
    for (const grave of eachOf(slain[slot]!)) possibles[slot]! &= partnersOf(grave);
    clues.push({ ...clueOf('pair', NOWHERE, apart, slot, lairs), partnersOf });
  });

  const facts = factsFrom(possibles);
  seen.forEach((caves, slot) => pin(facts, slot, caves));
  return { facts, clues };
}
