// What to do next, from the view alone. Of the moves that take least thought, it is the nearest.
import type { Cell } from '../../../caves/maze.ts';
import { lowest, sumOf } from '../../../engine/numbers.ts';
import type { Puzzle } from '../rules/queries/evidence.ts';
import { certain, isSafe, pin, possible, ruleOut, type Facts } from '../rules/queries/facts.ts';
import { openingsOf } from '../rules/queries/openings.ts';
import { groundOf, treasuresOf } from '../rules/queries/places.ts';
import type { Shot } from '../rules/queries/shots.ts';
import { sketchOf, standingOf } from '../rules/queries/sketch.ts';
import type { View } from '../rules/view.ts';
import { closureOf, derive, isKnot, type Derivation, type Goal, type Link } from './derive.ts';
import { stepsFromHere } from './walks.ts';

/** A place to step into, or with a slot a beast to shoot. */
interface Target extends Goal {
  cell: Cell;
  quarry?: { slot: number; shots: Shot[] };
}

export type Plan =
  | { is: 'descend' }
  | ({ facts: Facts; links: Link[] } & (
      { is: 'mark' } | { is: 'step'; cell: Cell } | { is: 'shoot'; cell: Cell; slot: number; shot: Shot }
    ));

/** More than this is too much for one hint, and is taken a mark at a time. */
const MOST_LINKS = 2;
/** Each outweighs any amount of the next. */
const WEIGHT = { clue: 10_000, stepToTreasure: 100, step: 1 };

export const isBrief = (links: readonly Link[]): boolean => links.length <= (links.some(isKnot) ? 1 : MOST_LINKS);

/** What is sure, with those of the player's marks that can be proved, so that a hint goes on from where they are. */
function groundsOf(view: View): Puzzle {
  const { facts: sure, marked, clues } = sketchOf(view);
  if (`${marked}` === `${sure}`) return { facts: sure, clues };
  const proven = closureOf({ facts: sure, clues });
  const facts = sure.slice();
  view.floor.kinds.forEach((_, slot) => {
    ruleOut(facts, slot, ~possible(marked, slot) & ~possible(proven, slot));
    pin(facts, slot, certain(marked, slot) & certain(proven, slot));
  });
  return { facts, clues };
}

function targetsIn(view: View): (facts: Facts) => Target[] {
  const standing = standingOf(view);
  const { ground } = standing;
  return (given) => {
    const { steps, quarries } = openingsOf(standing, given);
    return [
      ...quarries.map(({ slot, cave, shots }) => ({
        cell: cave,
        quarry: { slot, shots },
        isMet: (facts: Facts) => (certain(facts, slot) & ground.chart.bits[cave]!) !== 0,
      })),
      ...steps.map((cell) => ({ cell, isMet: (facts: Facts) => isSafe(ground, facts, cell) })),
    ];
  };
}

export class Planner {
  /** Good for as long as the player only walks. */
  private last?: { known: string; facts: Facts; ways: Derivation<Target>[] };

  plan(view: View): Plan {
    const { floor } = view;
    const treasures = floor.isCleared ? treasuresOf(floor) : [];
    if (floor.isCleared && treasures.length === 0) return { is: 'descend' };
    const { facts, ways } = this.waysOn(view);
    const { chart } = groundOf(floor);
    const steps = stepsFromHere(floor);
    const shotAt = ({ quarry }: Target): Shot | undefined => lowest(quarry?.shots ?? [], ({ from }) => steps[from]!);
    const toTreasure = (cell: Cell): number =>
      treasures.length === 0 ? 0 : Math.min(...treasures.map((treasure) => chart.stepsBetween(cell, treasure)));
    const best = lowest(
      ways,
      ({ goal, links }) =>
        WEIGHT.clue * sumOf(links, ({ clues }) => clues.length) +
        WEIGHT.stepToTreasure * toTreasure(goal.cell) +
        WEIGHT.step * steps[shotAt(goal)?.from ?? goal.cell]!,
    );
    // Every floor is proved, so only treasure can be beyond proof.
    if (!best) return { is: 'descend' };

    const { goal, links } = best;
    if (!isBrief(links)) return { is: 'mark', facts, links: links.slice(0, 1) };
    if (!goal.quarry) return { is: 'step', facts, links, cell: goal.cell };
    return { is: 'shoot', facts, links, cell: goal.cell, slot: goal.quarry.slot, shot: shotAt(goal)! };
  }

  private waysOn(view: View): { facts: Facts; ways: Derivation<Target>[] } {
    const known = JSON.stringify([view.relics, { ...view.floor, at: 0 }]);
    if (this.last?.known !== known) {
      const grounds = groundsOf(view);
      this.last = { known, facts: grounds.facts, ways: derive(grounds, targetsIn(view)) };
    }
    return this.last;
  }
}
