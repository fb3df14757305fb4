import type { Point } from '../../../../grid/directions.ts';
import { HEROES, type Weapon } from '../../content/heroes.ts';
import type { Building, Hero, View } from '../view.ts';
import { furyOf } from './army.ts';
import { ahead, around, cellsSwept, clipped, type Area } from './field.ts';
import { buildingsOn } from './village.ts';

/** The centre of what a weapon would hit now. */
export const aimOf = (hero: Hero, weapon: Weapon): Point => ahead(hero, hero.facing, weapon.ahead);

export function inSights({ hero, village }: View, weapon: Weapon, at: Point = aimOf(hero, weapon)): Building[] {
  return buildingsOn(village, cellsSwept(weapon, at));
}

/** Whether an order given now would be carried out on the very next tick. */
export const isRested = (view: View): boolean => view.hero.rest <= HEROES[view.hero.kind].speed * furyOf(view);
export const isReloaded = ({ hero }: View): boolean => hero.reload <= 1;

export function zoneOf({ radius }: Weapon, at: Point): Area | null {
  return clipped(around(at, radius)) ?? null;
}
