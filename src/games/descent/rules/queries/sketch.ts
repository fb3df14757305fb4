// The player's picture of a floor: what a glance shows, with their own marks over it.
import type { Cell } from '../../../../caves/maze.ts';
import type { View } from '../view.ts';
import { settle, type Clue } from './clues.ts';
import { puzzleOf, type Evidence, type Puzzle } from './evidence.ts';
import { certain, pin, ruleOut, undecided, type Facts } from './facts.ts';
import { holds } from './kit.ts';
import type { Standing } from './openings.ts';
import { frontierOf, groundOf, isVisited, visitedOf } from './places.ts';

export function evidenceOf(view: View): Evidence {
  const { floor } = view;
  const { readings, left, seen, ruledOut, slain } = floor;
  const isExact = holds(view, 'nose');
  return { ground: groundOf(floor), visited: visitedOf(floor), readings, isExact, left, seen, ruledOut, slain };
}

export function standingOf({ floor }: View): Standing {
  const { wounds, isGuarded } = floor;
  const hasBeenIn = (cell: Cell): boolean => isVisited(floor, cell);
  return { ground: groundOf(floor), isVisited: hasBeenIn, frontier: frontierOf(floor), wounds, isGuarded };
}

/** Its `facts` are sure: those of a glance, or with a quill all that single clues give. */
export interface Sketch extends Puzzle {
  /** The same with the marks, but for those that have since been proved right or wrong. */
  marked: Facts;
  /** The clues that the marks leave no way to meet. */
  clashing: Clue[];
}

function draw(view: View): Sketch {
  const { kinds, markedIn, markedOut } = view.floor;
  const { facts, clues } = puzzleOf(evidenceOf(view));
  if (holds(view, 'quill')) settle(facts, clues);
  const marked = facts.slice();
  kinds.forEach((_, slot) => ruleOut(marked, slot, markedOut[slot]! & undecided(facts, slot)));
  kinds.forEach((_, slot) => pin(marked, slot, markedIn[slot]! & undecided(facts, slot)));
  return { facts, clues, marked, clashing: clues.filter((clue) => !settle(marked.slice(), [clue])) };
}

const sketches = new WeakMap<View, Sketch>();

export function sketchOf(view: View): Sketch {
  if (!sketches.has(view)) sketches.set(view, draw(view));
  return sketches.get(view)!;
}

/** A hazard that is known or marked, and would hurt whoever stood in a place. */
export function threatTo(view: View, cell: Cell): { slot: number; cave: Cell; isSure: boolean } | undefined {
  const { chart, fields } = groundOf(view.floor);
  const { facts, marked } = sketchOf(view);
  for (const [slot, { threats }] of fields.entries()) {
    const caves = certain(marked, slot) & threats[cell]!;
    if (caves === 0) continue;
    const sure = caves & certain(facts, slot);
    return { slot, cave: chart.cellOf(sure || caves), isSure: sure !== 0 };
  }
  return undefined;
}
