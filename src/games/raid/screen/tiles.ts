import type { Look } from '../../../engine/scene.ts';
import { healthRole, layers } from '../../../engine/widgets.ts';
import { WAYS, beside } from '../../../grid/area.ts';
import { FIELD, GROUND } from '../content/field.ts';
import { cellOf, cellsIn, pointOf } from '../rules/queries/field.ts';
import { boxOf, buildingOn } from '../rules/queries/village.ts';
import type { Building, View, Village } from '../rules/view.ts';
import { marksOf, type Mark } from './ground-marks.ts';
import { JOIN_BITS } from './art.ts';

/** The ways in which walls join this one, as a bit for each: the number of its sprite. */
function joinsOf(village: Village, wall: Building): number {
  let joins = 0;
  for (let way = 0; way < WAYS.length; way++) {
    const next = beside(FIELD, cellOf(wall), way);
    if (next >= 0 && buildingOn(village, next)?.kind === 'wall') joins += JOIN_BITS[way]!;
  }
  return joins;
}

/** One tile of a pond in so many has a ripple. */
const RIPPLE_EVERY = 4;

/** The last tile in range of a cannon or a tower: marking them all would outweigh the village. */
function isEdgeOfRange({ fire }: Village, cell: number): boolean {
  return fire[cell]! > 0 && WAYS.some((_, way) => fire[beside(FIELD, cell, way)] === 0);
}

function groundLook(village: Village, cell: number): Look {
  const kind = village.ground[cell];
  if (kind === GROUND.water) return layers('pond', (cell + pointOf(cell).y) % RIPPLE_EVERY === 0 && 'ripple');
  return layers(kind === GROUND.yard && 'tint:courtyard', isEdgeOfRange(village, cell) && 'range');
}

function marked(base: Look, { tint, sign }: Mark, isBuiltOn: boolean): Look {
  const shade = tint && `tint:${tint}`;
  return layers(base, shade, !isBuiltOn && sign);
}

function looksOf(view: View): Look[] {
  const { village } = view;
  const looks = village.ground.map((_, cell) => groundLook(village, cell));
  for (const building of village.buildings) {
    const { kind, health, max } = building;
    if (kind === 'wall' && health > 0)
      looks[cellOf(building)] = `wall-${healthRole(health, max)}-${joinsOf(village, building)}`;
    if (kind !== 'wall')
      for (const cell of cellsIn(boxOf(building))) looks[cell] = layers('tint:courtyard', health === 0 && 'rubble');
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
