import type { Point } from '../../../grid/directions.ts';
import { STRIDE } from '../content/field.ts';
import type { FlashKind } from '../content/flashes.ts';
import type { RaidEvent } from './events.ts';
import { vacate } from './plots.ts';
import { rageFactorOf } from './queries/army.ts';
import type { Building, Raid, Raider } from './view.ts';

export function addFlash(raid: Raid, kind: FlashKind, from: Point, to: Point = from): void {
  raid.flashes.push({ kind, from: { x: from.x, y: from.y }, to: { x: to.x, y: to.y }, age: 0 });
}

/** A tick's recovery. What is left over from a stride counts towards the next, but standing still saves nothing up. */
export function recover(raid: Raid, raider: Raider, speed: number): void {
  raider.rest = raider.rest > 0 ? raider.rest - speed * rageFactorOf(raid) : 0;
  if (raider.reload > 0) raider.reload--;
}

export function stepTo(raider: Raider, { x, y }: Point): void {
  raider.x = x;
  raider.y = y;
  raider.rest += STRIDE;
}

export function damageBuilding(raid: Raid, building: Building, damage: number, events: RaidEvent[]): void {
  building.health = Math.max(0, building.health - damage);
  if (building.health > 0) return;
  vacate(raid.village, building);
  events.push({ type: 'destroyed', building: building.kind, row: building.y, col: building.x });
  if (building.kind !== 'wall') addFlash(raid, 'fall', building);
  // Any fall can open a quicker way.
  for (const troop of raid.troops) troop.target = null;
}
