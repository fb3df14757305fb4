// The ways that automatic walks take. They are more careful than the bot's, since they must never spend what is the
// player's to spend: health, a key or a fountain.
import { bearingOf } from '../../../grid/area.ts';
import { BARRED, cheapest, type Toll } from '../../../grid/cheapest.ts';
import { TERRAINS, terrainAt, type Terrain } from '../content/terrain.ts';
import { guardedSquares } from '../rules/queries/danger.ts';
import { harms } from '../rules/queries/ground.ts';
import { isCheat } from '../rules/queries/score.ts';
import type { Hero, View } from '../rules/view.ts';
import { oneOf } from '../text/describe.ts';

/** In steps that a walk would rather take than cross one such square. */
const TOLL = { betterLeftAlone: 40, eachDamage: 10, water: 3 } as const;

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
  if (ground === TERRAINS.unknown) return BARRED;
  if (ground.solid) return isCheat(hero.name) ? TOLL.betterLeftAlone : BARRED;
  if (ground.heals) return TOLL.betterLeftAlone;
  return ground.wet ? TOLL.water : 1;
}

export interface Path {
  /** Without the hero's own. */
  cells: number[];
  /** What it stops short of, and where that is. */
  obstacle?: string;
}

/**
 * A careful way to the nearest goal. Failing that, it searches again through the obstacles and keeps the part before
 * the first, so that the walk can get near and say what is in the way rather than just refuse.
 */
export function pathTo(view: View, isGoal: (cell: number) => boolean): Path | undefined {
  const { chart, hero } = view;
  const obstacleAt = obstaclesIn(view);
  const search = (obstacleToll: (ground: Terrain) => number): number[] | undefined => {
    const toll: Toll = (cell) => {
      const ground = terrainAt(chart, cell);
      if (ground === TERRAINS.stairs) return isGoal(cell) ? 1 : BARRED;
      return obstacleAt(cell) ? obstacleToll(ground) : groundToll(hero, ground);
    };
    return cheapest(chart, hero.at, toll, isGoal);
  };

  const careful = search(() => BARRED);
  if (careful) return { cells: careful };
  const bold = search(({ damage = 0 }) => TOLL.betterLeftAlone + TOLL.eachDamage * damage);
  if (!bold) return undefined;
  const end = bold.findIndex(obstacleAt);
  const blocked = bold[end]!;
  return { cells: bold.slice(0, end), obstacle: `${obstacleAt(blocked)} (${bearingOf(chart, hero.at, blocked)})` };
}
