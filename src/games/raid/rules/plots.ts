// Keeps the two grids that follow from the buildings that stand, so that no step has to search the list of buildings.
import { GUN_RANGE } from '../content/buildings.ts';
import { CELLS } from '../content/field.ts';
import { cellsIn, cellsNear } from './queries/field.ts';
import { boxOf, threatensHero } from './queries/village.ts';
import { VACANT, type Building, type Village } from './view.ts';

type Grids = Pick<Village, 'plots' | 'fire'>;

export function occupy({ plots, fire }: Grids, building: Building, index: number): void {
  for (const cell of cellsIn(boxOf(building))) plots[cell] = index;
  if (threatensHero(building)) for (const cell of cellsNear(building, GUN_RANGE)) fire[cell]!++;
}

export function vacate({ plots, fire }: Grids, building: Building): void {
  for (const cell of cellsIn(boxOf(building))) plots[cell] = VACANT;
  if (threatensHero(building)) for (const cell of cellsNear(building, GUN_RANGE)) fire[cell]!--;
}

/** Works both out afresh. */
export function survey(buildings: readonly Building[]): Grids {
  const grids = { plots: Array<number>(CELLS).fill(VACANT), fire: Array<number>(CELLS).fill(0) };
  buildings.forEach((building, index) => {
    if (building.health > 0) occupy(grids, building, index);
  });
  return grids;
}
