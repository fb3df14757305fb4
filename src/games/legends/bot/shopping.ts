import { sumOf } from '../../../engine/numbers.ts';
import { PACK_SIZE } from '../content/heroes.ts';
import { LIST_PRICE } from '../content/markets.ts';
import { refusalOf, type Command } from '../rules/commands.ts';
import { gainFrom, heals, isBetter, isOfUse } from '../rules/queries/appraisal.ts';
import { packOf } from '../rules/queries/gear.ts';
import { marketHere, stocks } from '../rules/queries/markets.ts';
import { called } from '../rules/queries/naming.ts';
import { HEALERS, billOf, canBuy, finest, isWanted, outfitPlan } from '../rules/queries/outfit.ts';
import type { Hero, Market, View } from '../rules/view.ts';
import type { Plan } from './plan.ts';

/** A gain so great is worth a dear price, sooner than a walk through the wilds without it. */
const URGENT_GAIN = 0.25;
/** So many errands are worth a stop even when none is an upgrade. */
const ERRANDS_FOR_A_STOP = 4;

/** Puts on or drinks what is in the pack and would help. */
export function prepare(view: View, hero: Hero): Plan | undefined {
  const item = finest(packOf(view, hero), (one) => gainFrom(view, hero, one));
  if (!item) return undefined;
  const name = called(view, hero);
  return item.type === 'potion'
    ? { command: { verb: 'use', hero, item }, why: `${item.name} makes ${name} stronger for good.` }
    : { command: { verb: 'equip', hero, item }, why: `${item.name} beats what ${name} is using now.` };
}

/** Passes on what does nothing for its owner to a hero who would take it up at once. */
export function handOver(view: View, hero: Hero): Plan | undefined {
  for (const gift of packOf(view, hero)) {
    if (gift.type === 'potion' && isOfUse(view, hero, gift)) continue;
    for (const receiver of view.party) {
      const helps = gift.type === 'potion' ? gainFrom(view, receiver, gift) > 0 : isBetter(view, receiver, gift);
      const command: Command = { verb: 'give', hero, receiver, gift };
      if (helps && !refusalOf(view, command))
        return { command, why: `${called(view, receiver)} has more use for ${gift.name}.` };
    }
  }
  return undefined;
}

/** It comes after `prepare` and `handOver`, so any gear that is still in the pack helps nobody. */
export function clearOut(view: View, hero: Hero): Plan | undefined {
  const pack = packOf(view, hero);
  const isCrowded = pack.length >= PACK_SIZE - HEALERS;
  const item =
    pack.find(({ type }) => type !== 'potion') ?? (isCrowded && (pack.find((one) => !heals(one)) ?? pack[0]));
  if (!item) return undefined;
  return { command: { verb: 'sell', hero, item }, why: `${called(view, hero)} has no more use for ${item.name}.` };
}

/** Tells the markets worth going to: those with an upgrade at a fair price, or one that cannot wait. */
export function marketsWorthAVisit(view: View): (market: Market) => boolean {
  const wants = view.party.flatMap((hero) =>
    view.catalogue.items.flatMap((item, place) => (isWanted(view, hero, item) ? [{ hero, item, place }] : [])),
  );
  return (market) =>
    wants.some(
      ({ hero, item, place }) =>
        stocks(market, item, place) &&
        canBuy(hero, market, item) &&
        (market.price <= LIST_PRICE || gainFrom(view, hero, item) > URGENT_GAIN),
    );
}

/** Outfits the party at a market worth it. Before a champion there is nothing to save the gold for. */
export function shop(view: View, isLastChance: boolean): Plan | undefined {
  const market = marketHere(view)!;
  const errands = outfitPlan(view);
  if (errands.length === 0) return undefined;
  const lacksHealing = sumOf(view.party, (hero) => packOf(view, hero).filter(heals).length) < view.party.length;
  const buysHealing = errands.some(({ verb, item }) => verb === 'buy' && heals(item));
  const isStop = market.price <= LIST_PRICE && errands.length >= ERRANDS_FOR_A_STOP;
  if (!isLastChance && !isStop && !(lacksHealing && buysHealing) && !marketsWorthAVisit(view)(market)) return undefined;
  const bill = billOf(errands);
  const why =
    bill > 0 ? `${bill} gold buys what the party most needs here.` : 'Better gear here costs the party nothing.';
  return { command: { verb: 'outfit' }, why };
}
