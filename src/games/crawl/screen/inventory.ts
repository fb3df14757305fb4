import type { MenuItem, Ui } from '../../../engine/controls.ts';
import type { Row } from '../../../engine/scene.ts';
import { label } from '../../../engine/widgets.ts';
import { capital } from '../../../strings/prose.ts';
import { ITEMS, KINDS, slotOf, type ItemId } from '../content/items.ts';
import { refusalOf, spell, type ItemVerb } from '../rules/commands.ts';
import { isUnaware } from '../rules/queries/foes.ts';
import { hasRoomFor, isPacked, wornBy } from '../rules/queries/gear.ts';
import type { View } from '../rules/view.ts';
import { itemRow, timesOf } from './panels.ts';

/** Digits for the pack, since letters steer the list. */
const PACK_KEYS = '1234567890';

function detailOf({ hero }: View, item: ItemId): Row[] {
  const slot = slotOf(item);
  const rival = slot && hero.gear[slot];
  const rows: Row[] = [[ITEMS[item].about]];
  if (rival && rival !== item) rows.push([label(`In use, ${ITEMS[rival].name}: ${ITEMS[rival].about}`, 'dim')]);
  return rows;
}

function verbsFor(item: ItemId, isWorn: boolean): ItemVerb[] {
  if (isWorn) return ['remove', 'drop'];
  if (slotOf(item)) return ['equip', 'drop'];
  return ITEMS[item].effects ? ['use', 'drop'] : ['drop'];
}

function chooseVerb(ui: Ui<View>, item: ItemId, isWorn: boolean): void {
  const view = ui.view();
  const { name, kind } = ITEMS[item];
  const items = verbsFor(item, isWorn).map((verb): MenuItem => ({
    label: capital(verb === 'use' ? KINDS[kind].verb! : verb),
    key: verb === 'drop' ? 'x' : undefined,
    disabled: refusalOf(view, { verb, item })?.error,
    run: () => void ui.send(spell({ verb, item })),
  }));
  ui.choose({ title: capital(name), intro: [...detailOf(view, item), []], items, cancel: () => openPack(ui) });
}

export function openPack(ui: Ui<View>): void {
  const view = ui.view();
  const { hero } = view;
  const entry = (item: ItemId, note: string, key?: string): MenuItem => ({
    label: itemRow(item, note),
    key,
    detail: detailOf(view, item),
    run: () => chooseVerb(ui, item, note === 'in use'),
  });
  const items = [
    ...hero.pack.map(({ item, count }, at) => entry(item, timesOf(count), PACK_KEYS[at])),
    ...wornBy(hero).map((item) => entry(item, 'in use')),
    ...(hero.pouch.key > 0 ? [entry('key', timesOf(hero.pouch.key))] : []),
  ];
  if (items.length === 0) ui.say('You carry nothing.', 'warn');
  else ui.choose({ title: 'Inventory', items });
}

/** New gear for a slot that is taken calls for a choice, which is put at once unless a monster is watching. */
export function offerGear(ui: Ui<View>, item: ItemId): void {
  const view = ui.view();
  const slot = slotOf(item);
  const rival = slot && view.hero.gear[slot];
  if (!rival || rival === item) return;
  if (!isPacked(view.hero, item) || !view.foes.every(isUnaware)) return;
  const choice = (text: string, key: string, ...commands: string[]): MenuItem => ({
    label: text,
    key,
    run: () => void commands.every((command) => ui.send(command)),
  });
  const [equip, old] = [spell({ verb: 'equip', item }), ITEMS[rival].name];
  ui.choose({
    title: capital(ITEMS[item].name),
    asks: 'suddenly',
    intro: [...detailOf(view, item), []],
    items: [
      choice('Keep it in the pack', '1'),
      choice(`Equip it, and keep the ${old}`, '2', equip),
      choice(`Equip it, and drop the ${old}`, '3', equip, spell({ verb: 'drop', item: rival })),
      choice('Drop it', '4', spell({ verb: 'drop', item })),
    ],
  });
}

/** With a full pack it asks what to leave instead. */
export function takeOrSwap(ui: Ui<View>): void {
  const view = ui.view();
  const { hero } = view;
  const found = view.chart.items[hero.at];
  const take = (): void => {
    // Making room takes turns, which the hero may not have lived through.
    if (ui.view().outcome !== 'playing') return;
    const isTaken = ui.send('take');
    if (isTaken && found) offerGear(ui, found);
  };
  if (!found || hasRoomFor(hero, found)) return take();
  const items = hero.pack.map(({ item, count }, at) => ({
    label: itemRow(item, timesOf(count)),
    key: PACK_KEYS[at],
    detail: detailOf(view, item),
    run: () => {
      for (let left = count; left > 0; left--) if (!ui.send(spell({ verb: 'drop', item }))) return;
      take();
    },
  }));
  const intro = [[`Leave what for the ${ITEMS[found].name}?`], [label(ITEMS[found].about, 'dim')], []];
  ui.choose({ title: 'Your pack is full', intro, items, asks: 'suddenly' });
}
