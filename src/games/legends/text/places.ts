// The places of a land, in words.
import { bearingOf } from '../../../grid/area.ts';
import { article } from '../../../strings/prose.ts';
import { ENCOUNTERS } from '../content/encounters.ts';
import { LIST_PRICE, MARKETS } from '../content/markets.ts';
import { TERRAINS } from '../content/terrain.ts';
import { bestLevel } from '../rules/queries/heroes.ts';
import { areaOf, realmOf, terrainAt } from '../rules/queries/land.ts';
import { marketAt } from '../rules/queries/markets.ts';
import { encounterAt } from '../rules/queries/offers.ts';
import type { Market, View } from '../rules/view.ts';

export function whereabouts(view: View): string {
  return `land ${view.land.realm + 1}, ${realmOf(view).name}, level ${bestLevel(view)}`;
}

/** Such as "Oatwick smith" or "Wayside inn". */
export const marketName = ({ kind, town }: Market): string =>
  `${town ?? 'Wayside'} ${MARKETS[kind].name.toLowerCase()}`;

/** Such as "20% off". */
export function priceTag({ price }: Market): string {
  if (price === LIST_PRICE) return 'usual prices';
  return price < LIST_PRICE ? `${LIST_PRICE - price}% off` : `${price - LIST_PRICE}% dearer`;
}

/** Such as "weapons, 20% off". */
export const marketTerms = (market: Market): string => `${MARKETS[market.kind].wares}, ${priceTag(market)}`;

/** What is at a cell, in a few words. */
export function placeName(view: View, cell: number): string {
  const tile = view.land.tiles[cell];
  if (tile === undefined) return 'impassable';
  const ground = TERRAINS[terrainAt(view, cell)].name;
  if (tile === 'blocked') return `impassable ${ground}`;
  if (tile === 'lair') return 'a lair';
  if (tile === 'champion') return 'the champion (no fleeing)';
  const market = marketAt(view, cell);
  if (market) return `${article(MARKETS[market.kind].name.toLowerCase())} (${priceTag(market)})`;
  const encounter = encounterAt(view, cell);
  return encounter ? `wilds (${ENCOUNTERS[encounter].name.toLowerCase()})` : `wilds (${ground})`;
}

export const bearingTo = (view: View, cell: number): string =>
  cell === view.at ? 'here' : bearingOf(areaOf(view), view.at, cell);
