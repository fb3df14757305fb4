// The look of each tile of a land.
import type { Look, Role } from '../../../engine/scene.ts';
import { layers } from '../../../engine/widgets.ts';
import type { MarketId } from '../content/markets.ts';
import { positionOf, terrainAt } from '../rules/queries/land.ts';
import { marketAt } from '../rules/queries/markets.ts';
import { encounterAt } from '../rules/queries/offers.ts';
import type { View } from '../rules/view.ts';
import { FILLS, VARIANTS } from './pictures/ground.ts';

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

/** The houses of a town share one yard. */
const fillOf = (view: View, cell: number): Role => FILLS[marketAt(view, cell)?.town ? 'town' : terrainAt(view, cell)];

/** A corner is rounded off where both the tiles that meet there are of one other stuff. */
function cornersOf(view: View, cell: number): string[] {
  const { size } = view.land;
  const { row, col } = positionOf(view, cell);
  const own = fillOf(view, cell);
  const fillAt = (y: number, x: number): Role =>
    y < 0 || x < 0 || y >= size || x >= size ? own : fillOf(view, y * size + x);
  return [0, 1, 2, 3].flatMap((corner) => {
    const [down, across] = [corner > 1 ? 1 : -1, corner % 2 ? 1 : -1];
    const [upright, sideways] = [fillAt(row + down, col), fillAt(row, col + across)];
    const isSurrounded = upright === sideways && ![upright, fillAt(row + down, col + across)].includes(own);
    return isSurrounded ? [`corner-${corner}:${upright}`] : [];
  });
}

function featureOf(view: View, cell: number): Look {
  const tile = view.land.tiles[cell];
  if (tile === 'blocked') return terrainAt(view, cell);
  if (tile === 'lair') return 'lair|sign:bone=L';
  if (tile === 'champion') return 'keep|sign:bone=C';
  const market = marketAt(view, cell);
  if (market) {
    const { letter, roof } = SIGNS[market.kind];
    const building = market.kind === 'pedlar' ? 'tent' : `house-${variantOf(view, cell, 2)}`;
    return `${building}:${roof}|sign=${letter}`;
  }
  return encounterAt(view, cell) ? 'waymark|sign=?' : `${terrainAt(view, cell)}-${variantOf(view, cell, VARIANTS)}`;
}

export function tileLook(view: View, cell: number): Look {
  return layers(`fill:${fillOf(view, cell)}`, ...cornersOf(view, cell), featureOf(view, cell));
}

/** The cursor rests on the letter of a look's first layer, so the figure is named before its plate as well. */
export const partyLook = ({ party }: View): Look => `party|plate:diamond|plate-inside:lapis|${party[0]!.class}|party`;
