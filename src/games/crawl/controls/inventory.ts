import type { Hands, MenuItem } from '../../../engine/controls.ts';
import { capital } from '../../../engine/prose.ts';
import type { Row } from '../../../engine/scene.ts';
import { label } from '../../../engine/widgets.ts';
import { refusalOf, spell } from '../commands.ts';
import { ITEMS, KINDS, slotOf, type ItemId } from '../content/items.ts';
import { itemRow, timesOf } from '../panels.ts';
import { wornBy, type View } from '../view.ts';

/** Digits for the pack, since letters steer the list. */
const PACK_KEYS = '1234567890';

function detailOf({ hero }: View, item: ItemId): Row[] {
  const slot = slotOf(item);
  const rival = slot && hero.gear[slot];
  const comparison =
    rival && rival !== item ? [[label(`In use, ${ITEMS[rival].name}: ${ITEMS[rival].about}`, 'dim')]] : [];
  return [[ITEMS[item].about], ...comparison];
}

function chooseDeed(hands: Hands<View>, item: ItemId, isWorn: boolean): void {
  const view = hands.view();
  const { name, kind, effects } = ITEMS[item];
  const main = isWorn ? 'remove' : slotOf(item) ? 'equip' : effects ? 'use' : undefined;
  const items = ([main, 'drop'] as const).flatMap((verb): MenuItem[] => {
    if (!verb) return [];
    return [
      {
        label: capital(verb === 'use' ? KINDS[kind].verb! : verb),
        key: verb[0],
        disabled: refusalOf(view, { verb, item })?.error,
        run: () => void hands.send(spell({ verb, item })),
      },
    ];
  });
  hands.choose({ title: capital(name), intro: [...detailOf(view, item), []], items, cancel: () => openPack(hands) });
}

export function openPack(hands: Hands<View>): void {
  const view = hands.view();
  const { hero } = view;
  const entry = (item: ItemId, note: string, key?: string): MenuItem => ({
    label: itemRow(item, note),
    key,
    detail: detailOf(view, item),
    run: () => chooseDeed(hands, item, note === 'in use'),
  });
  const items = [
    ...hero.pack.map(({ item, count }, at) => entry(item, timesOf(count), PACK_KEYS[at])),
    ...wornBy(hero).map((item) => entry(item, 'in use')),
    ...(hero.pouch.key > 0 ? [entry('key', timesOf(hero.pouch.key))] : []),
  ];
  if (items.length === 0) hands.say('You carry nothing.', 'warn');
  else hands.choose({ title: 'Inventory', items });
}
