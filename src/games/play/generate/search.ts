import { NOWHERE, cellCount, through } from '../../../caves/maze.ts';
import { smellAt } from '../../../caves/smell.ts';
import { nearest, type Ways } from '../../../grid/search.ts';
import type { Dungeon } from '../rules/view.ts';
import { COSTS, isLarge, type Search } from './budget.ts';
import { tryDraw } from './draw.ts';
import { makeFair } from './fairness.ts';

/** How many small maps are thrown away for starting in a strong smell, before one is put up with. */
const RISKY_STARTS_REFUSED = 12;

function isEndBarred(dungeon: Dungeon): boolean {
  const { exits, lairs, start, end } = dungeon;
  const roundMonsters: Ways = (cell, way) => (lairs[cell] ? NOWHERE : through(dungeon, cell, way));
  return !nearest(exits.length, start, roundMonsters, (cell) => cell === end);
}

function startsInStrongSmell(dungeon: Dungeon): boolean {
  return smellAt(dungeon, (cell) => dungeon.lairs[cell] === 1, dungeon.start) === 'strong';
}

/** Nobody should die of their first step, so a risky start is drawn again while that comes cheap. */
function riskyStartsToRefuse({ options, requirements }: Search): number {
  if (requirements.endIsBarred) return Infinity;
  return isLarge(options) ? 0 : RISKY_STARTS_REFUSED;
}

/** Draws dungeons until one meets the requirements and can be made fair. Undefined when the budget runs out first. */
export function findFair(search: Search): Dungeon | undefined {
  const { options, requirements, dice, budget } = search;
  let refusalsLeft = riskyStartsToRefuse(search);
  while (!budget.isSpent) {
    budget.spend(COSTS.draw + cellCount(options) * COSTS.placeDrawn);
    const dungeon = tryDraw(options, requirements, dice);
    if (!dungeon) continue;
    if (requirements.endIsBarred && !isEndBarred(dungeon)) continue;
    if (refusalsLeft > 0 && startsInStrongSmell(dungeon)) {
      refusalsLeft--;
      continue;
    }
    if (makeFair(dungeon, search)) return { ...dungeon, fair: true };
  }
  return undefined;
}
