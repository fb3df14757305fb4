// Handing a thing or some gold from one hero to another.
import type { MenuItem, Ui } from '../../../engine/controls.ts';
import { label } from '../../../engine/widgets.ts';
import type { Item } from '../content/data/catalogue.ts';
import { refusalOf, spell } from '../rules/commands.ts';
import { belongings, distinctItems } from '../rules/queries/gear.ts';
import { called } from '../rules/queries/naming.ts';
import type { Hero, View } from '../rules/view.ts';
import { comparison } from '../text/wares.ts';
import { itemRow, numbered } from './menu-rows.ts';

function openReceivers(ui: Ui<View>, hero: Hero, gift: Item | number, back: () => void): void {
  const view = ui.view();
  const items = view.party
    .filter((receiver) => receiver !== hero)
    .map((receiver): MenuItem => {
      const command = { verb: 'give', hero, receiver, gift } as const;
      return {
        label: `${called(view, receiver)}, level ${receiver.level} ${receiver.class}`,
        detail: [[typeof gift === 'number' ? `Has ${receiver.gold} gold.` : comparison(view, receiver, gift).text]],
        disabled: refusalOf(view, command)?.error,
        run: () => void (ui.send(spell(view, command)) && back()),
      };
    });
  const name = typeof gift === 'number' ? `${gift} gold` : gift.name;
  ui.choose({
    title: `Give ${name} to`,
    items: numbered(items),
    spread: true,
    cancel: () => openGifts(ui, hero, back),
  });
}

function openGifts(ui: Ui<View>, hero: Hero, back: () => void): void {
  const view = ui.view();
  const sums = [...new Set([hero.gold, Math.floor(hero.gold / 2)])].filter((gold) => gold > 0);
  const items = [...distinctItems(view, [...hero.pack, ...belongings(hero)]), ...sums].map((gift): MenuItem => ({
    label: typeof gift === 'number' ? [label(`${gift} gold`, 'treasure')] : itemRow(hero, gift),
    run: () => openReceivers(ui, hero, gift, back),
  }));
  ui.choose({ title: `${called(view, hero)} gives`, items: numbered(items), cancel: back });
}

/** The line of a hero's menu that leads to giving. `back` opens that menu again. */
export function giving(ui: Ui<View>, hero: Hero, back: () => void): MenuItem[] {
  const { party, battle } = ui.view();
  const hasAny = belongings(hero).length > 0 || hero.gold > 0;
  if (battle || party.length === 1 || !hasAny) return [];
  return [{ label: 'Give a thing or gold', key: 'g', run: () => openGifts(ui, hero, back) }];
}
