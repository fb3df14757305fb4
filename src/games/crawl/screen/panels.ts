import { sumOf } from '../../../engine/numbers.ts';
import type { Row } from '../../../engine/scene.ts';
import { GAP, button, heading, label, meter } from '../../../engine/widgets.ts';
import { BREEDS } from '../content/breeds.ts';
import { CONDITIONS, CONDITION_IDS } from '../content/conditions.ts';
import { HERO } from '../content/hero.ts';
import { ITEMS, KINDS, type ItemId } from '../content/items.ts';
import { CODE, TERRAINS, TERRAIN_IDS, terrainAt } from '../content/terrain.ts';
import { blowOf, forecast } from '../rules/queries/combat.ts';
import { peril } from '../rules/queries/danger.ts';
import { armourOf, wornBy } from '../rules/queries/gear.ts';
import { isCheat, scoreOf } from '../rules/queries/score.ts';
import type { View } from '../rules/view.ts';
import { harmOfStaying } from '../text/describe.ts';

const TOP_WIDTH = 51;

const figure = (name: string, value: number): Row => [
  label(`${name} `, 'dim'),
  label(value, value > 0 ? 'text' : 'dim', value > 0),
];

export function itemRow(item: ItemId, note = ''): Row {
  const { name, kind } = ITEMS[item];
  return [label(`${KINDS[kind].mark} `, KINDS[kind].role, true), name, GAP, label(note, 'dim')];
}

export const timesOf = (count: number): string => (count > 1 ? `×${count}` : '');

function conditionRow({ hero, smell }: View): Row {
  const conditions = CONDITION_IDS.filter((id) => hero.conditions[id]);
  const isCrowded = conditions.length + Number(smell !== 'none') > 2;
  return [
    ...conditions.map((id) =>
      label(`${isCrowded ? id.slice(0, 3) : id} ${hero.conditions[id]} `, CONDITIONS[id].role, true),
    ),
    GAP,
    ...(smell === 'none'
      ? []
      : [label(conditions.length > 0 ? 'smell' : `${smell} smell`, 'smell', smell === 'strong')]),
  ];
}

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
    [{ ...button('Pick up', 'take'), role: here ? 'good' : 'faint' }, GAP, button('Pack', 'inventory')],
    [...heading('Inventory'), label(` ${hero.pack.length}/${HERO.pack}`, 'dim')],
    [...figure('Keys', key), GAP, ...figure('Arrows', arrows)],
    ...wornBy(hero).map((item) => itemRow(item, 'in use')),
    ...hero.pack.map(({ item, count }) => itemRow(item, timesOf(count))),
  ];
}

/** Names give way in a crowd, since the key beside the map has them. */
function foeLabels(view: View, room: number): [letter: string, text: string][] {
  const forms = [
    (name: string, health: number, takes: number) => `${name} ${health}hp hits ${takes}  `,
    (_: string, health: number, takes: number) => `${health}hp hits ${takes}  `,
    (_: string, health: number, takes: number) => `${health}hp/${takes} `,
  ].map((form) =>
    view.foes.map((foe): [string, string] => {
      const { letter, name } = BREEDS[foe.breed];
      return [`${letter} `, form(name, foe.health, forecast(view, foe).takes)];
    }),
  );
  return forms.find((labels) => labels.flat().join('').length <= room) ?? forms.at(-1)!;
}

/** Always one row, so that the board never shifts. */
export function topRows(view: View): Row[] {
  const { foes, hero } = view;
  const banner = isCheat(hero.name) ? [label('CHEAT ', 'danger', true)] : [];
  if (view.outcome !== 'playing') return [[...banner, GAP]];
  const doom = harmOfStaying(view);
  if (doom) return [[...banner, label(`MOVE! ${doom}`, 'danger', true), GAP]];
  if (peril(view) >= hero.health) banner.push(label('DEADLY! ', 'danger', true));
  const row: Row = [...banner];
  let [room, shown] = [TOP_WIDTH - sumOf(banner, ({ text }) => text.length), 0];
  for (const [letter, text] of foeLabels(view, room)) {
    room -= letter.length + text.length;
    if (room < 0) break;
    row.push(label(letter, BREEDS[foes[shown++]!.breed].role, true), text);
  }
  if (foes.length === 0) row.push(label('No monster in sight.', 'faint'));
  return [[...row, GAP, ...(foes.length > shown ? [label(`+${foes.length - shown}`, 'warn')] : [])]];
}

/** A key to what is in sight, as far as there is room. */
export function noteRows({ chart, foes, hero }: View): Row[] {
  const isSeen = new Uint8Array(TERRAIN_IDS.length);
  for (const cell of chart.sight) isSeen[chart.terrain[cell]!] = 1;
  const plain: number[] = [CODE.wall, CODE.floor, CODE.stubble, CODE.ash];
  const items = Object.entries(chart.items).filter(([cell]) => chart.lit[Number(cell)] && Number(cell) !== hero.at);
  const rows: Row[] = [
    ...[...new Set(foes.map(({ breed }) => BREEDS[breed]))].map(({ letter, role, name }) => [
      label(`${letter} `, role, true),
      name,
    ]),
    ...[...new Set(items.map(([, item]) => item))].map((item) => itemRow(item)),
    ...TERRAIN_IDS.filter((_, code) => isSeen[code] && !plain.includes(code)).map((id) => {
      const { tile, role, name } = TERRAINS[id];
      return [label(`${tile} `, role), label(name, 'dim')];
    }),
  ];
  return rows.length > 0 ? [heading('In sight'), ...rows] : [];
}
