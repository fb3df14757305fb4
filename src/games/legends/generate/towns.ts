import { below, between, pick, shuffle, type Dice } from '../../../engine/dice.ts';
import { lowest, sumOf } from '../../../engine/numbers.ts';
import { apart, around } from '../../../grid/area.ts';
import type { Catalogue } from '../content/data/catalogue.ts';
import { LIST_PRICE, MARKETS, PRICE_STEP, TOWN_ENDINGS, TRADES, WAYSIDE, type MarketId } from '../content/markets.ts';
import { REALMS, TERRAIN } from '../content/realms.ts';
import { stocks } from '../rules/queries/markets.ts';
import type { Market } from '../rules/view.ts';
import { stepsFrom, wildsOf, type Draft } from './draft.ts';

/** Of so many markets, one stands alone. */
const MARKETS_FOR_A_WAYSIDE = 9;
/** A town has about so many markets, and more in a larger land. */
const TOWN = { least: 3, forEachSide: 0.35 } as const;
/** A town would rather stretch this many steps than touch another. */
const SHYNESS = 100;
const LOTS = 1_000_000;

/** Makes a market of the wild tile that is furthest from any other, and from the champion. */
function found(dice: Dice, draft: Draft): number {
  const taken = [...draft.tiles.keys()].filter((cell) => draft.tiles[cell] !== 'wilds');
  const steps = stepsFrom(draft, taken);
  // The very furthest is nearly always a corner, so any that is almost as far will do.
  const far = Math.max(1, Math.max(...steps) - 2);
  const cell = pick(
    dice,
    wildsOf(draft).filter((one) => steps[one]! >= far),
  );
  draft.tiles[cell] = 'market';
  return cell;
}

/** Adds the wild tile that keeps a town most compact. It says whether there was one. */
function grow(dice: Dice, { area, tiles, sides }: Draft, town: number[]): boolean {
  const isForeign = (cell: number): boolean => tiles[cell] === 'market' && !town.includes(cell);
  const sprawl = (cell: number): number =>
    sumOf(town, (other) => apart(area, cell, other)) + (around(area, cell).some(isForeign) ? SHYNESS : 0);
  const edge = town.flatMap((cell) => sides[cell]!).filter((cell) => tiles[cell] === 'wilds');
  const cell = lowest(shuffle(dice, edge), sprawl);
  if (cell === undefined) return false;
  tiles[cell] = 'market';
  town.push(cell);
  return true;
}

/** The cells of each town, the first two from the start and the gate. They take turns to grow, and so end up alike. */
function layTowns(dice: Dice, draft: Draft, markets: number): number[][] {
  const usual = TOWN.least + TOWN.forEachSide * draft.area.width;
  const towns = [[draft.start], [draft.gate]];
  while (towns.length < Math.round(markets / usual)) towns.push([found(dice, draft)]);
  let left = markets - towns.length;
  while (left > 0) {
    const before = left;
    for (const town of towns) if (left > 0 && grow(dice, draft, town)) left--;
    if (left < before) continue;
    towns.push([found(dice, draft)]);
    left--;
  }
  return towns;
}

function open(dice: Dice, catalogue: Catalogue, cell: number, kind: MarketId, town: string | null): Market {
  const { prices, stocked } = MARKETS[kind];
  const price = PRICE_STEP * between(dice, prices[0] / PRICE_STEP, prices[1] / PRICE_STEP);
  const market = { cell, kind, town, price, stocked, lot: below(dice, LOTS) };
  const hasWares = (shop: Market): boolean => catalogue.items.some((item, place) => stocks(shop, item, place));
  if (kind === 'general' || hasWares(market)) return market;
  // Short lists of wares can leave a shop bare. It then has all of its trade's, or if there are none, takes up another.
  const whole = { ...market, stocked: 100 };
  return hasWares(whole) ? whole : open(dice, catalogue, cell, 'general', town);
}

/** Gathers a land's markets into named towns, but for a few by the wayside. */
export function placeMarkets(dice: Dice, draft: Draft, realm: number, catalogue: Catalogue): Market[] {
  const wanted = Math.round(draft.tiles.length * TERRAIN.markets);
  const lone = Math.floor(wanted / MARKETS_FOR_A_WAYSIDE);
  const beginnings = shuffle(dice, [...REALMS[realm]!.towns]);
  const endings = shuffle(dice, [...TOWN_ENDINGS]);
  const nameOf = (at: number): string =>
    beginnings[at % beginnings.length]! + endings[(at + Math.floor(at / beginnings.length)) % endings.length]!;

  const markets = layTowns(dice, draft, wanted - lone).flatMap((cells, number) => {
    const trades: MarketId[] = ['general', ...shuffle(dice, [...TRADES]), 'inn'];
    return cells.map((cell, at) => open(dice, catalogue, cell, trades[at % trades.length]!, nameOf(number)));
  });
  for (let at = 0; at < lone; at++)
    markets.push(open(dice, catalogue, found(dice, draft), WAYSIDE[at % WAYSIDE.length]!, null));
  // A party sets out with the gold that its data gives it, and so with that data's prices.
  if (realm === 0) markets[0]!.price = LIST_PRICE;
  return markets;
}
