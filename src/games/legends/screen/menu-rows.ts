import type { MenuItem } from '../../../engine/controls.ts';
import type { Row } from '../../../engine/scene.ts';
import { GAP, label } from '../../../engine/widgets.ts';
import { padded } from '../../../strings/width.ts';
import type { Item } from '../content/data/catalogue.ts';
import { isTonic, potency } from '../rules/queries/potions.ts';
import type { Hero, View } from '../rules/view.ts';
import { sheet, summary } from '../text/describe.ts';
import { brokenUp } from './fitting.ts';

/** The columns of a heading and of its value, in a menu as wide as prose makes it. */
const SHEET = { heading: 7, value: 49 } as const;

/** Gives the first nine items the digits. */
export const numbered = (items: MenuItem[]): MenuItem[] =>
  items.map((item, at) => (at < 9 ? { ...item, key: `${at + 1}` } : item));

/** A potion that restores is shown as strong as it is for this hero. */
export function itemRow(hero: Hero, item: Item, ...more: Row): Row {
  const isRestorative = item.type === 'potion' && !isTonic(item);
  const shown = isRestorative ? { ...item, increase: potency(hero, item, item.attributes[0]!) } : item;
  return [`${padded(item.name, 20)} `, label(padded(summary(shown), 24), 'dim'), GAP, ...more];
}

/** The rows of a hero's sheet under these headings, or with none named, all of them. */
export function sheetRows(view: View, hero: Hero, ...wanted: string[]): Row[] {
  return sheet(view, hero)
    .filter(([heading]) => wanted.length === 0 || wanted.includes(heading))
    .flatMap(([heading, value]) =>
      brokenUp(value, SHEET.value, ', ').map((part, at) => [
        label((at === 0 ? heading : '').padEnd(SHEET.heading), 'dim'),
        part,
        GAP,
      ]),
    );
}
