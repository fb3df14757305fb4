import { NOWHERE, directionOf, through, type Cell } from '../../../caves/maze.ts';
import type { Stride } from '../../../engine/controls.ts';
import { distances, nearest, type Ways } from '../../../grid/search.ts';
import { isSafe } from '../rules/queries/facts.ts';
import { frontierOf, groundOf, isVisited, treasuresOf } from '../rules/queries/places.ts';
import { sketchOf } from '../rules/queries/sketch.ts';
import type { KnownFloor, View } from '../rules/view.ts';

type Test = (cell: Cell) => boolean;

/** Any place can be the end of a route, but only some can be gone through. */
function waysThrough(floor: KnownFloor, canCross: Test = (cell) => isVisited(floor, cell)): Ways {
  return (cell, way) => (canCross(cell) ? through(floor.maze, cell, way) : NOWHERE);
}

/** By place, over visited ground. */
export function stepsFromHere(floor: KnownFloor): Int32Array {
  return distances(floor.maze.exits.length, [floor.at], waysThrough(floor));
}

/** The commands that lead to the nearest goal. */
export function movesTo(floor: KnownFloor, isGoal: Test, canCross?: Test): string[] | undefined {
  const route = nearest(floor.maze.exits.length, floor.at, waysThrough(floor, canCross), isGoal);
  return route?.directions.map((way) => `move ${directionOf(way)}`);
}

const clearIn =
  (view: View, by: 'facts' | 'marked'): Test =>
  (cell) =>
    isSafe(groundOf(view.floor), sketchOf(view)[by], cell);

function whyExploringEnds(view: View): string {
  const { floor } = view;
  const isMarkedSafe = frontierOf(floor).some(clearIn(view, 'marked'));
  if (isMarkedSafe && !floor.isCleared) return 'Exploring trusts no marks. The step into what you marked is yours.';
  if (!floor.isCleared) return 'Nothing more is clear at a glance. The rest is yours to work out.';
  if (floor.chests.length > 0) return 'One chest is a trove, and the other is bait. The clues tell which.';
  return floor.heaps.length > 0
    ? 'The gems that are left take some thought to reach.'
    : 'Nothing is left here but the stairs.';
}

/** Walks the ground that clues of 0 clear. On a cleared floor it goes only for as long as there are gems to look for. */
export function explore(view: View): Stride {
  const { floor } = view;
  const isClear = clearIn(view, 'facts');
  const treasures = treasuresOf(floor);
  const toGems = floor.isCleared
    ? movesTo(floor, (cell) => treasures.includes(cell) && isClear(cell), isClear)
    : undefined;
  const isWorthIt = !floor.isCleared || treasures.length > 0;
  const [command] = toGems ?? movesTo(floor, (cell) => isWorthIt && !isVisited(floor, cell) && isClear(cell)) ?? [];
  return command ? { command } : { stop: whyExploringEnds(view) };
}

/** A walk to a place. It enters what is clear or marked so, and stops next door to anything else. */
export function strideTo(view: View, goal: Cell): Stride {
  if (view.floor.at === goal) return { stop: '' };
  const moves = movesTo(view.floor, (cell) => cell === goal, clearIn(view, 'facts'));
  if (!moves) return { stop: 'You know no safe way there.' };
  const isLastStepInDoubt = moves.length === 1 && !clearIn(view, 'marked')(goal);
  return isLastStepInDoubt ? { stop: 'You stop next door. The last step is yours.' } : { command: moves[0]! };
}
