import type { MenuItem, Ui } from '../../../engine/controls.ts';
import { label } from '../../../engine/widgets.ts';
import { capital } from '../../../strings/prose.ts';
import { ITEMS, KINDS, slotOf, type ItemId } from '../content/items.ts';
import { refusalOf, spell, type ItemVerb } from '../rules/commands.ts';
import { isUnaware } from '../rules/queries/foes.ts';
import { isPacked, toolsOf, wornBy } from '../rules/queries/gear.ts';
import type { Stack, View } from '../rules/view.ts';
import { aimThrow, aimTool } from './aiming.ts';
import { itemDetail, itemRow, keyOf, timesOf } from './item-rows.ts';
import { attempt, put } from './questions.ts';

/** Its key is its slot's digit, since letters steer the list. */
export function stackItem(view: View, stack: Stack, run: () => void): MenuItem {
  const { item, count } = stack;
  return { label: itemRow(item, timesOf(count)), key: keyOf(stack), detail: itemDetail(view, item), run };
}

function verbsFor(item: ItemId, isWorn: boolean): ItemVerb[] {
  if (isWorn) return ['remove', 'drop'];
  if (slotOf(item)) return ['equip', 'drop'];
  return ITEMS[item].effects ? ['use', 'drop'] : ['drop'];
}

function chooseVerb(ui: Ui<View>, item: ItemId, isWorn = false): void {
  const view = ui.view();
  const { name, kind, splash } = ITEMS[item];
  const items = verbsFor(item, isWorn).map((verb): MenuItem => ({
    label: capital(verb === 'use' ? KINDS[kind].verb! : verb),
    key: verb === 'drop' ? 'x' : undefined,
    disabled: refusalOf(view, { verb, item })?.error,
    run: () => attempt(ui, { verb, item }),
  }));
  if (splash) items.unshift({ label: 'Throw', run: () => aimThrow(ui, item) });
  const intro = [...itemDetail(view, item), []];
  ui.choose({ title: capital(name), intro, items, aside: true, cancel: () => openPack(ui) });
}

export function openPack(ui: Ui<View>): void {
  const view = ui.view();
  const { hero } = view;
  const entry = (item: ItemId, note: string, run: () => void): MenuItem => ({
    label: itemRow(item, note),
    detail: itemDetail(view, item),
    run,
  });
  const items = [
    ...hero.pack.map((stack) => stackItem(view, stack, () => chooseVerb(ui, stack.item))),
    ...wornBy(hero).map((item) => entry(item, 'in use', () => chooseVerb(ui, item, true))),
    ...toolsOf(hero).map((tool) =>
      entry(tool, hero.tools[tool] ? `needs ${hero.tools[tool]}` : 'ready', () => aimTool(ui, tool)),
    ),
    ...(hero.pouch.key > 0 ? [entry('key', timesOf(hero.pouch.key), () => chooseVerb(ui, 'key'))] : []),
  ];
  if (items.length === 0) ui.say('You carry nothing.', 'warn');
  else ui.choose({ title: 'Inventory', items, aside: true });
}

export const throwablesOf = ({ hero }: View): Stack[] => hero.pack.filter(({ item }) => ITEMS[item].splash);

/** It asks what to throw only where there is a choice. */
export function chooseThrow(ui: Ui<View>): void {
  const view = ui.view();
  const stacks = throwablesOf(view);
  if (stacks.length === 0) return ui.say('You have nothing to throw.', 'warn');
  if (stacks.length === 1) return aimThrow(ui, stacks[0]!.item);
  const items = stacks.map((stack) => stackItem(view, stack, () => aimThrow(ui, stack.item)));
  ui.choose({ title: 'Throw what?', items, aside: true });
}

/**
 * New gear for a slot that is taken calls for a choice, which is put at once unless a monster is watching. Says whether
 * it was put. `then` runs once it is settled.
 */
export function offerGear(ui: Ui<View>, item: ItemId, then?: () => void): boolean {
  const view = ui.view();
  const slot = slotOf(item);
  const rival = slot && view.hero.gear[slot];
  if (!rival || rival === item) return false;
  if (!isPacked(view.hero, item) || !view.foes.every(isUnaware)) return false;
  const choice = (text: string, key: string, ...commands: string[]): MenuItem => ({
    label: text,
    key,
    run: () => {
      const isDone = commands.every((command) => ui.send(command) && ui.view().outcome === 'playing');
      if (isDone) then?.();
    },
  });
  const [equip, old] = [spell({ verb: 'equip', item }), ITEMS[rival]];
  put(ui, {
    title: capital(ITEMS[item].name),
    asks: 'suddenly',
    intro: [...itemDetail(view, item), [label(`In use, ${old.name}: ${old.about}`, 'dim')], []],
    items: [
      choice('Keep it in the pack', '1'),
      choice('Equip it, and keep the old', '2', equip),
      choice('Equip it, and drop the old', '3', equip, spell({ verb: 'drop', item: rival })),
      choice('Drop it', '4', spell({ verb: 'drop', item })),
    ],
    cancel: then,
  });
  return true;
}
