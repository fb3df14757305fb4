import type { Point } from '../../../grid/directions.ts';
import { GUN_RANGE } from '../content/buildings.ts';
import type { RaidEvent } from './events.ts';
import { furyOf } from './queries/army.ts';
import { cellsIn, cellsNear } from './queries/field.ts';
import { areaOf, isDefence } from './queries/village.ts';
import { VACANT, type Building, type Flash, type Hero, type Raid, type Troop, type Village } from './view.ts';

export function flash(raid: Raid, kind: Flash['kind'], from: Point, to: Point = from): void {
  raid.flashes.push({ kind, from: { x: from.x, y: from.y }, to: { x: to.x, y: to.y }, age: 0 });
}

/** A tick's recovery. What is left over from a stride counts towards the next, but standing still saves nothing up. */
export function recover(raid: Raid, fighter: Hero | Troop, speed: number): void {
  fighter.rest = fighter.rest > 0 ? fighter.rest - speed * furyOf(raid) : 0;
  if (fighter.reload > 0) fighter.reload--;
}

export function batter(raid: Raid, building: Building, damage: number, events: RaidEvent[]): void {
  building.health = Math.max(0, building.health - damage);
  if (building.health > 0) return;
  clear(raid.village, building);
  events.push({ type: 'destroyed', building: building.kind, row: building.y, col: building.x });
  if (building.kind !== 'wall') flash(raid, 'fall', building);
  // Any fall can open a quicker way.
  for (const troop of raid.troops) troop.target = null;
}

/** Takes a fallen building off those grids. */
function clear({ plots, fire }: Village, building: Building): void {
  for (const cell of cellsIn(areaOf(building))) plots[cell] = VACANT;
  if (isDefence(building)) for (const cell of cellsNear(building, GUN_RANGE)) fire[cell]!--;
}
