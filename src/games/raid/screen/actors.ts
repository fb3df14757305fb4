import type { Actor, Look } from '../../../engine/scene.ts';
import { healthRole, layers } from '../../../engine/widgets.ts';
import { HEIGHT, WIDTH } from '../content/field.ts';
import { TROOPS } from '../content/troops.ts';
import { isTroop } from '../rules/queries/army.ts';
import { tallyOf } from '../rules/queries/score.ts';
import { hallOf } from '../rules/queries/village.ts';
import type { Raider, Troop, View } from '../rules/view.ts';
import { starRow } from '../text/describe.ts';
import { missilesOf } from './missiles.ts';
import { buildingLook } from './tiles.ts';

/** Of actors on one tile, the higher is seen. */
const DEPTH = { missile: 1, grave: 1, walker: 2, flyer: 3, hero: 4, banner: 5 };

function raiderLook({ raging }: View, raider: Raider): Look {
  const band = healthRole(raider.health, raider.max);
  // A healthy hero has a colour of its own, to be found in a crowd.
  const colour = band === 'good' && !isTroop(raider) ? ':hero' : '';
  return layers(`${raider.kind}-${band}${colour}`, raging > 0 && 'tint:magic');
}

function troopActor(view: View, troop: Troop): Actor {
  return [troop.x, troop.y, raiderLook(view, troop), TROOPS[troop.kind].flies ? DEPTH.flyer : DEPTH.walker];
}

function heroActor(view: View): Actor {
  const { x, y, health } = view.hero;
  return health > 0 ? [x, y, raiderLook(view, view.hero), DEPTH.hero] : [x, y, 'grave', DEPTH.grave];
}

export function actorsOf(view: View): Record<string, Actor> {
  const { village, troops, phase } = view;
  const hall = hallOf(village);
  const actors: Record<string, Actor> = { edges: [0, 0, 'edges'] };
  // The town hall spans twelve tiles, so it is an actor.
  if (hall.health > 0) actors.hall = [hall.x, hall.y, buildingLook(village, hall)];
  for (const [at, { x, y }] of village.camps.entries()) actors[`camp${at + 1}`] = [x, y, `camp=${at + 1}`];
  const missiles = phase === 'fighting' ? missilesOf(view) : [];
  for (const [at, [x, y, look]] of missiles.entries()) actors[`m${at}`] = [x, y, look, DEPTH.missile];
  for (const troop of troops) actors[`t${troop.id}`] = troopActor(view, troop);
  actors.hero = heroActor(view);
  if (phase === 'respite') {
    actors.banner = [WIDTH / 2, HEIGHT / 2, `banner=${starRow(tallyOf(view).stars)}`, DEPTH.banner];
  }
  return actors;
}
