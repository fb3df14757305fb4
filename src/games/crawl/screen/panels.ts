// The panels beside the map.
import type { Label, Role, Row } from '../../../engine/scene.ts';
import { GAP, button, heading, label, meter } from '../../../engine/widgets.ts';
import { BREEDS } from '../content/breeds.ts';
import { CONDITIONS, CONDITION_IDS } from '../content/conditions.ts';
import { HERO } from '../content/hero.ts';
import { ITEMS, KINDS, type ItemId } from '../content/items.ts';
import { PLAIN_GROUND, TERRAINS, TERRAIN_IDS, terrainAt } from '../content/terrain.ts';
import { blowOf } from '../rules/queries/combat.ts';
import { armourOf, wornBy } from '../rules/queries/gear.ts';
import { scoreOf } from '../rules/queries/score.ts';
import type { View } from '../rules/view.ts';

/** With more conditions and smells than this, each condition is cut to a few letters. */
const MOST_IN_FULL = 2;
const SHORT_NAME = 3;

function figure(name: string, value: number): Label[] {
  return [label(`${name} `, 'dim'), label(value, value > 0 ? 'text' : 'dim', value > 0)];
}

/** Most of the side panel is items, which seldom change. The same row is quick both to give and to find unchanged. */
const itemRows = new Map<string, Row>();

export function itemRow(item: ItemId, note = ''): Row {
  const id = `${item} ${note}`;
  const made = itemRows.get(id);
  if (made) return made;
  const { name, kind } = ITEMS[item];
  const row = [label(`${KINDS[kind].mark} `, KINDS[kind].role, true), name, GAP, label(note, 'dim')];
  itemRows.set(id, row);
  return row;
}

export const timesOf = (count: number): string => (count > 1 ? `×${count}` : '');

function conditionRow({ hero, smell }: View): Row {
  const conditions = CONDITION_IDS.filter((id) => hero.conditions[id]);
  const hasSmell = smell !== 'none';
  const isCrowded = conditions.length + (hasSmell ? 1 : 0) > MOST_IN_FULL;
  const row: Row = conditions.map((id) => {
    const name = isCrowded ? id.slice(0, SHORT_NAME) : id;
    return label(`${name} ${hero.conditions[id]} `, CONDITIONS[id].role, true);
  });
  row.push(GAP);
  if (hasSmell) row.push(label(conditions.length > 0 ? 'smell' : `${smell} smell`, 'smell', smell === 'strong'));
  return row;
}

const buttonRow = (role: Role): Row => [{ ...button('Pick up', 'take'), role }, GAP, button('Pack', 'inventory')];
const BUTTONS = { onItem: buttonRow('good'), elsewhere: buttonRow('faint') };
const INVENTORY = heading('Inventory');
const IN_SIGHT = heading('In sight');

/** With everything worn and a full pack these are 22 rows, which is all that 80x24 has. */
export function sideRows(view: View): Row[] {
  const { hero, chart } = view;
  const here = chart.items[hero.at];
  const { key, arrows } = hero.pouch;
  return [
    [label(hero.name, 'hero', true), GAP, label(` ${scoreOf(view)} pts`, 'treasure')],
    meter('Health', hero.health, hero.fullHealth),
    [...figure('Blow', blowOf(chart, hero)), GAP, ...figure('Armour', armourOf(hero))],
    conditionRow(view),
    here ? itemRow(here, 'here') : [label(`Here: ${terrainAt(chart, hero.at).name}`, 'faint')],
    here ? BUTTONS.onItem : BUTTONS.elsewhere,
    [...INVENTORY, label(` ${hero.pack.length}/${HERO.pack}`, 'dim')],
    [...figure('Keys', key), GAP, ...figure('Arrows', arrows)],
    ...wornBy(hero).map((item) => itemRow(item, 'in use')),
    ...hero.pack.map(({ item, count }) => itemRow(item, timesOf(count))),
  ];
}

function breedKey({ foes }: View): Row[] {
  const breeds = new Set(foes.map(({ breed }) => BREEDS[breed]));
  return [...breeds].map(({ letter, role, name }) => [label(`${letter} `, role, true), name]);
}

function itemKey({ chart, hero }: View): Row[] {
  const items = new Set<ItemId>();
  for (const key in chart.items) {
    const cell = Number(key);
    if (chart.lit[cell] && cell !== hero.at) items.add(chart.items[cell]!);
  }
  return [...items].map((item) => itemRow(item));
}

function groundKey({ chart: { sight, terrain } }: View): Row[] {
  const isSeen = Array<boolean>(TERRAIN_IDS.length).fill(false);
  for (let index = 0; index < sight.length; index++) isSeen[terrain[sight[index]!]!] = true;
  return TERRAIN_IDS.filter((id, code) => isSeen[code] && !PLAIN_GROUND.includes(id)).map((id) => {
    const { tile, role, name } = TERRAINS[id];
    return [label(`${tile} `, role), label(name, 'dim')];
  });
}

/** A key to what is in sight, as far as there is room. */
export function noteRows(view: View): Row[] {
  const rows = [...breedKey(view), ...itemKey(view), ...groundKey(view)];
  return rows.length > 0 ? [IN_SIGHT, ...rows] : [];
}
