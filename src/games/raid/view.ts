import type { Point } from '../../grid/directions.ts';
import { HEROES, LEVELS, type Weapon } from './content.ts';
import { CELLS, HEIGHT, WIDTH, around, cellOf, clipped, pointOf, type Area } from './field.ts';
import { aimOf } from './hero.ts';
import { tallyOf } from './score.ts';
import { GROUND, type Building, type Raid, type State } from './state.ts';
import { areaOf, targetsOf } from './village.ts';

/** Nothing on the field is hidden. Only the dice, and so the villages to come, are left out. */
export const viewOf = ({ raid }: State): Raid => ({ ...raid });

const spot = ({ x, y }: Point): { row: number; col: number } => ({ row: y, col: x });

export function zoneOf({ radius }: Weapon, at: Point): Area | null {
  return clipped(around(at, radius)) ?? null;
}

function buildingReport(building: Building): object {
  const { kind, health, max } = building;
  const { left, top, right, bottom } = areaOf(building);
  return { kind, ...spot(building), width: right - left + 1, height: bottom - top + 1, health, max };
}

function heroReport({ hero, village }: Raid): object {
  const { kind, health, max, facing, recharge, special: flying } = hero;
  const { weapon, special } = HEROES[kind];
  return {
    kind,
    ...spot(hero),
    facing,
    health,
    max,
    underFire: village.fire[cellOf(hero)],
    aim: zoneOf(weapon, aimOf(hero, weapon)),
    special: {
      readyIn: recharge,
      landsIn: flying?.landsIn ?? null,
      aim: zoneOf(special, flying?.at ?? aimOf(hero, special)),
    },
  };
}

/** The JSON view. Walls and ponds are many and seldom change, so they come with `map`. */
export function reportOf(raid: Raid): object {
  const { level, phase, clock, village, troops, reserves, heals, rages, raging, hasNuke } = raid;
  return {
    level,
    village: LEVELS[level - 1]!.name,
    phase,
    ticksLeft: clock,
    hero: heroReport(raid),
    troops: troops.map((troop) => {
      const { id, kind, health, max } = troop;
      return { id, kind, ...spot(troop), health, max };
    }),
    buildings: targetsOf(village).map(buildingReport),
    camps: village.camps.map(spot),
    reserves: { ...reserves },
    heals,
    rages,
    rageTicks: raging,
    nukes: Number(hasNuke),
    tally: tallyOf(raid),
  };
}

export function chartOf({ village }: Raid): object {
  const walls = village.buildings.filter(({ kind, health }) => kind === 'wall' && health > 0);
  const ponds = [...Array(CELLS).keys()].filter((cell) => village.ground[cell] === GROUND.water);
  return {
    rows: HEIGHT,
    cols: WIDTH,
    walls: walls.map((wall) => ({ ...spot(wall), health: wall.health, max: wall.max })),
    ponds: ponds.map((cell) => spot(pointOf(cell))),
  };
}
