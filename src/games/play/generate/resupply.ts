import type { Cell } from '../../../caves/maze.ts';
import { below, chance, pick, type Dice } from '../../../engine/dice.ts';
import { LARGEST_PILE } from '../content/limits.ts';
import type { Dungeon } from '../rules/view.ts';
import { COSTS, isLarge, type Search } from './budget.ts';

/** On a small map, the odds of moving a pile although one could grow. Growing alone would heap the arrows up. */
const ODDS_OF_MOVING = 0.5;
/** A long walk that ran dry is short by more than one arrow: by one more for each so many places. */
const PLACES_PER_EXTRA_ARROW = 60;

/** Brings a pile from somewhere that the loser never got to. Returns false when there is none. */
function movePile(arrows: number[], walked: Cell[], to: Cell, { dice, budget }: Search): boolean {
  const reached = new Set(walked);
  const firstTried = below(dice, arrows.length);
  for (let tried = 0; tried < arrows.length; tried++) {
    const from = (firstTried + tried) % arrows.length;
    if (arrows[from]! > 0 && !reached.has(from)) {
      arrows[to] = arrows[from]!;
      arrows[from] = 0;
      return true;
    }
    budget.spend(COSTS.placeSearchedForPile);
  }
  return false;
}

/** Adds an arrow to the smaller of two random piles, which keeps the piles even. */
function growPile(arrows: number[], piles: Cell[], dice: Dice): void {
  const first = pick(dice, piles);
  const second = pick(dice, piles);
  const smaller = arrows[first]! <= arrows[second]! ? first : second;
  arrows[smaller] = Math.min(LARGEST_PILE, arrows[smaller]! + 1);
}

/**
 * Leaves more arrows where a loser walked, in some of the `allowed` places. The settings fix how many places hold
 * arrows, so it can only grow a pile or move one. Returns false when it can do neither.
 */
export function resupply(dungeon: Dungeon, walked: Cell[], allowed: Cell[], search: Search): boolean {
  const { arrows } = dungeon;
  const { dice, budget } = search;
  if (isLarge(dungeon)) budget.spend(allowed.length * COSTS.placeSearchedForPile);
  const growable = allowed.filter((cell) => arrows[cell]! > 0 && arrows[cell]! < LARGEST_PILE);
  const bare = allowed.filter((cell) => arrows[cell] === 0);
  const tryMoving = (): boolean => bare.length > 0 && movePile(arrows, walked, pick(dice, bare), search);

  const mayPreferMoving = bare.length > 0 && !isLarge(dungeon);
  const prefersMoving = mayPreferMoving && chance(dice, ODDS_OF_MOVING);
  if (prefersMoving && tryMoving()) return true;
  if (growable.length === 0) return tryMoving();

  const shortfall = 1 + Math.floor(walked.length / PLACES_PER_EXTRA_ARROW);
  for (let added = 0; added < shortfall; added++) growPile(arrows, growable, dice);
  return true;
}
