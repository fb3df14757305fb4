import type { Cell } from '../../../caves/maze.ts';
import { lowest } from '../../../engine/numbers.ts';
import type { VowId } from '../content/vows.ts';
import { applyClue, settle } from '../rules/queries/clues.ts';
import { puzzleOf } from '../rules/queries/evidence.ts';
import { certain, isSafe } from '../rules/queries/facts.ts';
import { unionOf } from '../rules/queries/masks.ts';
import { Hunt, type Layout } from './hunt.ts';
import { wander } from './prove.ts';

/** Two chests that look alike, and show once the floor is cleared: one in a safe cave, and one over a hazard that outlasts the hunt. */
export interface Trove {
  cave: Cell;
  bait: Cell;
}

/** How much thought a cave is from being decided: by one clue, by a chain of them, or by a supposition. */
const DEPTH = { clue: 1, chain: 2, knot: 3 };

/** What a trove in this cave would be, if the hunt can do without the cave and no clue of 0 ever clears it. */
function troveIn(
  done: Hunt,
  layout: Layout,
  vows: readonly VowId[],
  cave: Cell,
): (Trove & { depth: number }) | undefined {
  const { ground } = done;
  const hunt = new Hunt(ground, layout, vows, cave);
  wander(hunt);
  const { facts: glance, clues } = puzzleOf(hunt.evidence);
  if (hunt.beastsLeft > 0 || isSafe(ground, glance, cave)) return undefined;

  const settled = glance.slice();
  settle(settled, clues);
  const singly = clues.map((clue) => {
    const facts = glance.slice();
    applyClue(facts, clue);
    return facts;
  });
  const depthOf = (isDecided: (facts: number[]) => boolean): number =>
    singly.some(isDecided) ? DEPTH.clue : isDecided(settled) ? DEPTH.chain : DEPTH.knot;
  const baitDepth = (bait: Cell): number =>
    depthOf((facts) => ground.fields.some((_, slot) => (certain(facts, slot) & ground.chart.bits[bait]!) !== 0));
  const bait = lowest(ground.chart.cellsOf(unionOf(hunt.living)), (cell) => -baitDepth(cell))!;
  return { cave, bait, depth: depthOf((facts) => isSafe(ground, facts, cave)) + baitDepth(bait) };
}

/** The caves that a trove could be in: those that were walked, and that no clue of 0 clears of what outlasts the hunt. */
export function troveCaves(done: Hunt, { start }: Layout): Cell[] {
  const { chart, fields } = done.ground;
  const isNearHazard = (cave: Cell): boolean =>
    fields.every(
      ({ kind, heard }, slot) =>
        kind.death ||
        done.visited.every((place) => (heard[place]! & chart.bits[cave]!) === 0 || done.readingAt(place, slot) !== 0),
    );
  return done.visited.filter((cell) => chart.isCave(cell) && cell !== start && isNearHazard(cell));
}

/** The best hidden of the troves that a proved floor could have. It takes a proof for each of the caves. */
export function findTrove(
  done: Hunt,
  layout: Layout,
  vows: readonly VowId[],
  caves: readonly Cell[],
): Trove | undefined {
  return lowest(
    caves.flatMap((cave) => troveIn(done, layout, vows, cave) ?? []),
    ({ depth }) => -depth,
  );
}
