// The choices that stand open, each beside the command that takes it.
import type { Line } from '../../../engine/scene.ts';
import { bearingOf } from '../../../grid/area.ts';
import { ITEMS } from '../content/items.ts';
import type { View } from '../rules/view.ts';
import { boonLine, comparisonLines, exitLabel, isSpareGear } from './describe.ts';

export function offerLines({ offer }: View): Line[] {
  return offer.map((boon, at): Line => [`  choose ${at + 1}: ${boonLine(boon)[0]}`, 'magic']);
}

export function wareLines(view: View): Line[] {
  const forSale = view.wares.flatMap(({ item, price, sold }, at): Line[] => {
    if (sold) return [];
    const { name, about } = ITEMS[item];
    const comparison = comparisonLines(view, item).map(([text]) => ` ${text}`);
    if (isSpareGear(view.hero, item)) comparison.push(' You have one already.');
    return [[`  buy ${at + 1}: ${name}, ${price} gold. ${about}${comparison.join('')}`, 'treasure']];
  });
  if (forSale.length === 0) return [['The stall is sold out.']];
  return [[`For sale at the stall (you have ${view.hero.pouch.gold} gold):`], ...forSale];
}

export function exitLines({ chart, hero, exits }: View): Line[] {
  return exits.map((exit, at): Line => [
    `Stairs ${at + 1}, ${bearingOf(chart, hero.at, exit.at)}, to ${exitLabel(exit)}.`,
    'accent',
  ]);
}
