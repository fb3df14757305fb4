import { lowest } from '../../../engine/numbers.ts';
import { TICKS_A_SECOND } from '../../../engine/time.ts';
import { cheapestPath } from '../../../grid/cheapest.ts';
import { FIELD, GROUND, STRIDE } from '../content/field.ts';
import { TROOPS, TROOP_RELOAD } from '../content/troops.ts';
import { batter, flash, recover } from './combat.ts';
import type { RaidEvent } from './events.ts';
import { furyOf } from './queries/army.ts';
import { cellOf, closestIn, pointOf, squared } from './queries/field.ts';
import { areaOf, buildingOn, isDefence, squaredTo, targetsOf } from './queries/village.ts';
import type { Building, Raid, Troop } from './view.ts';

/** Routes are priced in hundredths of a second. */
const SECOND = 100;
/** A troop walks this many tiles more to have a place of its own, so that a crowd can be seen and counted. */
const ELBOW_ROOM = 3;

function chooseTarget({ village }: Raid, troop: Troop): Building | undefined {
  const targets = targetsOf(village);
  const defences = TROOPS[troop.kind].huntsDefences ? targets.filter(isDefence) : [];
  return lowest(defences.length > 0 ? defences : targets, (building) => squaredTo(building, troop));
}

const isInReach = (troop: Troop, building: Building): boolean =>
  squaredTo(building, troop) <= TROOPS[troop.kind].range * TROOPS[troop.kind].range;

/** The quickest way to within reach, counting the time that each wall on it would take to break. */
function planRoute({ village, troops }: Raid, troop: Troop, target: Building): number[] {
  const { speed, damage, range, flies } = TROOPS[troop.kind];
  const stride = Math.round(SECOND / speed);
  const blow = (SECOND * TROOP_RELOAD) / TICKS_A_SECOND;
  const area = areaOf(target);
  const posts = troops.filter((other) => other !== troop).map((other) => other.route[0] ?? cellOf(other));
  const gap = (cell: number): number => {
    const point = pointOf(cell);
    return Math.sqrt(squared(point, closestIn(area, point))) - range;
  };
  const route = cheapestPath(FIELD, cellOf(troop), {
    ties: 'reading-order',
    toll(cell) {
      if (flies) return stride;
      if (village.ground[cell] === GROUND.water) return 0;
      return stride + Math.ceil((buildingOn(village, cell)?.health ?? 0) / damage) * blow;
    },
    finish(cell) {
      if (gap(cell) > 0) return undefined;
      const hidesBuilding = flies && buildingOn(village, cell);
      return posts.includes(cell) || hidesBuilding ? ELBOW_ROOM * stride + 1 : 0;
    },
    atLeast: (cell) => Math.max(0, Math.floor(gap(cell) * stride)),
  });
  return route?.reverse() ?? [];
}

function attack(raid: Raid, troop: Troop, building: Building, events: RaidEvent[]): void {
  if (troop.reload > 0) return;
  const { damage, range } = TROOPS[troop.kind];
  troop.reload = TROOP_RELOAD;
  flash(raid, range > 1 ? 'arrow' : 'blow', troop, closestIn(areaOf(building), troop));
  batter(raid, building, damage * furyOf(raid), events);
}

export function moveTroop(raid: Raid, troop: Troop, events: RaidEvent[]): void {
  const { village } = raid;
  const { speed, flies } = TROOPS[troop.kind];
  recover(raid, troop, speed);
  if (troop.target === null) {
    const chosen = chooseTarget(raid, troop);
    if (!chosen) return;
    troop.target = village.buildings.indexOf(chosen);
    const staysPut = troop.route.length === 0 && isInReach(troop, chosen);
    troop.route = staysPut ? [] : planRoute(raid, troop, chosen);
  }
  const target = village.buildings[troop.target]!;
  const next = troop.route.at(-1);
  if (next === undefined) {
    if (isInReach(troop, target)) attack(raid, troop, target, events);
    return;
  }
  const obstacle = flies ? undefined : buildingOn(village, next);
  if (obstacle) return attack(raid, troop, obstacle, events);
  if (troop.rest > 0) return;
  troop.route.pop();
  Object.assign(troop, pointOf(next));
  troop.rest += STRIDE;
}
