import { lowest } from '../../../engine/numbers.ts';
import { wayTo } from '../../../grid/area.ts';
import { BARRED, cheapestPath } from '../../../grid/cheapest.ts';
import { DIRECTIONS, type Direction } from '../../../grid/directions.ts';
import { GUN_RELOAD } from '../content/buildings.ts';
import { CAMPS, FIELD } from '../content/field.ts';
import { HEROES, type Weapon } from '../content/heroes.ts';
import { cellOf, squaredDistance, stancesFor } from '../rules/queries/field.ts';
import { isRanged } from '../rules/queries/hero.ts';
import {
  boxOf,
  buildingOn,
  isDefence,
  isPond,
  squaredDistanceToNearest,
  standingWallsOf,
  targetsOf,
} from '../rules/queries/village.ts';
import type { Building, View } from '../rules/view.ts';

/** The ticks between two of the bot's orders: about as fast as a person taps. */
export const REACTION = 3;
/** Prices are in ticks. A whole health bar is worth this many of them. */
const LIFE = 900;
/** Added to the hero's health, so that the last few points are dear but not beyond price. */
const NERVE = 20;
/** What the bot would spend to reach a defence, rather than something that does not shoot back. */
const DEFENCES_FIRST = 250;

export interface Plan {
  target: Building;
  /** The next step, or once in place the way to face. */
  direction: Direction;
  isInPlace: boolean;
  /** What must be broken to take that step. */
  obstacle?: Building;
}

/** The best that the hero could do from one tile. */
interface Stance {
  cost: number;
  target: Building;
  direction: Direction;
}

/** The price of the shots that the hero would take in some ticks on a tile. */
type Harm = (ticks: number, cell: number) => number;

/** The less health is left, the dearer each point of it. */
function harmFor(view: View): Harm {
  const { hero, village } = view;
  const perGunAndTick = (village.damage * LIFE) / (GUN_RELOAD * (hero.health + NERVE));
  return (ticks, cell) => Math.trunc(ticks * village.fire[cell]! * perGunAndTick + 0.5);
}

function ticksToFell({ health }: Building, { damage, recharge }: Weapon): number {
  return Math.ceil(health / damage) * recharge;
}

/** Everything has to be knocked down some time, so a stance costs only the harm taken meanwhile, and not the time. */
function stancesAgainst(targets: readonly Building[], weapon: Weapon, harm: Harm): Map<number, Stance> {
  const stances = new Map<number, Stance>();
  for (const target of targets) {
    const ticks = ticksToFell(target, weapon);
    const forBeingHarmless = isDefence(target) ? 0 : DEFENCES_FIRST;
    // Of two that are otherwise equal, it finishes the one that is begun.
    const forBeingWhole = target.health < target.max ? 0 : REACTION;
    for (const direction of DIRECTIONS) {
      for (const cell of stancesFor(weapon, boxOf(target), direction)) {
        const cost = harm(ticks, cell) + forBeingHarmless + forBeingWhole;
        const rival = stances.get(cell);
        if (!rival || cost < rival.cost) stances.set(cell, { cost, target, direction });
      }
    }
  }
  return stances;
}

/**
 * One search chooses both the target and the way: every tile from which something can be hit is an end, at its own
 * price. Choosing the nearest target first would miss one that is a little further off and can be hit in safety.
 */
function planAgainst(view: View, targets: readonly Building[]): Plan | undefined {
  const { hero, village } = view;
  const { weapon } = HEROES[hero.kind];
  const harm = harmFor(view);
  const stances = stancesAgainst(targets, weapon, harm);
  const here = cellOf(hero);
  const path = cheapestPath(FIELD, here, {
    toll(cell) {
      if (isPond(village, cell)) return BARRED;
      const obstacle = buildingOn(village, cell);
      if (obstacle && isRanged(weapon)) return BARRED;
      const ticks = obstacle ? REACTION + ticksToFell(obstacle, weapon) : REACTION;
      return ticks + harm(ticks, cell);
    },
    finish: (cell) => stances.get(cell)?.cost,
    ties: 'reading-order',
  });
  if (!path) return undefined;
  const { target, direction } = stances.get(path.at(-1) ?? here)!;
  const [next] = path;
  if (next === undefined) return { target, direction, isInPlace: true };
  const onward = DIRECTIONS[wayTo(FIELD, here, next)]!;
  return { target, direction: onward, isInPlace: false, obstacle: buildingOn(village, next) };
}

/** Where the hero can do the most good for the least harm, and how to get there. */
export function planOf(view: View): Plan | undefined {
  const plan = planAgainst(view, targetsOf(view.village));
  if (plan) return plan;
  // The Queen cannot hit a wall that she stands at, so she shoots her way in from afar.
  return planAgainst(view, standingWallsOf(view.village));
}

/** A camp near the defences and near the hero, so that troops and hero share the fire. */
export function bestCamp({ village, hero }: View): number {
  const defences = targetsOf(village).filter(isDefence);
  return lowest(CAMPS, (number) => {
    const camp = village.camps[number - 1]!;
    const toDefences = Math.sqrt(squaredDistanceToNearest(defences, camp));
    const toHero = Math.sqrt(squaredDistance(camp, hero));
    return toDefences + toHero;
  })!;
}
