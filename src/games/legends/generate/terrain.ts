import { between, shuffle, type Dice } from '../../../engine/dice.ts';
import { lowest, sumOf } from '../../../engine/numbers.ts';
import { WAYS, apart, beside } from '../../../grid/area.ts';
import { TERRAIN, type Realm } from '../content/realms.ts';
import { TERRAINS, type BarrierId, type TerrainId } from '../content/terrain.ts';
import { isOpen, stepsFromStart, wildsOf, type Draft } from './draft.ts';

const TILES_IN_A_STRETCH = 12;
const LEAST_BARRIER = 3;

/** Each tile takes the ground of the nearest of a few scattered ones. */
function layGround(dice: Dice, { area, tiles }: Draft, { grounds }: Realm): TerrainId[] {
  const hearts = shuffle(dice, [...tiles.keys()]).slice(0, Math.ceil(tiles.length / TILES_IN_A_STRETCH));
  return tiles.map((_, cell) => {
    const heart = lowest(hearts, (one) => apart(area, cell, one))!;
    return grounds[hearts.indexOf(heart) % grounds.length]!;
  });
}

/** Whether the open tiles beside one are joined by those at its corners, so that any route over it can go round it. */
function canBeSkirted({ area, tiles }: Draft, cell: number): boolean {
  // Going round clockwise, each stretch of open tiles ends once.
  const ends = WAYS.filter((way) => {
    const side = beside(area, cell, way);
    if (!isOpen(tiles[side])) return false;
    const turn = (way + 1) % WAYS.length;
    return !isOpen(tiles[beside(area, side, turn)]) || !isOpen(tiles[beside(area, cell, turn)]);
  });
  return ends.length <= 1;
}

/**
 * Blocks a wild tile only if every open one can still be reached without passing the champion. Laying all the barriers
 * and starting again on a bad land would seldom end for a large one. Most tiles can be skirted, and need no search.
 */
function tryBlocking(draft: Draft, cell: number): boolean {
  const { tiles } = draft;
  if (tiles[cell] !== 'wilds') return false;
  tiles[cell] = 'blocked';
  if (canBeSkirted(draft, cell)) return true;
  const steps = stepsFromStart(draft);
  const isWhole = tiles.every((tile, at) => steps[at]! >= 0 || !isOpen(tile));
  if (!isWhole) tiles[cell] = 'wilds';
  return isWhole;
}

/** Blocks the cell that ranks lowest among those that can be blocked. Ties keep their order. */
function blockBest(draft: Draft, cells: readonly number[], rank: (cell: number) => number): number | undefined {
  const ranked = cells.map((cell) => ({ cell, rank: rank(cell) })).sort((a, b) => a.rank - b.rank);
  return ranked.find(({ cell }) => tryBlocking(draft, cell))?.cell;
}

/** Spreads from a blocked tile: away from what it has covered if it runs in lines, and else round it. */
function spread(dice: Dice, draft: Draft, from: number, barrier: BarrierId, size: number): number[] {
  const cells = [from];
  const outward = TERRAINS[barrier].runs ? -1 : 1;
  const rank = (cell: number): number => outward * sumOf(cells, (other) => apart(draft.area, cell, other));
  while (cells.length < size) {
    const edge = shuffle(dice, [...new Set(cells.flatMap((cell) => draft.sides[cell]!))]);
    const next = blockBest(draft, edge, rank);
    if (next === undefined) break;
    cells.push(next);
  }
  return cells;
}

/** Blocks the land's share of tiles with woods, lakes and ridges, and gives every tile's terrain. */
export function layTerrain(dice: Dice, draft: Draft, realm: Realm): TerrainId[] {
  const terrain = layGround(dice, draft, realm);
  const barriers = shuffle(dice, [...realm.barriers]);
  const roomAt = (cell: number): number => draft.sides[cell]!.filter((next) => draft.tiles[next] === 'wilds').length;
  let wanted = Math.round(draft.tiles.length * TERRAIN.blocked);
  for (let laid = 0; wanted > 0; laid++) {
    const from = blockBest(draft, shuffle(dice, wildsOf(draft)), (cell) => -roomAt(cell));
    if (from === undefined) break;
    const barrier = barriers[laid % barriers.length]!;
    const size = between(dice, LEAST_BARRIER, LEAST_BARRIER + Math.floor(draft.area.width / 2));
    const cells = spread(dice, draft, from, barrier, wanted - size < LEAST_BARRIER ? wanted : size);
    for (const cell of cells) terrain[cell] = barrier;
    wanted -= cells.length;
  }
  return terrain;
}
