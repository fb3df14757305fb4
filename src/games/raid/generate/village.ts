import type { Dice } from '../../../engine/dice.ts';
import { distances, gridWays, nearest } from '../../../grid/search.ts';
import { CELLS, GROUND, HEIGHT, WIDTH } from '../content/field.ts';
import type { VillageKind } from '../content/villages.ts';
import { cellOf, cellsIn, cellsNear, contains, grown, pointOf, type Box } from '../rules/queries/field.ts';
import { boxOf, canStandOn, hallOf } from '../rules/queries/village.ts';
import type { Village } from '../rules/view.ts';
import { armKeep, buildDefences, buildHall, buildHuts } from './buildings.ts';
import { pitchCamps } from './camps.ts';
import { emptyDraft, type Draft } from './draft.ts';
import { digPonds } from './ponds.ts';
import { buildWalls, layYards, type Yards } from './walls.ts';

const WHOLE_FIELD: Box = { left: 0, top: 0, right: WIDTH - 1, bottom: HEIGHT - 1 };
/** No hut stands within this many tiles of a camp. */
const CAMP_CLEARING = 5;
const LEAST_OPEN_GROUND = 70;
/** About one draft in five hundred is turned down. */
const MOST_DRAFTS = 10;

/** Those of the cells that can be reached from the town hall, once walls are broken. */
function joinedToHall(draft: Draft, cells: number[], isPassable: (cell: number) => boolean): number[] {
  const steps = distances(CELLS, [cellOf(hallOf(draft))], gridWays(WIDTH, HEIGHT, isPassable));
  return cells.filter((cell) => steps[cell]! >= 0);
}

function insideOf(draft: Draft, { main, wings }: Yards): number[] {
  const floors = [main, ...wings].flatMap((yard) => cellsIn(grown(yard, -1)));
  return joinedToHall(draft, floors, (cell) => draft.ground[cell] === GROUND.yard);
}

function meadowOf(draft: Draft): number[] {
  const { ground } = draft;
  const grass = cellsIn(WHOLE_FIELD).filter((cell) => ground[cell] === GROUND.grass);
  return joinedToHall(draft, grass, (cell) => ground[cell] !== GROUND.water);
}

/** The meadow, without the field's edge and the clearings round the camps. */
function outskirtsOf({ camps }: Draft, meadow: number[]): number[] {
  const clearings = new Set(camps.flatMap((camp) => cellsNear(camp, CAMP_CLEARING)));
  const offTheEdge = grown(WHOLE_FIELD, -1);
  return meadow.filter((cell) => !clearings.has(cell) && contains(offTheEdge, pointOf(cell)));
}

/**
 * Builds from the town hall outward. Each stage uses only land that is still joined to the hall, so a pond never cuts
 * anything off, and no finished village has to be checked for that.
 */
function draftVillage(dice: Dice, level: number, kind: VillageKind): Village {
  const draft = emptyDraft(dice, level, kind);
  const hall = boxOf(buildHall(draft));
  const yards = layYards(draft, hall);
  if (draft.plan.masonry) buildWalls(draft, hall, yards);
  if (draft.plan.hasInnerWalls) armKeep(draft, hall);

  const inside = insideOf(draft, yards);
  buildDefences(draft, level, inside);
  buildHuts(draft, draft.level.innerHuts, inside);
  digPonds(draft, 'on grass');

  const meadow = meadowOf(draft);
  pitchCamps(draft, meadow);
  buildHuts(draft, draft.level.outerHuts, outskirtsOf(draft, meadow));

  const { damage, ground, buildings, plots, fire, camps } = draft;
  return { kind, damage, ground, buildings, plots, fire, camps };
}

/** Between a pond and a wall, the Queen might have no room to step back and shoot. The count stops once it has enough. */
function startsInTheOpen(village: Village): boolean {
  const ways = gridWays(WIDTH, HEIGHT, (cell) => canStandOn(village, pointOf(cell)));
  let tiles = 0;
  const isEnough = (): boolean => {
    tiles++;
    return tiles >= LEAST_OPEN_GROUND;
  };
  return nearest(CELLS, cellOf(village.camps[0]!), ways, isEnough) !== undefined;
}

export function makeVillage(dice: Dice, level: number, kind: VillageKind): Village {
  for (let drafts = 1; drafts < MOST_DRAFTS; drafts++) {
    const village = draftVillage(dice, level, kind);
    if (startsInTheOpen(village)) return village;
  }
  return draftVillage(dice, level, kind);
}
