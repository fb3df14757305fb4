import type { Label, Row } from '../../../engine/scene.ts';
import { GAP, label } from '../../../engine/widgets.ts';
import { ITEMS, KINDS, slotOf, type ItemId } from '../content/items.ts';
import type { Stack, View } from '../rules/view.ts';
import { gearChange } from '../text/describe.ts';

/** The side panel at 80x24. */
export const PANEL = { columns: 22, rows: 22 } as const;

export const timesOf = (count: number): string => (count > 1 ? `×${count}` : '');

/** The tenth is 0, as on a keyboard. */
export const keyOf = ({ slot }: Stack): string => String(slot % 10);

export function markOf(item: ItemId): Label {
  const { mark, role } = KINDS[ITEMS[item].kind];
  return label(`${mark} `, role, true);
}

export function itemRow(item: ItemId, note = '', key = '', name = ITEMS[item].name): Row {
  return [...(key ? [label(`${key} `, 'dim')] : []), markOf(item), name, GAP, label(note && ` ${note}`, 'dim')];
}

/** Most of the side panel is items, which seldom change. The same row is quick both to give and to find unchanged. */
const panelRows = new Map<string, Row>();

/** A name too long for the side panel loses the word that its mark stands for. */
export function panelItemRow(item: ItemId, note = '', key = ''): Row {
  const id = `${item} ${note} ${key}`;
  const made = panelRows.get(id);
  if (made) return made;
  const { name } = ITEMS[item];
  const fits = [key, ')', name, note].filter(Boolean).join(' ').length <= PANEL.columns;
  const row = itemRow(item, note, key, fits ? name : name.replace(/^\w+ of | (potion|scroll|charm|armour)$/, ''));
  panelRows.set(id, row);
  return row;
}

/** What it does, and for gear that is not worn, what wearing it would change. */
export function itemDetail(view: View, item: ItemId): Row[] {
  const slot = slotOf(item);
  const rows: Row[] = [[ITEMS[item].about]];
  if (!slot || view.hero.gear[slot] === item) return rows;
  return [...rows, ...gearChange(view, item).map((line): Row => [label(line, 'accent')])];
}
