import type { Item } from './data/catalogue.ts';

export const MARKET_IDS = ['general', 'smith', 'armourer', 'apothecary', 'scribe', 'inn', 'pedlar'] as const;
export type MarketId = (typeof MARKET_IDS)[number];

interface MarketKind {
  name: string;
  /** After "sells". */
  wares: string;
  types: readonly Item['type'][];
  /** The percent of those wares that one such market stocks. */
  stocked: number;
  /** The least and most percent of the list price. Things sell for 50, so none may be as low. */
  prices: readonly [number, number];
}

const ALL = ['weapon', 'armor', 'potion', 'spell'] as const;

export const MARKETS: Readonly<Record<MarketId, MarketKind>> = {
  general: { name: 'General store', wares: 'everything', types: ALL, stocked: 100, prices: [115, 130] },
  smith: { name: 'Smith', wares: 'weapons', types: ['weapon'], stocked: 75, prices: [75, 100] },
  armourer: { name: 'Armourer', wares: 'armour', types: ['armor'], stocked: 75, prices: [75, 100] },
  apothecary: { name: 'Apothecary', wares: 'potions', types: ['potion'], stocked: 75, prices: [75, 100] },
  scribe: { name: 'Scribe', wares: 'spells', types: ['spell'], stocked: 75, prices: [75, 100] },
  inn: { name: 'Inn', wares: 'a few potions', types: ['potion'], stocked: 50, prices: [105, 120] },
  pedlar: { name: 'Pedlar', wares: 'odds and ends', types: ALL, stocked: 30, prices: [60, 70] },
};

/** What a town holds beside its general store, and what stands alone in the wilds. */
export const TRADES: readonly MarketId[] = ['smith', 'armourer', 'apothecary', 'scribe'];
export const WAYSIDE: readonly MarketId[] = ['pedlar', 'inn'];

export const LIST_PRICE = 100;
export const PRICE_STEP = 5;

/** A town's name is one of its land's beginnings and one of these. */
export const TOWN_ENDINGS = ['ford', 'wick', 'stead', 'by', 'ham', 'cote', 'well', 'gate'] as const;
