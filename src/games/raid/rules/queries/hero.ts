import type { Point } from '../../../../grid/directions.ts';
import { HEROES, type Weapon } from '../../content/heroes.ts';
import type { Building, Hero, View } from '../view.ts';
import { rageFactorOf } from './army.ts';
import { ahead, boxAround, cellsSwept, clipped, type Box } from './field.ts';
import { buildingsOn } from './village.ts';

export const isRanged = (weapon: Weapon): boolean => weapon.ahead > 1;

/** The centre of what a weapon would hit now. */
export const aimOf = (hero: Hero, weapon: Weapon): Point => ahead(hero, hero.facing, weapon.ahead);

/** The part of the field that a weapon spans when it is aimed at a point. */
export const zoneOf = ({ radius }: Weapon, at: Point): Box | undefined => clipped(boxAround(at, radius));

export function inSights({ hero, village }: View, weapon: Weapon, at: Point = aimOf(hero, weapon)): Building[] {
  return buildingsOn(village, cellsSwept(weapon, at));
}

/** Whether an order given now would be carried out on the very next tick. */
export const isRested = (view: View): boolean => view.hero.rest <= HEROES[view.hero.kind].speed * rageFactorOf(view);
export const isReloaded = ({ hero }: View): boolean => hero.reload <= 1;
