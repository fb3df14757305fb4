import { positionOf, type Cell } from '../../../caves/maze.ts';
import type { Actor, Look } from '../../../engine/scene.ts';
import type { Reasoner } from '../rules/queries/reasoner.ts';
import type { View } from '../rules/view.ts';

export function markAt(view: View, cell: Cell, look: Look): Actor {
  const { row, col } = positionOf(view.options, cell);
  return [col, row, look];
}

/** Shows the places that a hint's proof rests on, and what it proves of a place not yet seen. */
export function hintMarks(view: View, reasoner: Reasoner, target: Cell): Actor[] {
  const marks: Actor[] = [];
  const proof = reasoner.proofOf(target);
  if (proof && 'from' in proof) marks.push(markAt(view, proof.from, 'clue'));
  if (proof && 'other' in proof) marks.push(markAt(view, proof.other, 'clue'));
  const isUnseen = !view.places[target] && target !== view.daylight;
  if (isUnseen) marks.push(markAt(view, target, reasoner.safetyOf(target)));
  return marks;
}
