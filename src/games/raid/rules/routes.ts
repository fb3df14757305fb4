import { TICKS_A_SECOND } from '../../../engine/time.ts';
import { BARRED, cheapestPath } from '../../../grid/cheapest.ts';
import { FIELD } from '../content/field.ts';
import { TROOPS, TROOP_RELOAD } from '../content/troops.ts';
import { cellOf, closestIn, pointOf, squaredDistance } from './queries/field.ts';
import { boxOf, buildingOn, isPond } from './queries/village.ts';
import type { Building, Raid, Troop } from './view.ts';

/** Routes are priced in hundredths of a second. */
const SECOND = 100;
const BLOW = (SECOND * TROOP_RELOAD) / TICKS_A_SECOND;
/** A troop walks this many tiles more to have a place of its own, so that a crowd can be seen and counted. */
const ELBOW_ROOM = 3;

/** Where a troop is going to stand. */
const postOf = (troop: Troop): number => troop.route[0] ?? cellOf(troop);

/**
 * The quickest way to within reach of a building, the next tile last. A wall is no barrier but a tile that costs the
 * time to break it, so one search weighs a breach against the walk to a gate.
 */
export function planRoute({ village, troops }: Raid, troop: Troop, target: Building): number[] {
  const { speed, damage, range, flies, keg } = TROOPS[troop.kind];
  const stride = Math.round(SECOND / speed);
  const box = boxOf(target);
  const posts = troops.filter((other) => other !== troop).map(postOf);
  const tilesOutOfReach = (cell: number): number => {
    const point = pointOf(cell);
    return Math.sqrt(squaredDistance(point, closestIn(box, point))) - range;
  };
  const path = cheapestPath(FIELD, cellOf(troop), {
    toll(cell) {
      if (flies) return stride;
      if (isPond(village, cell)) return BARRED;
      const blows = Math.ceil((buildingOn(village, cell)?.health ?? 0) / (damage * (keg?.againstWalls ?? 1)));
      return stride + blows * BLOW;
    },
    finish(cell) {
      if (tilesOutOfReach(cell) > 0) return undefined;
      const hidesBuilding = flies && buildingOn(village, cell);
      // One more than the walk, so that the walk wins a tie.
      return posts.includes(cell) || hidesBuilding ? ELBOW_ROOM * stride + 1 : 0;
    },
    atLeast: (cell) => Math.max(0, Math.floor(tilesOutOfReach(cell) * stride)),
    ties: 'reading-order',
  });
  return path?.reverse() ?? [];
}
