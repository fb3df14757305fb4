import type { Smell } from '../../../caves/smell.ts';
import type { Stride } from '../../../engine/controls.ts';
import { wayTo } from '../../../grid/area.ts';
import { capital, listed } from '../../../strings/prose.ts';
import { BREEDS } from '../content/breeds.ts';
import { CONDITIONS } from '../content/conditions.ts';
import { slotOf, type ItemId } from '../content/items.ts';
import { spell } from '../rules/commands.ts';
import { isComing, isUnaware, stepsTo } from '../rules/queries/foes.ts';
import { targetOf } from '../rules/queries/targets.ts';
import type { Monster, View } from '../rules/view.ts';
import { oneOf } from '../text/describe.ts';
import { harmOfStaying, warningFor } from '../text/warnings.ts';
import type { Errand } from './errands.ts';
import type { Memory } from './memory.ts';

/** Steps within which a waking monster keeps a walk from starting, and within which a hunter stops one. */
const TOO_CLOSE = { toStart: 2, hunter: 4 } as const;

/** A stop whose reason is plain to see. */
const NO_COMMENT = '';

/** How things should still stand at the next stride. */
interface Expected {
  health: number;
  depth: number;
  smell: Smell;
}

function isMenacing(foe: Monster): boolean {
  if (isComing(foe)) return true;
  return BREEDS[foe.breed].pace === 'fast' && !isUnaware(foe);
}

/**
 * One automatic walk, which the controls and the text commands expand into plain commands. It stops at any news, and
 * asks less of a fresh start, so that a player who has seen why it stopped can go on.
 */
export class Walk {
  /** Gear that the last stride picked up. It ends the walk, since it calls for a choice. */
  found?: ItemId;
  private readonly errand: Errand;
  /** The ids of the monsters that were known at the start. */
  private readonly met: Set<number>;
  private expected?: Expected;

  constructor(view: View, errand: Errand) {
    this.errand = errand;
    this.met = new Set([...view.foes, ...view.recalled].map(({ id }) => id));
  }

  next(view: View, memory: Memory): Stride {
    const { chart, hero } = view;
    const reason = this.expected ? this.reasonToStop(view, this.expected) : reasonNotToStart(view);
    if (reason !== undefined) return { stop: reason };

    // Poison is no news, and stopping would not help.
    const poison = hero.conditions.poisoned ? CONDITIONS.poisoned.damage! : 0;
    this.expected = { health: hero.health - poison, depth: view.depth, smell: view.strongestSmell };
    const plan = this.errand(view, memory);
    if (Array.isArray(plan)) return stepTo(view, plan[0]!);
    const item = chart.items[hero.at];
    if ('command' in plan && item && slotOf(item)) this.found = item;
    return plan;
  }

  private reasonToStop(view: View, expected: Expected): string | undefined {
    if (view.depth !== expected.depth || view.outcome !== 'playing') return NO_COMMENT;
    const doom = harmOfStaying(view);
    if (doom) return doom;
    const close = closeFoe(view, (foe) => (isMenacing(foe) ? TOO_CLOSE.hunter : TOO_CLOSE.toStart));
    if (close) return `You stop: ${oneOf(close)} is close.`;
    if (view.hero.health < expected.health) return 'You stop: you are being hurt.';
    const strangers = view.foes.filter(({ id }) => !this.met.has(id));
    if (strangers.length > 0) return `You stop: you see ${listed([...new Set(strangers.map(oneOf))])}.`;
    if (view.strongestSmell !== expected.smell) return `You stop: the smell is ${view.smell}.`;
    return this.found ? NO_COMMENT : undefined;
  }
}

/** The nearest waking monster within its range. A rooted one is close only when alongside. */
function closeFoe(view: View, rangeOf: (foe: Monster) => number): Monster | undefined {
  return view.foes.find((foe) => {
    const range = BREEDS[foe.breed].gait === 'rooted' ? 1 : rangeOf(foe);
    return !foe.asleep && stepsTo(view, foe) <= range;
  });
}

function reasonNotToStart(view: View): string | undefined {
  const doom = harmOfStaying(view);
  if (doom) return doom;
  const close = closeFoe(view, () => TOO_CLOSE.toStart);
  return close && `Not with ${oneOf(close)} so close.`;
}

function stepTo(view: View, cell: number): Stride {
  const way = wayTo(view.chart, view.hero.at, cell);
  const target = targetOf(view, way);
  if (target) return { stop: `${capital(oneOf(target.foe))} is in the way.` };
  if (warningFor(view, way)) return { stop: 'The next step would hurt.' };
  return { command: spell({ verb: 'move', way }) };
}
