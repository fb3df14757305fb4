import type { Catalogue, Item } from '../../content/data/catalogue.ts';
import { LIST_PRICE, MARKETS } from '../../content/markets.ts';
import type { Market, View } from '../view.ts';

export const marketAt = ({ land }: View, cell: number): Market | undefined =>
  land.markets.find((market) => market.cell === cell);
export const marketHere = (view: View): Market | undefined => marketAt(view, view.at);

/** Rounded up, so that nothing is ever bought for less than it sells. */
export const priceAt = ({ price }: Market, { cost }: Item): number => Math.ceil((cost * price) / LIST_PRICE);

/** From 0 to 99, and always the same. A list of wares for each market would swell a save of large data. */
function luckOf(lot: number, place: number): number {
  const mixed = Math.imul(lot ^ Math.imul(place + 1, 0x9e3779b1), 0x85ebca6b);
  return (Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> 8) % 100;
}

/** Whether a market has the item at this place in the catalogue. */
export function stocks({ kind, lot, stocked }: Market, item: Item, place: number): boolean {
  return MARKETS[kind].types.includes(item.type) && luckOf(lot, place) < stocked;
}

export const stockOf = ({ items }: Catalogue, market: Market): Item[] =>
  items.filter((item, place) => stocks(market, item, place));

/** Nothing, away from a market. */
export function stockHere(view: View): Item[] {
  const market = marketHere(view);
  return market ? stockOf(view.catalogue, market) : [];
}

/** The list price, away from a market. */
export function priceHere(view: View, item: Item): number {
  const market = marketHere(view);
  return market ? priceAt(market, item) : item.cost;
}
