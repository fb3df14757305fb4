import type { MenuItem, Ui } from '../../../engine/controls.ts';
import { GAP, label } from '../../../engine/widgets.ts';
import { ITEMS } from '../content/items.ts';
import { refusalOf, spell } from '../rules/commands.ts';
import type { View, Ware } from '../rules/view.ts';
import { isSpareGear } from '../text/describe.ts';
import { offerGear } from './inventory.ts';
import { itemDetail, markOf } from './item-rows.ts';
import { put } from './questions.ts';

function wareItem(ui: Ui<View>, { item, price, sold }: Ware, number: number): MenuItem {
  const view = ui.view();
  const command = { verb: 'buy', number } as const;
  const stayToBuy = (): void => openStall(ui, number - 1);
  const note = !sold && isSpareGear(view.hero, item) ? [label(' (you have one)', 'warn')] : [];
  return {
    label: [markOf(item), ITEMS[item].name, ...note, GAP, label(sold ? 'sold' : `${price} gold`, 'treasure', true)],
    key: String(number),
    detail: sold ? [] : itemDetail(view, item),
    disabled: refusalOf(view, command)?.error,
    run: () => {
      if (ui.send(spell(command)) && !offerGear(ui, item, stayToBuy)) stayToBuy();
    },
  };
}

/** It opens again after each purchase. */
export function openStall(ui: Ui<View>, selected?: number): void {
  const { hero, wares } = ui.view();
  if (wares.every(({ sold }) => sold)) return ui.say('The stall is sold out.');
  const items = wares.map((ware, at) => wareItem(ui, ware, at + 1));
  const firstForSale = items.findIndex(({ disabled }) => !disabled);
  put(ui, {
    title: 'The pedlar’s stall',
    intro: [['You have ', label(`${hero.pouch.gold} gold`, 'treasure', true), '.'], []],
    items,
    selected: selected ?? Math.max(0, firstForSale),
    asks: 'suddenly',
  });
}
