import type { MenuItem, Ui } from '../../../engine/controls.ts';
import type { Row } from '../../../engine/scene.ts';
import { GAP, label } from '../../../engine/widgets.ts';
import { spell } from '../rules/commands.ts';
import { belongings, copiesInPack, distinctItems, resale } from '../rules/queries/gear.ts';
import { called } from '../rules/queries/naming.ts';
import type { Hero, View } from '../rules/view.ts';
import { STALLS, comparison, isUpgrade, waresOf } from '../text/wares.ts';
import { itemRow, nextHero, numbered, offer, sheetRows } from './menus.ts';

const purse = (view: View, hero: Hero): string => `${called(view, hero)}, level ${hero.level}, ${hero.gold} gold`;

function verdictOn(change: number): string {
  if (change === 0) return '';
  return change > 0 ? '▲ better' : '▼ worse';
}

/** Better gear is put on as it is bought. A potion's stall stays open, since one is seldom enough. */
function openStall(ui: Ui<View>, hero: Hero, stall: number, selected?: number): void {
  const view = ui.view();
  const { type, name } = STALLS[stall]!;
  const wares = waresOf(view, type);
  const items = wares.map((item, at) => {
    const { change } = comparison(view, hero, item);
    const row = itemRow(
      item,
      label(` L${item.level}`.padEnd(4), 'dim'),
      label(`${item.cost}g`.padStart(6), 'treasure'),
      label(verdictOn(change).padStart(9), change > 0 ? 'good' : 'dim'),
    );
    return offer(ui, 'buy', hero, item, row, () => {
      if (change > 0 && type !== 'spell') ui.send(spell(view, { verb: 'equip', hero, item }));
      if (type === 'potion') openStall(ui, hero, stall, at);
      else openMarket(ui, hero, stall);
    });
  });
  const best = wares.findLastIndex((item) => isUpgrade(view, hero, item));
  ui.choose({
    title: `${name}: ${purse(view, hero)}`,
    items: numbered(items),
    selected: selected ?? Math.max(0, best),
    cancel: () => openMarket(ui, hero, stall),
  });
}

function openSelling(ui: Ui<View>, hero: Hero, selected = 0): void {
  const view = ui.view();
  const back = (): void => openMarket(ui, hero, STALLS.length);
  const items = distinctItems(view, [...hero.pack, ...belongings(hero)]).map((item, at) => {
    const spare = copiesInPack(view, hero, item);
    const row = itemRow(
      item,
      label(spare > 0 ? ` ${spare} in pack` : ' in use   ', spare > 0 ? 'dim' : 'warn'),
      label(`${resale(item)}g`.padStart(7), 'treasure'),
    );
    return offer(ui, 'sell', hero, item, row, () => openSelling(ui, hero, at));
  });
  if (items.length === 0) return back();
  ui.choose({ title: `Sell for half: ${purse(view, hero)}`, items: numbered(items), selected, cancel: back });
}

export function openMarket(ui: Ui<View>, hero: Hero, selected = 0): void {
  const view = ui.view();
  const stalls = STALLS.map(({ type, name }, at): MenuItem => {
    const wares = waresOf(view, type);
    const upgrades = wares.filter((item) => isUpgrade(view, hero, item)).length;
    const note: Row = upgrades > 0 ? [GAP, label(`▲ ${upgrades} better within reach`, 'good')] : [];
    const disabled = wares.length === 0 ? 'None are sold here.' : undefined;
    return { label: [name, ...note], disabled, run: () => openStall(ui, hero, at) };
  });
  const disabled = belongings(hero).length === 0 ? 'There is nothing to sell.' : undefined;
  ui.choose({
    title: `Market: ${purse(view, hero)}`,
    intro: [...sheetRows(view, hero, 'Skills', 'Battle', 'Hands', 'Armour', 'Spells', 'Pack'), []],
    items: [
      ...numbered([...stalls, { label: 'Sell', disabled, run: () => openSelling(ui, hero) }]),
      ...nextHero(view, hero, (next) => openMarket(ui, next)),
      { label: 'Leave', key: 'm', run: () => {} },
    ],
    selected,
  });
}
