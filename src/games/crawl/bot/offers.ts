// The bot's boons and purchases.
import { lowest } from '../../../engine/numbers.ts';
import { BOONS } from '../content/boons.ts';
import { ITEMS } from '../content/items.ts';
import { isAtStall } from '../rules/commands.ts';
import { hasRoomFor } from '../rules/queries/gear.ts';
import type { View, Ware } from '../rules/view.ts';
import { ifAllowed, type Plan } from './advice.ts';
import { worthOf, worthOfBoon } from './worth.ts';

/** The least that the bot will take for a piece of gold, in points of blow. */
const LEAST_FOR_GOLD = 0.012;

export function chooseBoon({ hero, offer }: View): Plan | undefined {
  const boon = lowest(offer, (one) => -worthOfBoon(hero, one));
  if (!boon) return undefined;
  const why = `${BOONS[boon].name} goes best with what you have.`;
  return { command: { verb: 'choose', number: offer.indexOf(boon) + 1 }, why };
}

/** The best of the wares that the hero can pay for and carry. */
export function bargainOf({ hero, wares }: View): Ware | undefined {
  const isBargain = ({ item, price, sold }: Ware): boolean => {
    if (sold || price > hero.pouch.gold || !hasRoomFor(hero, item)) return false;
    return (item !== 'arrows' || hero.gear.bow !== null) && worthOf(hero, item) >= price * LEAST_FOR_GOLD;
  };
  return lowest(wares.filter(isBargain), ({ item }) => -worthOf(hero, item));
}

export function shop(view: View): Plan | undefined {
  const ware = isAtStall(view) && bargainOf(view);
  if (!ware) return undefined;
  const why = `The ${ITEMS[ware.item].name} is the best that your gold will buy.`;
  return ifAllowed(view, { verb: 'buy', number: view.wares.indexOf(ware) + 1 }, why);
}
