import type { Ui } from '../../../engine/controls.ts';
import { label } from '../../../engine/widgets.ts';
import { apart } from '../../../grid/area.ts';
import { listed } from '../../../strings/prose.ts';
import { ITEMS, type ItemId } from '../content/items.ts';
import { CODE } from '../content/terrain.ts';
import { SHRINE_WIDTH } from '../content/vaults.ts';
import { spell } from '../rules/commands.ts';
import { hasRoomFor } from '../rules/queries/gear.ts';
import type { View } from '../rules/view.ts';
import { offerGear, stackItem } from './inventory.ts';
import { itemDetail } from './item-rows.ts';
import { attempt, put } from './questions.ts';

/** With a full pack it asks what to leave instead. */
function takeOrSwap(ui: Ui<View>, found: ItemId): void {
  const view = ui.view();
  const take = (): void => attempt(ui, { verb: 'take' }, () => offerGear(ui, found));
  if (hasRoomFor(view.hero, found)) return take();
  const items = view.hero.pack.map((stack) =>
    stackItem(view, stack, () => {
      for (let left = stack.count; left > 0; left--) {
        // Making room takes turns, which the hero may not live through.
        if (!ui.send(spell({ verb: 'drop', item: stack.item })) || ui.view().outcome !== 'playing') return;
      }
      take();
    }),
  );
  const intro = [[`Leave what for the ${ITEMS[found].name}?`], [label(ITEMS[found].about, 'dim')], []];
  put(ui, { title: 'Your pack is full', intro, items, asks: 'suddenly' });
}

function otherPrizes({ chart, hero }: View): ItemId[] {
  return Object.entries(chart.items).flatMap(([key, item]) => {
    const steps = apart(chart, Number(key), hero.at);
    return chart.terrain[Number(key)] === CODE.altar && steps > 0 && steps <= SHRINE_WIDTH ? [item] : [];
  });
}

function askAtAltar(ui: Ui<View>, prize: ItemId): void {
  const view = ui.view();
  const lost = listed(otherPrizes(view).map((item) => `the ${ITEMS[item].name}`)) || 'the other prizes';
  put(ui, {
    title: 'One prize of three',
    intro: [...itemDetail(view, prize), [label(`Take it, and ${lost} will sink.`, 'warn')], []],
    items: [
      { label: 'Not yet', key: 'n', run: () => {} },
      { label: `Take the ${ITEMS[prize].name}`, key: 'y', run: () => takeOrSwap(ui, prize) },
    ],
    asks: 'suddenly',
  });
}

export function pickUp(ui: Ui<View>): void {
  const { chart, hero } = ui.view();
  const found = chart.items[hero.at];
  if (!found) attempt(ui, { verb: 'take' });
  else if (chart.terrain[hero.at] === CODE.altar) askAtAltar(ui, found);
  else takeOrSwap(ui, found);
}
