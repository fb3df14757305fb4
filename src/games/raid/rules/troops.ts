import { lowest } from '../../../engine/numbers.ts';
import type { Point } from '../../../grid/directions.ts';
import { TROOPS, TROOP_RELOAD, type Army, type Keg, type TroopKind } from '../content/troops.ts';
import { addFlash, damageBuilding, recover, stepTo } from './combat.ts';
import type { RaidEvent } from './events.ts';
import { rageFactorOf, sizeOf } from './queries/army.ts';
import { boxAround, cellsIn, closestIn, pointOf } from './queries/field.ts';
import { boxOf, buildingOn, buildingsOn, isDefence, squaredDistanceTo, targetsOf } from './queries/village.ts';
import { planRoute } from './routes.ts';
import type { Building, Raid, Troop } from './view.ts';

/** In the respite it is the next village's army that is chosen. */
export function chooseArmy(raid: Raid, army: Army): RaidEvent[] {
  if (raid.phase === 'respite') {
    raid.nextArmy = { ...army };
  } else {
    raid.army = { ...army };
    raid.reserves = { ...army };
  }
  return [{ type: 'army-chosen', army: { ...army } }];
}

export function sendTroop(raid: Raid, kind: TroopKind, point: number): RaidEvent[] {
  const { army, reserves, troops, village } = raid;
  const sent = sizeOf(army) - sizeOf(reserves);
  const { x, y } = village.camps[point - 1]!;
  const { health } = TROOPS[kind];
  troops.push({ id: sent + 1, kind, x, y, health, max: health, rest: 0, reload: 0, target: null, route: [] });
  reserves[kind]--;
  return [{ type: 'sent', troop: kind, point }];
}

function isInReach(troop: Troop, building: Building): boolean {
  const { range } = TROOPS[troop.kind];
  return squaredDistanceTo(building, troop) <= range * range;
}

function chooseTarget(raid: Raid, troop: Troop): void {
  const targets = targetsOf(raid.village);
  const preferred = TROOPS[troop.kind].huntsDefences ? targets.filter(isDefence) : [];
  const choice = preferred.length > 0 ? preferred : targets;
  const nearest = lowest(choice, (building) => squaredDistanceTo(building, troop));
  if (!nearest) return;
  troop.target = raid.village.buildings.indexOf(nearest);
  const staysPut = troop.route.length === 0 && isInReach(troop, nearest);
  if (!staysPut) troop.route = planRoute(raid, troop, nearest);
}

function explode(raid: Raid, troop: Troop, { splash, againstWalls }: Keg, at: Point, events: RaidEvent[]): void {
  const damage = TROOPS[troop.kind].damage * rageFactorOf(raid);
  const hit = buildingsOn(raid.village, cellsIn(boxAround(at, splash)));
  raid.troops = raid.troops.filter((other) => other !== troop);
  addFlash(raid, 'keg', troop, at);
  events.push({ type: 'exploded', hits: hit.length, row: at.y, col: at.x });
  for (const building of hit)
    damageBuilding(raid, building, damage * (building.kind === 'wall' ? againstWalls : 1), events);
}

function attack(raid: Raid, troop: Troop, building: Building, events: RaidEvent[]): void {
  if (troop.reload > 0) return;
  const { damage, range, keg } = TROOPS[troop.kind];
  const at = closestIn(boxOf(building), troop);
  if (keg) return explode(raid, troop, keg, at, events);
  troop.reload = TROOP_RELOAD;
  addFlash(raid, range > 1 ? 'arrow' : 'blow', troop, at);
  damageBuilding(raid, building, damage * rageFactorOf(raid), events);
}

function advance(raid: Raid, troop: Troop, next: number, events: RaidEvent[]): void {
  const obstacle = TROOPS[troop.kind].flies ? undefined : buildingOn(raid.village, next);
  if (obstacle) return attack(raid, troop, obstacle, events);
  if (troop.rest > 0) return;
  troop.route.pop();
  stepTo(troop, pointOf(next));
}

/** A troop keeps its target and its route until some building falls, so most ticks need no search. */
export function moveTroop(raid: Raid, troop: Troop, events: RaidEvent[]): void {
  recover(raid, troop, TROOPS[troop.kind].speed);
  if (troop.target === null) chooseTarget(raid, troop);
  // Another raider has felled the last building in this very tick.
  if (troop.target === null) return;
  const target = raid.village.buildings[troop.target]!;
  const next = troop.route.at(-1);
  if (next !== undefined) advance(raid, troop, next, events);
  else if (isInReach(troop, target)) attack(raid, troop, target, events);
}
