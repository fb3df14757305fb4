import type { Point } from '../../../grid/directions.ts';
import { BUILDINGS } from '../content/buildings.ts';
import { CELLS, HEIGHT, WIDTH } from '../content/field.ts';
import { HEROES } from '../content/heroes.ts';
import { BUDGET, TROOPS, TROOP_KINDS } from '../content/troops.ts';
import { pointOf } from '../rules/queries/field.ts';
import { aimOf, zoneOf } from '../rules/queries/hero.ts';
import { retryPriceOf, tallyOf } from '../rules/queries/score.ts';
import { gunsOn, isPond, standingWallsOf, targetsOf } from '../rules/queries/village.ts';
import type { Building, View } from '../rules/view.ts';
import { villageName } from './describe.ts';

const spot = ({ x, y }: Point): { row: number; col: number } => ({ row: y, col: x });

function buildingReport(building: Building): object {
  const { kind, health, max } = building;
  const { width, height } = BUILDINGS[kind];
  return { kind, ...spot(building), width, height, health, max };
}

function heroReport({ hero, village }: View): object {
  const { kind, health, max, facing, recharge, special: flying } = hero;
  const { weapon, special } = HEROES[kind];
  return {
    kind,
    ...spot(hero),
    facing,
    health,
    max,
    underFire: gunsOn(village, hero),
    aim: zoneOf(weapon, aimOf(hero, weapon)) ?? null,
    special: {
      readyIn: recharge,
      landsIn: flying?.landsIn ?? null,
      aim: zoneOf(special, flying?.at ?? aimOf(hero, special)) ?? null,
    },
  };
}

/** The JSON view. Walls and ponds are many and seldom change, so they come with `map`. */
export function reportOf(view: View): object {
  const { level, phase, clock, village, troops, reserves, heals, rages, raging, hasNuke } = view;
  return {
    level,
    village: villageName(view),
    villageKind: village.kind,
    phase,
    scouting: view.isScouting,
    ticksLeft: clock,
    hero: heroReport(view),
    troops: troops.map((troop) => {
      const { id, kind, health, max } = troop;
      return { id, kind, ...spot(troop), health, max };
    }),
    buildings: targetsOf(village).map(buildingReport),
    camps: village.camps.map(spot),
    army: { ...view.army },
    budget: BUDGET,
    costs: Object.fromEntries(TROOP_KINDS.map((kind) => [kind, TROOPS[kind].cost])),
    reserves: { ...reserves },
    heals,
    rages,
    rageTicks: raging,
    nukes: Number(hasNuke),
    retries: view.retries,
    retry: view.offer && { cause: view.offer.cause, ticksLeft: view.offer.ticks, ...retryPriceOf(view) },
    tally: tallyOf(view),
  };
}

export function chartOf({ village }: View): object {
  const walls = standingWallsOf(village);
  const ponds = [...Array(CELLS).keys()].filter((cell) => isPond(village, cell));
  return {
    rows: HEIGHT,
    cols: WIDTH,
    walls: walls.map((wall) => ({ ...spot(wall), health: wall.health, max: wall.max })),
    ponds: ponds.map((cell) => spot(pointOf(cell))),
  };
}
