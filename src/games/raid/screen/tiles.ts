import type { Look } from '../../../engine/scene.ts';
import { healthRole, layers } from '../../../engine/widgets.ts';
import { WAYS, beside } from '../../../grid/area.ts';
import { FIELD, GROUND } from '../content/field.ts';
import { cellOf } from '../rules/queries/field.ts';
import { buildingOn } from '../rules/queries/village.ts';
import type { Building, View, Village } from '../rules/view.ts';
import { SIGHTS, marksOf, type Mark } from './ground-marks.ts';
import { JOIN_BITS } from './pictures/buildings.ts';

/** The ways in which walls join this one, as a bit for each: the number of its sprite. */
function joinsOf(village: Village, wall: Building): number {
  let joins = 0;
  for (let way = 0; way < WAYS.length; way++) {
    const next = beside(FIELD, cellOf(wall), way);
    if (next >= 0 && buildingOn(village, next)?.kind === 'wall') joins += JOIN_BITS[way]!;
  }
  return joins;
}

export function buildingLook(village: Village, building: Building): Look {
  const look = `${building.kind}-${healthRole(building.health, building.max)}`;
  return building.kind === 'wall' ? `${look}-${joinsOf(village, building)}` : look;
}

function groundLooks({ ground, fire }: Village): Look[] {
  return ground.map((kind, cell) => {
    if (kind === GROUND.water) return 'pond';
    return fire[cell] ? 'danger' : '';
  });
}

function marked(base: Look, { tint, sign }: Mark, isBuiltOn: boolean): Look {
  const shade = tint && `tint:${tint}`;
  if (!isBuiltOn) return layers(shade, sign ?? base);
  // A building's own tint tells what it is, so only a hit covers it.
  return tint === SIGHTS ? layers(shade, base) : layers(base, shade);
}

function looksOf(view: View): Look[] {
  const { village } = view;
  const looks = groundLooks(village);
  for (const building of village.buildings) {
    if (building.health > 0 && building.kind !== 'hall') looks[cellOf(building)] = buildingLook(village, building);
  }
  for (const [cell, mark] of marksOf(view)) {
    looks[cell] = marked(looks[cell]!, mark, buildingOn(village, cell) !== undefined);
  }
  return looks;
}

/** The whole field is worked out once for each view, and a view is made afresh at every step. */
let drawn: { view: View; looks: Look[] } | undefined;

export function lookOf(view: View, cell: number): Look {
  if (drawn?.view !== view) drawn = { view, looks: looksOf(view) };
  return drawn.looks[cell]!;
}
