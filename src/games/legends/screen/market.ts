import type { MenuItem, Ui } from '../../../engine/controls.ts';
import type { Row } from '../../../engine/scene.ts';
import { GAP, label } from '../../../engine/widgets.ts';
import { spell } from '../rules/commands.ts';
import { belongings, copiesInPack, distinctItems, resale } from '../rules/queries/gear.ts';
import { marketHere, priceHere } from '../rules/queries/markets.ts';
import { called } from '../rules/queries/naming.ts';
import { billOf, isUpgrade, outfitPlan } from '../rules/queries/outfit.ts';
import type { Hero, View } from '../rules/view.ts';
import { marketName, marketTerms } from '../text/places.ts';
import { STALLS, comparison, fullPackWarnings, outfitPreview, waresOf } from '../text/wares.ts';
import { giving } from './giving.ts';
import { itemRow, numbered, sheetRows } from './menu-rows.ts';
import { nextHero, offer } from './menus.ts';

const purse = (view: View, hero: Hero): string => `${called(view, hero)}, level ${hero.level}, ${hero.gold} gold`;

/** Does the whole party's shopping, which it spells out first. */
function outfitting(ui: Ui<View>): MenuItem[] {
  const view = ui.view();
  const plan = outfitPlan(view);
  if (plan.length === 0) return [];
  const bill = billOf(plan);
  const price = label(bill < 0 ? `gains ${-bill} gold` : `${bill} gold`, 'treasure');
  const detail = outfitPreview(view).map((sentence): Row => [sentence]);
  return [
    {
      label: [label('Outfit everyone', 'good', true), GAP, price],
      key: 'o',
      detail,
      run: () => void ui.send('outfit'),
    },
  ];
}

/** Stronger gear is put on as it is bought. A potion's stall stays open, since one is seldom enough. */
function openStall(ui: Ui<View>, hero: Hero, stall: number, selected?: number): void {
  const view = ui.view();
  const { type, name } = STALLS[stall]!;
  const wares = waresOf(view, type);
  const items = wares.map((item, at) => {
    const { change } = comparison(view, hero, item);
    const row = itemRow(
      hero,
      item,
      label(` L${item.level}`.padEnd(4), 'dim'),
      label(`${priceHere(view, item)}g`.padStart(6), 'treasure'),
      label((isUpgrade(view, hero, item) ? '▲ better' : '').padStart(9), 'good'),
    );
    return offer(ui, 'buy', hero, item, row, () => {
      if (change > 0 && type !== 'spell') ui.send(spell(view, { verb: 'equip', hero, item }));
      if (type === 'potion') openStall(ui, hero, stall, at);
      else openMarket(ui, hero, name);
    });
  });
  const best = wares.findLastIndex((item) => isUpgrade(view, hero, item));
  ui.choose({
    title: `${name}: ${purse(view, hero)}`,
    items: numbered(items),
    selected: selected ?? Math.max(0, best),
    cancel: () => openMarket(ui, hero, name),
  });
}

function openSelling(ui: Ui<View>, hero: Hero, selected = 0): void {
  const view = ui.view();
  const back = (): void => openMarket(ui, hero, 'Sell');
  const items = distinctItems(view, [...hero.pack, ...belongings(hero)]).map((item, at) => {
    const spare = copiesInPack(view, hero, item);
    const row = itemRow(
      hero,
      item,
      label(spare > 0 ? ` ${spare} in pack` : ' in use   ', spare > 0 ? 'dim' : 'warn'),
      label(`${resale(item)}g`.padStart(7), 'treasure'),
    );
    return offer(ui, 'sell', hero, item, row, () => openSelling(ui, hero, at));
  });
  if (items.length === 0) return back();
  ui.choose({ title: `Sell for half: ${purse(view, hero)}`, items: numbered(items), selected, cancel: back });
}

/** `from` names the stall that the hero comes back from. */
export function openMarket(ui: Ui<View>, hero: Hero, from?: string): void {
  const view = ui.view();
  const market = marketHere(view)!;
  const stalls = STALLS.flatMap(({ type, name }, at): MenuItem[] => {
    const wares = waresOf(view, type);
    const upgrades = wares.filter((item) => isUpgrade(view, hero, item)).length;
    const note: Row = upgrades > 0 ? [GAP, label(`▲ ${upgrades} better`, 'good')] : [];
    return wares.length > 0 ? [{ label: [name, ...note], key: `${at + 1}`, run: () => openStall(ui, hero, at) }] : [];
  });
  const disabled = belongings(hero).length === 0 ? 'There is nothing to sell.' : undefined;
  const items: MenuItem[] = [
    ...outfitting(ui),
    ...stalls,
    { label: ['Sell'], key: `${STALLS.length + 1}`, disabled, run: () => openSelling(ui, hero) },
    ...giving(ui, hero, () => openMarket(ui, hero)),
    ...nextHero(view, hero, (next) => openMarket(ui, next)),
    { label: 'Leave', key: 'm', run: () => {} },
  ];
  ui.choose({
    title: `${marketName(market)}: ${marketTerms(market)}`,
    intro: [
      [label(purse(view, hero), 'treasure', true)],
      ...sheetRows(view, hero, 'Hands', 'Armour', 'Spells', 'Pack'),
      ...fullPackWarnings(view).map((warning): Row => [label(warning, 'warn')]),
      [],
    ],
    items,
    selected: Math.max(
      0,
      items.findIndex((item) => item.label[0] === from),
    ),
    takesHints: true,
  });
}
