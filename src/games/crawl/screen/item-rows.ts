import type { Label, Row } from '../../../engine/scene.ts';
import { GAP, label } from '../../../engine/widgets.ts';
import { ITEMS, KINDS, slotOf, type ItemId } from '../content/items.ts';
import type { Stack, View } from '../rules/view.ts';
import { gearChange } from '../text/describe.ts';

export const timesOf = (count: number): string => (count > 1 ? `×${count}` : '');

/** The tenth is 0, as on a keyboard. */
export const keyOf = ({ slot }: Stack): string => String(slot % 10);

export function markOf(item: ItemId): Label {
  const { mark, role } = KINDS[ITEMS[item].kind];
  return label(`${mark} `, role, true);
}

/** Most of the side panel is items, which seldom change. The same row is quick both to give and to find unchanged. */
const itemRows = new Map<string, Row>();

export function itemRow(item: ItemId, note = '', key = ''): Row {
  const id = `${item} ${note} ${key}`;
  const made = itemRows.get(id);
  if (made) return made;
  const row = [
    ...(key ? [label(`${key} `, 'dim')] : []),
    markOf(item),
    ITEMS[item].name,
    GAP,
    label(note && ` ${note}`, 'dim'),
  ];
  itemRows.set(id, row);
  return row;
}

/** What it does, and for gear that is not worn, what wearing it would change. */
export function itemDetail(view: View, item: ItemId): Row[] {
  const slot = slotOf(item);
  const rows: Row[] = [[ITEMS[item].about]];
  if (!slot || view.hero.gear[slot] === item) return rows;
  return [...rows, ...gearChange(view, item).map((line): Row => [label(line, 'accent')])];
}
