// The ways that automatic walks take. They are more careful than the bot's, since they must never spend what is the
// player's to spend: health, a key or a fountain.
import { apart, bearingOf, neighbours } from '../../../grid/area.ts';
import { BARRED, cheapest, type Toll } from '../../../grid/cheapest.ts';
import { TERRAINS, terrainAt, type Terrain } from '../content/terrain.ts';
import { breedOf } from '../rules/queries/breed.ts';
import { guardedSquares } from '../rules/queries/danger.ts';
import { staysPut, stepsTo } from '../rules/queries/foes.ts';
import { harms } from '../rules/queries/ground.ts';
import { isCheat } from '../rules/queries/score.ts';
import type { Hero, View } from '../rules/view.ts';
import { oneOf } from '../text/describe.ts';
import { isHarmless } from './menace.ts';

/** In steps that a walk would rather take than cross one such square. */
const TOLL = { betterLeftAlone: 40, eachDamage: 10, water: 3, unseen: 2, besideRoamer: 8 } as const;

/** Steps within which a walk gives a harmless monster room. One farther off will have moved by then. */
const NEARBY = 4;

/** Names what stands in the way of a careful walker on a cell, if anything does. */
type Obstacles = (cell: number) => string | undefined;

function obstaclesIn(view: View): Obstacles {
  const { chart, hero } = view;
  const guarded = guardedSquares(view);
  return (cell) => {
    const ground = terrainAt(chart, cell);
    if (ground === TERRAINS.door) return 'a locked door';
    if (harms(hero, ground)) return `the ${ground.name}`;
    const guard = guarded.get(cell);
    if (!guard) return undefined;
    return guard.at === cell ? oneOf(guard) : `the reach of ${oneOf(guard)}`;
  };
}

function groundToll(hero: Hero, ground: Terrain): number {
  if (ground.solid) return isCheat(hero.name) ? TOLL.betterLeftAlone : BARRED;
  if (ground.heals) return TOLL.betterLeftAlone;
  return ground.wet ? TOLL.water : 1;
}

/** Whether a harmless monster nearby could strike a cell. It moves, so this is a cost and not an obstacle. */
function roamersReach(view: View): (cell: number) => boolean {
  const roamers = view.foes.filter((foe) => isHarmless(foe) && !staysPut(foe) && stepsTo(view, foe) <= NEARBY);
  return (cell) => roamers.some((foe) => apart(view.chart, foe.at, cell) <= (breedOf(foe).pace === 'fast' ? 2 : 1));
}

export interface Path {
  /** Without the hero's own. */
  cells: number[];
  /** What it stops short of, and where that is. */
  obstacle?: string;
  /** The locked door that it would have to pass, there or farther on. */
  door?: number;
}

interface Daring {
  passesObstacles?: true;
  /** Unseen ground is taken to be open until it is seen not to be. */
  crossesUnseen?: true;
}

type Goal = (cell: number) => boolean;

function search(view: View, isGoal: Goal, { passesObstacles, crossesUnseen }: Daring): Path | undefined {
  const { chart, hero } = view;
  const obstacleAt = obstaclesIn(view);
  const isExposed = roamersReach(view);
  const toll: Toll = (cell) => {
    const ground = terrainAt(chart, cell);
    if (ground === TERRAINS.stairs) return isGoal(cell) ? 1 : BARRED;
    // The rim of every level is rock.
    if (ground === TERRAINS.unknown)
      return crossesUnseen && neighbours(chart, cell).length === 4 ? TOLL.unseen : BARRED;
    if (obstacleAt(cell))
      return passesObstacles ? TOLL.betterLeftAlone + TOLL.eachDamage * (ground.damage ?? 0) : BARRED;
    const plain = groundToll(hero, ground);
    return plain !== BARRED && isExposed(cell) ? plain + TOLL.besideRoamer : plain;
  };
  const cells = cheapest(chart, hero.at, toll, isGoal);
  const end = cells?.findIndex(obstacleAt) ?? -1;
  if (!cells || end < 0) return cells && { cells };
  const blocked = cells[end]!;
  return {
    cells: cells.slice(0, end),
    obstacle: `${obstacleAt(blocked)} (${bearingOf(chart, hero.at, blocked)})`,
    door: cells.find((cell) => terrainAt(chart, cell) === TERRAINS.door),
  };
}

/**
 * A careful way over known ground to the nearest goal. Failing that, it searches again through the obstacles and keeps
 * the part before the first, so that the walk can get near and say what is in the way rather than just refuse.
 */
export function pathTo(view: View, isGoal: Goal): Path | undefined {
  return search(view, isGoal, {}) ?? search(view, isGoal, { passesObstacles: true });
}

/**
 * The same, but it will try unseen ground, for a goal that was charted from afar. A known door is trusted to be the way
 * in, or the walk would go all round a vault looking for another.
 */
export function pathToward(view: View, isGoal: Goal): Path | undefined {
  const known = pathTo(view, isGoal);
  if (known && (!known.obstacle || known.door !== undefined)) return known;
  return search(view, isGoal, { passesObstacles: true, crossesUnseen: true });
}
