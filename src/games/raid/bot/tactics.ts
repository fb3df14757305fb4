import { lowest } from '../../../engine/numbers.ts';
import { cheapestPath } from '../../../grid/cheapest.ts';
import { DIRECTIONS, type Direction, type Point } from '../../../grid/directions.ts';
import { CELLS, FIELD, GROUND } from '../content/field.ts';
import { HEROES } from '../content/heroes.ts';
import { LEVELS } from '../content/levels.ts';
import { ahead, cellOf, pointOf, squared, stancesFor } from '../rules/queries/field.ts';
import { areaOf, buildingOn, isDefence, squaredTo, targetsOf } from '../rules/queries/village.ts';
import type { Building, View } from '../rules/view.ts';

/** The ticks between two of the bot's orders: about as fast as a person taps. */
export const REACTION = 3;
/** Prices are in ticks. A whole health bar is worth this many of them. */
const LIFE = 900;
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

function planAgainst(view: View, targets: readonly Building[]): Plan | undefined {
  const { hero, village, level } = view;
  const { weapon } = HEROES[hero.kind];
  const shot = LEVELS[level - 1]!.damage;
  // The less health is left, the dearer each point of it.
  const perGun = (shot * LIFE) / (10 * (hero.health + 20));
  const price = (ticks: number, cell: number): number => ticks + ((ticks * village.fire[cell]! * perGun + 0.5) | 0);
  const ticksToFell = ({ health }: Building): number => Math.ceil(health / weapon.damage) * weapon.recharge;

  const stances = new Map<number, { cost: number; target: Building; direction: Direction }>();
  for (const target of targets) {
    const ticks = ticksToFell(target);
    for (const direction of DIRECTIONS) {
      for (const cell of stancesFor(weapon, areaOf(target), direction)) {
        // Everything has to be knocked down some time, so only the harm taken meanwhile counts.
        const harm = price(ticks, cell) - ticks;
        const cost = harm + (isDefence(target) ? 0 : DEFENCES_FIRST) + (target.health < target.max ? 0 : REACTION);
        const rival = stances.get(cell);
        if (!rival || cost < rival.cost) stances.set(cell, { cost, target, direction });
      }
    }
  }
  const route = cheapestPath(FIELD, cellOf(hero), {
    ties: 'reading-order',
    toll(cell) {
      if (village.ground[cell] === GROUND.water) return 0;
      const obstacle = buildingOn(village, cell);
      if (!obstacle) return price(REACTION, cell);
      return weapon.ahead === 1 ? price(REACTION + ticksToFell(obstacle), cell) : 0;
    },
    finish: (cell) => stances.get(cell)?.cost,
  });
  if (!route) return undefined;
  const { target, direction } = stances.get(route.at(-1) ?? cellOf(hero))!;
  const next = route[0];
  if (next === undefined) return { target, direction, isInPlace: true };
  const way = DIRECTIONS.find((one) => squared(ahead(hero, one), pointOf(next)) === 0)!;
  return { target, direction: way, isInPlace: false, obstacle: buildingOn(village, next) };
}

/** Where the hero can do the most good for the least harm, and how to get there. */
export function planOf(view: View): Plan | undefined {
  const targets = targetsOf(view.village);
  const plan = planAgainst(view, targets);
  if (plan) return plan;
  // The Queen cannot hit a wall that she stands at, so she shoots her way in from afar.
  const walls = view.village.buildings.filter(({ kind, health }) => kind === 'wall' && health > 0);
  return planAgainst(view, walls);
}

/** A camp near the defences and near the hero, so that troops and hero share the fire. */
export function bestCamp({ village, hero }: View): number {
  const defences = targetsOf(village).filter(isDefence);
  const gap = (camp: Point): number =>
    Math.sqrt(Math.min(CELLS, ...defences.map((defence) => squaredTo(defence, camp)))) + Math.sqrt(squared(camp, hero));
  return village.camps.indexOf(lowest(village.camps, gap)!) + 1;
}
