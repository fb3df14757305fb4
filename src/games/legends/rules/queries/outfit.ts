// What `outfit` would do. It is worked out on a copy of each hero, so the preview and the deed cannot differ.
import { lowest, sumOf } from '../../../../engine/numbers.ts';
import type { Armor, Item, Potion, Weapon } from '../../content/data/catalogue.ts';
import type { Hero, Market, View } from '../view.ts';
import { gainFrom, healingPower, heals, isBetter, spellReplaced } from './appraisal.ts';
import { hasRoom, packOf, placeOf, resale } from './gear.ts';
import { withDrunk, withEquipped, withItem, withoutItem } from './kit.ts';
import { marketHere, priceAt, stockOf, stocks } from './markets.ts';

/** One of the commands that `outfit` stands for. The gold is what it costs or fetches. */
export interface Errand {
  verb: 'buy' | 'sell' | 'equip' | 'use';
  hero: Hero;
  item: Item;
  gold: number;
}

/** How many healing potions it leaves each hero with. */
export const HEALERS = 2;
/** A tonic that gains less is not worth its gold. */
const LEAST_TONIC_GAIN = 0.03;
/** What a point of healing is worth. */
const GOLD_FOR_HEALTH = 10;

/** The first of the things with the greatest merit, if any has more than none. */
export function finest<T>(things: readonly T[], merit: (thing: T) => number): T | undefined {
  const best = lowest(things, (thing) => -merit(thing));
  return best !== undefined && merit(best) > 0 ? best : undefined;
}

export const canBuy = (hero: Hero, market: Market, item: Item): boolean =>
  item.level <= hero.level && priceAt(market, item) <= hero.gold && (item.type === 'spell' || hasRoom(hero));

/** Better, and not already lying in the pack. */
export const isWanted = (view: View, hero: Hero, item: Item): boolean =>
  isBetter(view, hero, item) && !packOf(view, hero).includes(item);

/** The gear and spells of a market that a hero could buy and use now, and that are clearly better. */
export function upgradesAt(view: View, hero: Hero, market: Market): Item[] {
  return stockOf(view.catalogue, market).filter((item) => canBuy(hero, market, item) && isWanted(view, hero, item));
}

/** One hero's round of a market. */
class Fitting {
  readonly errands: Errand[] = [];
  private readonly view: View;
  private readonly market: Market;
  private readonly customer: Hero;
  /** The hero as the errands so far would leave them. */
  private hero: Hero;

  constructor(view: View, market: Market, hero: Hero) {
    this.view = view;
    this.market = market;
    this.customer = this.hero = hero;
    while (this.useSpare() || this.buyUpgrade());
    while (this.buyHealer());
    while (this.buyTonic());
  }

  private note(verb: Errand['verb'], item: Item, after: Hero, gold = 0): void {
    this.errands.push({ verb, hero: this.customer, item, gold });
    this.hero = { ...after, gold: after.gold + (verb === 'buy' ? -gold : gold) };
  }

  private buy(item: Item): void {
    this.note('buy', item, withItem(this.view, this.hero, item), priceAt(this.market, item));
  }

  private sell(item: Item): void {
    this.note('sell', item, withoutItem(this.view, this.hero, item), resale(item));
  }

  private wear(item: Weapon | Armor): void {
    const { view } = this;
    const kept = this.hero.pack.length - 1;
    this.note('equip', item, withEquipped(view, this.hero, item));
    for (const replaced of packOf(view, this.hero).slice(kept)) this.sell(replaced);
  }

  private take(item: Item): void {
    if (item.type === 'potion') this.note('use', item, withDrunk(this.view, this.hero, item));
    else if (item.type !== 'spell') this.wear(item);
  }

  private useSpare(): boolean {
    const { view, hero } = this;
    const spares = packOf(view, hero).filter((item) => item.type === 'potion' || isBetter(view, hero, item));
    const item = finest(spares, (one) => gainFrom(view, hero, one));
    if (item) this.take(item);
    return item !== undefined;
  }

  private buyUpgrade(): boolean {
    const { view, hero } = this;
    const item = finest(upgradesAt(view, hero, this.market), (one) => gainFrom(view, hero, one));
    if (!item) return false;
    const replaced = item.type === 'spell' && spellReplaced(view, hero, item);
    if (replaced) this.sell(replaced);
    this.buy(item);
    this.take(item);
    return true;
  }

  private get potions(): Potion[] {
    const { view, hero, market } = this;
    return stockOf(view.catalogue, market)
      .filter((item) => item.type === 'potion')
      .filter((item) => canBuy(hero, market, item));
  }

  /** The best bargain in healing that takes at most half the purse. One that heals half as much makes way for it. */
  private buyHealer(): boolean {
    const { view, hero, market } = this;
    const cheap = this.potions.filter((item) => priceAt(market, item) <= hero.gold / 2);
    const best = finest(cheap, (item) => healingPower(hero, item) - priceAt(market, item) / GOLD_FOR_HEALTH);
    if (!best) return false;
    const carried = packOf(view, hero).filter(heals);
    const outdone = carried.filter((item) => 2 * healingPower(hero, item) <= healingPower(hero, best));
    if (carried.length - outdone.length >= HEALERS) return false;
    if (outdone[0]) this.sell(outdone[0]);
    this.buy(best);
    return true;
  }

  private buyTonic(): boolean {
    const item = finest(this.potions, (one) => gainFrom(this.view, this.hero, one) - LEAST_TONIC_GAIN);
    if (!item) return false;
    this.buy(item);
    this.take(item);
    return true;
  }
}

/** For one hero or all, each from their own purse: better gear first, then healing potions, then tonics. */
export function outfitPlan(view: View, hero?: Hero): Errand[] {
  const market = marketHere(view);
  if (!market || view.battle) return [];
  return (hero ? [hero] : view.party).flatMap((one) => new Fitting(view, market, one).errands);
}

/** What errands cost, less what they fetch. */
export const billOf = (errands: readonly Errand[]): number =>
  sumOf(errands, ({ verb, gold }) => (verb === 'buy' ? gold : -gold));

/** The one test of "better" for a ware of the market where the party stands. */
export function isUpgrade(view: View, hero: Hero, item: Item): boolean {
  const market = marketHere(view);
  if (!market || !stocks(market, item, placeOf(view, item))) return false;
  return canBuy(hero, market, item) && isWanted(view, hero, item);
}
