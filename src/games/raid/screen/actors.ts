import { clamp, lowest } from '../../../engine/numbers.ts';
import type { Actor, Look } from '../../../engine/scene.ts';
import { healthRole, layers } from '../../../engine/widgets.ts';
import type { Point } from '../../../grid/directions.ts';
import { HEIGHT, WIDTH } from '../content/field.ts';
import { cellOf, cellsIn } from '../rules/queries/field.ts';
import { buildingsOn, isDefence, targetsOf } from '../rules/queries/village.ts';
import type { Building, Raider, Troop, View } from '../rules/view.ts';
import { SIGHTS, marksOf, type Mark } from './ground-marks.ts';
import { missilesOf } from './missiles.ts';

/** Of actors on one tile, the higher is seen. */
const DEPTH = { sign: -1, building: 0, missile: 1, grave: 1, troop: 2, hero: 3 };
const SIGN_WIDTH = 'camp 1'.length;
const WIDEST_COUNT = 2;

/** A building's own ground tells what it is, so only a hit covers it. */
function buildingLook(building: Building, mark: Mark | undefined): Look {
  const figure = `${building.kind}-${healthRole(building.health, building.max)}`;
  const hit = mark?.tint && mark.tint !== SIGHTS && `tint:${mark.tint}`;
  if (isDefence(building)) return layers('redoubt', hit, 'spikes', figure);
  return layers(building.kind === 'hut' && 'plinth', hit, figure);
}

/** The blue ground says whose side it is on, and changes for a heal or a rage. */
function raiderLook({ raging, flashes }: View, raider: Raider): Look {
  const isHealed = flashes.some(({ kind }) => kind === 'heal');
  const ground = isHealed ? 'ally' : raging > 0 ? 'frenzy' : 'warband';
  return layers(`tint:${ground}`, `${raider.kind}-${healthRole(raider.health, raider.max)}`);
}

/** The troops of one tile are drawn as the weakest of them, with their number. */
function stackLook(view: View, stack: Troop[]): Look {
  const weakest = lowest(stack, ({ health, max }) => health / max)!;
  const sprite = stack.length > 9 ? 'large-count' : 'count';
  const role = healthRole(weakest.health, weakest.max);
  const count = `${sprite}:${role}=${stack.length}`;
  return layers(raiderLook(view, weakest), `${weakest.kind}-body:${role}`, stack.length > 1 && count);
}

/** A healthy hero's letter has a colour of its own, to be found in a crowd. The cursor rests on the first layer. */
function heroActor(view: View): Actor {
  const { kind, x, y, health, max } = view.hero;
  if (health === 0) return [x, y, 'grave', DEPTH.grave];
  const role = healthRole(health, max);
  const crest = role === 'good' ? `${kind}-crest` : `${kind}-hurt-crest:${role}`;
  return [x, y, layers(crest, raiderLook(view, view.hero), crest), DEPTH.hero];
}

/**
 * Over or under the camp, where it hides the fewest buildings. It gives way to raiders on it or beside it, whose letters
 * and counts would read as a part of it.
 */
function signOf({ village, troops, hero }: View, camp: Point, number: number): Actor | undefined {
  const left = clamp(camp.x - 1, 0, WIDTH - SIGN_WIDTH);
  const right = left + SIGN_WIDTH - 1;
  const isClear = (row: number): boolean =>
    ![hero, ...troops].some(({ x, y }) => y === row && x >= left - WIDEST_COUNT && x <= right + 1);
  const rows = [camp.y - 1, camp.y + 1].filter((y) => y >= 0 && y < HEIGHT && isClear(y));
  const row = lowest(rows, (y) => buildingsOn(village, cellsIn({ left, top: y, right, bottom: y })).length);
  // The ground would show through a plain space.
  return row === undefined ? undefined : [left, row, `sign=camp\xa0${number}`, DEPTH.sign];
}

export function actorsOf(view: View): Record<string, Actor> {
  const { village, troops, phase } = view;
  const marks = marksOf(view);
  const actors: Record<string, Actor> = { edges: [0, 0, 'edges', DEPTH.sign] };
  // Buildings reach outside their tiles, where the ground would cover them if they were cells.
  for (const building of targetsOf(village)) {
    const cell = cellOf(building);
    actors[`b${cell}`] = [building.x, building.y, buildingLook(building, marks.get(cell)), DEPTH.building];
  }
  for (const [at, camp] of village.camps.entries()) {
    actors[`camp${at + 1}`] = [camp.x, camp.y, 'camp'];
    const sign = signOf(view, camp, at + 1);
    if (sign) actors[`sign${at + 1}`] = sign;
  }
  const missiles = phase === 'fighting' ? missilesOf(view) : [];
  for (const [at, [x, y, look]] of missiles.entries()) actors[`m${at}`] = [x, y, look, DEPTH.missile];
  for (const troop of troops) {
    const stack = troops.filter((other) => cellOf(other) === cellOf(troop));
    if (stack[0] === troop) actors[`t${troop.id}`] = [troop.x, troop.y, stackLook(view, stack), DEPTH.troop];
  }
  actors.hero = heroActor(view);
  return actors;
}
