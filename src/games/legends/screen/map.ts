// The look of each tile of a land.
import type { Look, Role } from '../../../engine/scene.ts';
import { layers } from '../../../engine/widgets.ts';
import type { MarketId } from '../content/markets.ts';
import { positionOf, terrainAt } from '../rules/queries/land.ts';
import { marketAt } from '../rules/queries/markets.ts';
import { encounterAt } from '../rules/queries/offers.ts';
import type { Land, View } from '../rules/view.ts';
import { FILLS, VARIANTS } from './pictures/shared.ts';

/** The letter over each kind of market's door, the colour of its roof, and its word in the key. */
export const SIGNS: Readonly<Record<MarketId, { letter: string; roof: Role; word: string }>> = {
  smith: { letter: 'W', roof: 'untrodden', word: 'weapons' },
  armourer: { letter: 'A', roof: 'cloak', word: 'armour' },
  apothecary: { letter: 'P', roof: 'leaf', word: 'potions' },
  scribe: { letter: 'S', roof: 'amethyst', word: 'spells' },
  general: { letter: 'G', roof: 'roof', word: 'general' },
  pedlar: { letter: '$', roof: 'blood', word: 'pedlar' },
  inn: { letter: 'I', roof: 'sandstone', word: 'inn' },
};

/** In a pattern that shows no stripes. It takes no dice, so it never changes. */
function variantOf(view: View, cell: number, variants: number): number {
  const { row, col } = positionOf(view, cell);
  return ((row * 3 + col * 5) % 7) % variants;
}

/** Every tile asks after those round it, and a land's ground and towns never change. */
const knownFills = new WeakMap<Land, Role[]>();

/** The colour under each tile. The houses of a town share one yard. */
function fillsOf(land: Land): Role[] {
  const known = knownFills.get(land);
  if (known) return known;
  const fills = land.terrain.map((terrain) => FILLS[terrain]);
  for (const { cell, town } of land.markets) if (town) fills[cell] = FILLS.town;
  knownFills.set(land, fills);
  return fills;
}

/** A corner is rounded off where both the tiles that meet there are of one other stuff. */
function cornersOf(view: View, fills: readonly Role[], cell: number): string[] {
  const { size } = view.land;
  const { row, col } = positionOf(view, cell);
  const own = fills[cell];
  const corners: string[] = [];
  for (let corner = 0; corner < 4; corner++) {
    const y = row + (corner > 1 ? 1 : -1);
    const x = col + (corner % 2 ? 1 : -1);
    if (y < 0 || x < 0 || y >= size || x >= size) continue;
    const upright = fills[y * size + col];
    if (upright === own || upright !== fills[row * size + x]) continue;
    if (fills[y * size + x] !== own) corners.push(`corner-${corner}:${upright}`);
  }
  return corners;
}

function featureOf(view: View, cell: number): Look {
  const tile = view.land.tiles[cell];
  if (tile === 'blocked') return terrainAt(view, cell);
  if (tile === 'lair') return 'lair|sign:bone=L';
  if (tile === 'champion') return 'keep|sign:bone=C';
  const market = tile === 'market' && marketAt(view, cell);
  if (market) {
    const { letter, roof } = SIGNS[market.kind];
    const building = market.kind === 'pedlar' ? 'tent' : `house-${variantOf(view, cell, 2)}`;
    return `${building}:${roof}|sign=${letter}`;
  }
  return encounterAt(view, cell) ? 'waymark|sign=?' : `${terrainAt(view, cell)}-${variantOf(view, cell, VARIANTS)}`;
}

export function tileLook(view: View, cell: number): Look {
  const fills = fillsOf(view.land);
  return layers(`fill:${fills[cell]}`, ...cornersOf(view, fills, cell), featureOf(view, cell));
}

/** The cursor rests on the letter of a look's first layer, so the figure is named before its plate as well. */
export const partyLook = ({ party }: View): Look => `party|plate:diamond|plate-inside:lapis|${party[0]!.class}|party`;
