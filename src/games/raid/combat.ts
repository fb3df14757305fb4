import type { Point } from '../../grid/directions.ts';
import { RAGE } from './content.ts';
import type { Building, Flash, Hero, Raid, RaidEvent, Troop } from './state.ts';
import { clear } from './village.ts';

/** How many ticks each stays on screen. */
export const FLASH_TICKS: Readonly<Record<Flash['kind'], number>> = {
  ball: 3,
  bolt: 4,
  arrow: 3,
  blow: 2,
  weapon: 2,
  special: 4,
  fall: 4,
  nuke: 9,
  heal: 5,
};

export function flash(raid: Raid, kind: Flash['kind'], from: Point, to: Point = from): void {
  raid.flashes.push({ kind, from: { x: from.x, y: from.y }, to: { x: to.x, y: to.y }, age: 0 });
}

/** What damage and speed are multiplied by. */
export const furyOf = ({ raging }: Raid): number => (raging > 0 ? RAGE.factor : 1);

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
