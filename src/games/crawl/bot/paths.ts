// The ways that automatic walks take. They are more careful than the bot's, since they must never spend what is the
// player's to spend: health, a key or a fountain.
import { bearingOf, neighbours } from '../../../grid/area.ts';
import { BARRED, cheapest, type Toll } from '../../../grid/cheapest.ts';
import { TERRAINS, terrainAt, type Terrain } from '../content/terrain.ts';
import { guardedSquares } from '../rules/queries/danger.ts';
import { harms } from '../rules/queries/ground.ts';
import { isCheat } from '../rules/queries/score.ts';
import type { Hero, View } from '../rules/view.ts';
import { oneOf } from '../text/describe.ts';

/** In steps that a walk would rather take than cross one such square. */
const TOLL = { betterLeftAlone: 40, eachDamage: 10, water: 3, unseen: 2, shunned: 8 } as const;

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
type Cells = ReadonlySet<number>;

function search(
  view: View,
  isGoal: Goal,
  shunned: Cells,
  { passesObstacles, crossesUnseen }: Daring,
): Path | undefined {
  const { chart, hero } = view;
  const obstacleAt = obstaclesIn(view);
  const toll: Toll = (cell) => {
    const ground = terrainAt(chart, cell);
    if (ground === TERRAINS.stairs) return isGoal(cell) ? 1 : BARRED;
    // The rim of every level is rock.
    if (ground === TERRAINS.unknown)
      return crossesUnseen && neighbours(chart, cell).length === 4 ? TOLL.unseen : BARRED;
    if (obstacleAt(cell))
      return passesObstacles ? TOLL.betterLeftAlone + TOLL.eachDamage * (ground.damage ?? 0) : BARRED;
    const plain = groundToll(hero, ground);
    return plain !== BARRED && shunned.has(cell) ? plain + TOLL.shunned : plain;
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
export function pathTo(view: View, isGoal: Goal, shunned: Cells): Path | undefined {
  return search(view, isGoal, shunned, {}) ?? search(view, isGoal, shunned, { passesObstacles: true });
}

/**
 * The same, but it will try unseen ground, for a goal that was charted from afar. A known door is trusted to be the way
 * in, or the walk would go all round a vault looking for another.
 */
export function pathToward(view: View, isGoal: Goal, shunned: Cells): Path | undefined {
  const known = pathTo(view, isGoal, shunned);
  if (known && (!known.obstacle || known.door !== undefined)) return known;
  return search(view, isGoal, shunned, { passesObstacles: true, crossesUnseen: true });
}
