// The panel beside the map: the hero, and what the hero carries.
import type { Label, Role, Row } from '../../../engine/scene.ts';
import { GAP, button, heading, label, meter } from '../../../engine/widgets.ts';
import { CONDITIONS, CONDITION_IDS } from '../content/conditions.ts';
import { BELL } from '../content/depths.ts';
import type { ToolId } from '../content/goods/tools.ts';
import { HERO } from '../content/hero.ts';
import { ITEMS, type ItemId } from '../content/items.ts';
import { terrainAt } from '../content/terrain.ts';
import { isAtStall } from '../rules/commands.ts';
import { blowOf } from '../rules/queries/combat.ts';
import { armourOf, toolsOf, wornBy } from '../rules/queries/gear.ts';
import { scoreOf } from '../rules/queries/score.ts';
import type { Hero, View } from '../rules/view.ts';
import { PANEL, keyOf, markOf, panelItemRow, timesOf } from './item-rows.ts';
import { reused } from './reuse.ts';

/** The longest name that leaves room for its mark and those words. */
const LONGEST_IN_USE = PANEL.columns - ') '.length - ' in use'.length;

function figure(name: string, value: number, role: Role = 'text'): Label[] {
  return [label(`${name} `, 'dim'), label(value, value > 0 ? role : 'dim', value > 0)];
}

function bellFigure({ bell: { turns, tolls } }: View): Label[] {
  if (tolls > 0) return [label(`Tolls in ${turns}`, 'danger', true)];
  return figure('Bell', turns, turns <= BELL.warning ? 'warn' : 'text');
}

const BOON_OWED: Label = { ...button('Boon', 'boon'), role: 'treasure' };
const BOON_OWED_WIDTH = '[b Boon]'.length;
const BOON_ROW: Row = [{ ...BOON_OWED, text: 'Choose a boon' }, GAP];

/** Names are cut to share the row, which also holds the boon that is owed. */
function conditionRow({ hero, offer }: View): Row {
  const isOwed = offer.length > 0;
  if (Object.keys(hero.conditions).length === 0) return isOwed ? BOON_ROW : [];
  const conditions = CONDITION_IDS.filter((id) => hero.conditions[id]);
  const share = Math.floor((PANEL.columns - (isOwed ? BOON_OWED_WIDTH : 0)) / conditions.length);
  const labels = conditions.map((id) => {
    const turns = `${hero.conditions[id]} `;
    const text =
      id.length + turns.length < share
        ? `${id} ${turns}`
        : id.slice(0, Math.max(1, Math.min(4, share - turns.length))) + turns;
    return label(text, CONDITIONS[id].role, true);
  });
  return [...labels, GAP, ...(isOwed ? [BOON_OWED] : [])];
}

function inPairs<T>(things: readonly T[]): T[][] {
  return things.flatMap((_, at) => (at % 2 === 0 ? [things.slice(at, at + 2)] : []));
}

/** A tool is a button, with the charge that it still needs. */
function toolRows(hero: Hero, tools: ToolId[], isTight: boolean): Row[] {
  const isBrief = isTight && tools.length > 2;
  const toolButton = (tool: ToolId): Label => {
    const needed = hero.tools[tool]!;
    const charge = needed > 0 ? String(needed) : '●';
    return { ...button(isBrief ? charge : `${tool} ${charge}`, tool), role: needed > 0 ? 'dim' : 'good' };
  };
  return (isBrief ? [tools] : inPairs(tools)).map((some) =>
    some.flatMap((tool) => [toolButton(tool), GAP]).slice(0, -1),
  );
}

/** Where the pack leaves no room for a row each, gear goes two to a row under the last word of its name. */
function gearRows(worn: readonly ItemId[], isTight: boolean): Row[] {
  if (!isTight)
    return worn.map((item) => panelItemRow(item, ITEMS[item].name.length > LONGEST_IN_USE ? 'on' : 'in use'));
  const brief = (item: ItemId): Row => {
    const words = ITEMS[item].name.replace(/ (charm|armour|coat|mail)$/, '').split(' ');
    return [
      markOf(item),
      words
        .at(-1)!
        .padEnd(PANEL.columns / 2 - 2)
        .slice(0, PANEL.columns / 2 - 2),
    ];
  };
  return inPairs(worn).map((pair) => pair.flatMap(brief));
}

const PACK = button('Pack', 'inventory');
const buttonRow = (text: string, action: string, role: Role): Row => [{ ...button(text, action), role }, GAP, PACK];
const BUTTONS = {
  onItem: buttonRow('Pick up', 'take', 'good'),
  atStall: buttonRow('Buy', 'buy', 'good'),
  elsewhere: buttonRow('Pick up', 'take', 'faint'),
};
const INVENTORY = heading('Inventory');
const groundRow = reused((ground: string): Row => [label(`Here: ${ground}`, 'faint')]);

function hereRows(view: View): Row[] {
  const { chart, hero } = view;
  const here = chart.items[hero.at];
  if (here) return [panelItemRow(here, 'here'), BUTTONS.onItem];
  return [groundRow(terrainAt(chart, hero.at).name), isAtStall(view) ? BUTTONS.atStall : BUTTONS.elsewhere];
}

const nameRow = reused((name: string, score: number): Row => [
  label(name, 'hero', true),
  GAP,
  label(` ${score} pts`, 'dim'),
]);
const healthRow = reused((health: number, full: number) => meter('Health', health, full));
const armsRow = reused((blow: number, armour: number): Row => [
  ...figure('Blow', blow),
  GAP,
  ...figure('Armour', armour),
]);
const goldFigure = reused((gold: number) => figure('Gold', gold, 'treasure'));
const packHeading = reused((kinds: number): Row => [...INVENTORY, label(` ${kinds}/${HERO.pack}`, 'dim')]);
const pouchRow = reused((keys: number, arrows: number): Row => [
  ...figure('Keys', keys),
  GAP,
  ...figure('Arrows', arrows),
]);

/** The rows that are there whatever is carried. */
const FIXED_ROWS = 9;

export function sideRows(view: View): Row[] {
  const { hero, chart } = view;
  const { key, arrows, gold } = hero.pouch;
  const worn = wornBy(hero);
  const tools = toolsOf(hero);
  const isTight = FIXED_ROWS + Math.ceil(tools.length / 2) + worn.length + hero.pack.length > PANEL.rows;
  return [
    nameRow(hero.name, scoreOf(view)),
    healthRow(hero.health, hero.fullHealth),
    armsRow(blowOf(chart, hero), armourOf(hero)),
    [...goldFigure(gold), GAP, ...bellFigure(view)],
    conditionRow(view),
    ...hereRows(view),
    ...(tools.length > 0 ? toolRows(hero, tools, isTight) : []),
    packHeading(hero.pack.length),
    pouchRow(key, arrows),
    ...gearRows(worn, isTight),
    ...hero.pack.map((stack) => panelItemRow(stack.item, timesOf(stack.count), keyOf(stack))),
  ];
}
