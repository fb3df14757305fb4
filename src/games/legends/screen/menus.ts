import type { MenuItem, Ui } from '../../../engine/controls.ts';
import type { Row } from '../../../engine/scene.ts';
import { label, rowsOf } from '../../../engine/widgets.ts';
import type { Item } from '../content/data/catalogue.ts';
import { refusalOf, spell } from '../rules/commands.ts';
import { distinctItems } from '../rules/queries/gear.ts';
import { called } from '../rules/queries/naming.ts';
import type { ItemVerb } from '../rules/queries/refusals.ts';
import type { Hero, View } from '../rules/view.ts';
import { powerLines } from '../text/offers.ts';
import { comparison } from '../text/wares.ts';
import { giving } from './giving.ts';
import { itemRow, numbered, sheetRows } from './menu-rows.ts';

/** A line of a menu that gives a command, greyed with the reason when the rules would refuse it. */
export function offer(ui: Ui<View>, verb: ItemVerb, hero: Hero, item: Item, row: Row, then: () => void): MenuItem {
  const view = ui.view();
  const command = { verb, hero, item };
  return {
    label: row,
    detail: verb === 'sell' || verb === 'unequip' ? [] : [[comparison(view, hero, item).text]],
    disabled: refusalOf(view, command)?.error,
    run() {
      const isAccepted = ui.send(spell(view, command));
      if (isAccepted) then();
    },
  };
}

/** The line that turns a hero's menu to the next hero's. */
export function nextHero(view: View, hero: Hero, open: (hero: Hero) => void): MenuItem[] {
  const next = view.party[(view.party.indexOf(hero) + 1) % view.party.length]!;
  return next === hero ? [] : [{ label: `Next hero: ${called(view, next)}`, key: 'n', run: () => open(next) }];
}

/** All that a hero could drink, put on or take off. */
export function packOffers(ui: Ui<View>, hero: Hero, then: () => void): Record<'potions' | 'gear', MenuItem[]> {
  const view = ui.view();
  const offers = (verb: ItemVerb, word: string, items: Item[]): MenuItem[] =>
    items.map((item) => offer(ui, verb, hero, item, [label(word.padEnd(7), 'item'), ...itemRow(hero, item)], then));
  const pack = distinctItems(view, hero.pack);
  const potions = pack.filter(({ type }) => type === 'potion');
  const spare = pack.filter(({ type }) => type !== 'potion');
  return {
    potions: offers('use', 'Drink', potions),
    gear: [
      ...offers('equip', 'Equip', spare),
      ...offers('unequip', 'Stow', distinctItems(view, [...hero.weapons, ...hero.armor])),
    ],
  };
}

export function showPowers(ui: Ui<View>): void {
  ui.show('Skills and relics', rowsOf(powerLines(ui.view())));
}

/** The party screen, a hero at a time. In a battle it is only to be read. */
export function openParty(ui: Ui<View>, hero: Hero): void {
  const view = ui.view();
  const { potions, gear } = packOffers(ui, hero, () => openParty(ui, hero));
  ui.choose({
    title: `${hero.name} (${view.party.indexOf(hero) + 1} of ${view.party.length})`,
    intro: [...sheetRows(view, hero), []],
    items: [
      ...nextHero(view, hero, (next) => openParty(ui, next)),
      ...giving(ui, hero, () => openParty(ui, hero)),
      ...(view.battle ? [] : numbered([...potions, ...gear])),
      { label: 'What skills and relics do', key: 'k', run: () => showPowers(ui) },
      { label: 'Close', key: 'i', run: () => {} },
    ],
  });
}
