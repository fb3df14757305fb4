import { atLeastStepsFrom, type Cell } from '../../../caves/maze.ts';
import { pick, type Dice } from '../../../engine/dice.ts';
import { LEAST_JOURNEY } from '../content/limits.ts';
import type { Dungeon } from '../rules/view.ts';
import { COSTS, isLarge, type Search } from './budget.ts';
import { CarefulPlayer } from './careful-player.ts';
import { resupply } from './resupply.ts';
import { Rivals } from './rivals.ts';
import { Trials } from './trials.ts';

/** Past this many places the end is moved nearer: following the hints across the largest map takes ten seconds. */
const HINT_LIMIT = 50_000;
/** A new end is chosen from this first share of the hints' walk, so that they reach it well within the limit. */
const WELL_WITHIN = 0.8;

/** Makes another monster's cave the end, if the hints walked through one that will do. */
function bringEndNearer(dungeon: Dungeon, walked: Cell[], dice: Dice): void {
  const isFarEnough = atLeastStepsFrom(dungeon, dungeon.start, LEAST_JOURNEY);
  const early = walked.slice(0, walked.length * WELL_WITHIN);
  const lairs = early.filter((cell) => dungeon.lairs[cell] && isFarEnough(cell));
  if (lairs.length > 0) dungeon.end = pick(dice, lairs);
}

/**
 * Changes a dungeon until it is fair, and says whether that worked. Fair means that careful play does not run out of
 * arrows, whichever doubtful exits it happens to try first. There are too many orders to try them all, and enough
 * arrows for the worst of them would leave nothing to think about. So model players try random orders, each loser is
 * left a little more along their path, and the dungeon is fair once they win a long streak.
 */
export function makeFair(dungeon: Dungeon, search: Search, hintLimit = HINT_LIMIT): boolean {
  const { options, dice, budget } = search;
  const player = new CarefulPlayer(dungeon, dice);
  if (isLarge(options)) budget.spend(options.difficulty * COSTS.lair);
  const rivals = new Rivals(dungeon, player, search);
  if (!rivals.starve()) return false;

  const trials = new Trials({ dungeon, player, rivals, hintLimit }, search);
  if (trials.isPlainlyFair()) return true;
  for (;;) {
    const result = trials.playStreak();
    switch (result.type) {
      case 'fair':
        return true;
      case 'too-easy':
      case 'out-of-budget':
        return false;
      case 'end-too-far':
        bringEndNearer(dungeon, result.walked, dice);
        return makeFair(dungeon, search, Infinity);
      case 'lost':
        if (!resupply(dungeon, result.walked, rivals.beyondReach(result.walked), search)) return false;
    }
  }
}
