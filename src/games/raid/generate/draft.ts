import type { Dice } from '../../../engine/dice.ts';
import type { Point } from '../../../grid/directions.ts';
import { BUILDINGS, type BuildingKind } from '../content/buildings.ts';
import { CELLS, GROUND, WIDTH } from '../content/field.ts';
import { LEVELS, type Level } from '../content/levels.ts';
import { VILLAGES, type VillageKind, type VillagePlan } from '../content/villages.ts';
import { occupy, survey } from '../rules/plots.ts';
import { cellsIn, grown } from '../rules/queries/field.ts';
import { boxOf } from '../rules/queries/village.ts';
import type { Building, Village } from '../rules/view.ts';

/**
 * A village in the making. The first one is made before the first frame, while the code is still cold and every pass
 * over the field counts. So its grids are kept up as each building is added, and never worked out again.
 */
export interface Draft extends Village {
  dice: Dice;
  level: Level;
  plan: VillagePlan;
  /** The tiles that a building stands on or touches, corners included. */
  isCrowded: Uint8Array;
}

/** From a cell to the eight around it. Nothing is built on the field's edge, where these would wrap. */
export const NEIGHBOURS = [-WIDTH - 1, -WIDTH, -WIDTH + 1, -1, 1, WIDTH - 1, WIDTH, WIDTH + 1];

export function emptyDraft(dice: Dice, number: number, kind: VillageKind): Draft {
  const level = LEVELS[number - 1]!;
  const ground = Array<number>(CELLS).fill(GROUND.grass);
  const village = { kind, damage: level.damage, ground, buildings: [], ...survey([]), camps: [] };
  return { ...village, dice, level, plan: VILLAGES[kind], isCrowded: new Uint8Array(CELLS) };
}

export function build(draft: Draft, kind: BuildingKind, { x, y }: Point): Building {
  const masonry = kind === 'wall' ? draft.plan.masonry! : 1;
  const max = Math.round(BUILDINGS[kind].health * draft.level.toughness * masonry);
  const building = { kind, x, y, health: max, max, reload: 0 };
  occupy(draft, building, draft.buildings.length);
  draft.buildings.push(building);
  for (const cell of cellsIn(grown(boxOf(building), 1))) draft.isCrowded[cell] = 1;
  return building;
}
