// What follows the side panel as far as there is room: a key to what is in sight, its threats, the ways down, and the boons.
import type { Label, Role, Row } from '../../../engine/scene.ts';
import { GAP, heading, label } from '../../../engine/widgets.ts';
import type { ItemId } from '../content/items.ts';
import { PLAIN_GROUND, TERRAINS, TERRAIN_IDS } from '../content/terrain.ts';
import { THEMES } from '../content/themes.ts';
import { breedOf } from '../rules/queries/breed.ts';
import { isAiming, isFleeing, isGuardian, isUnaware } from '../rules/queries/foes.ts';
import type { Hero, Monster, View } from '../rules/view.ts';
import { nameOf } from '../text/describe.ts';
import { boonRow } from './boons.ts';
import { PANEL, panelItemRow } from './item-rows.ts';
import { allOf, threatsOf } from './threats.ts';
import { stoneOf } from './walls.ts';

const IN_SIGHT = heading('In sight');
const THREATS = heading('Threats');
const WAYS_DOWN = heading('Ways down');
const BOONS_HEADING = heading('Boons');
const BAR_WIDTH = 5;

/** The word for the mark beside it on the map. */
function moodOf(foe: Monster): Label | undefined {
  const mood = (text: string, role: Role): Label => label(` ${text}`, role);
  if (isAiming(foe)) return mood('aiming', 'danger');
  if (foe.conditions.held) return mood('held', 'good');
  if (foe.conditions.reeling) return mood('reeling', 'good');
  if (isUnaware(foe)) return mood(foe.asleep ? 'asleep' : 'unaware', 'accent');
  return isFleeing(foe) ? mood('fleeing', 'magic') : undefined;
}

/** Where there is no room, "kobold slinger" is "slinger" and "Odda Ironhide" is "Odda". */
function nameWithin(foe: Monster, room: number): string {
  const name = nameOf(foe);
  if (name.length <= room) return name;
  return name.split(' ').at(foe.elite && !isGuardian(foe) ? 0 : -1)!;
}

function foeRow(foe: Monster): Row {
  const { letter, role, health } = breedOf(foe);
  const mood = moodOf(foe);
  const state = mood ?? { value: foe.health, max: health, role, width: BAR_WIDTH };
  const name = nameWithin(foe, PANEL.columns - 'g '.length - (mood?.text.length ?? BAR_WIDTH + 1));
  return [label(`${letter} `, role, true), label(name, foe.elite ? 'treasure' : 'text'), GAP, state];
}

function itemKey({ chart, hero }: View): Row[] {
  const items = new Set<ItemId>();
  for (const key in chart.items) {
    const cell = Number(key);
    if (chart.lit[cell] && cell !== hero.at) items.add(chart.items[cell]!);
  }
  return [...items].map((item) => panelItemRow(item));
}

const GROUND_ROWS = TERRAIN_IDS.map((id): Row | undefined => {
  const { tile, role, name } = TERRAINS[id];
  return PLAIN_GROUND.includes(id) ? undefined : [label(`${tile} `, role), label(name, 'dim')];
});

function groundKey({ chart: { sight, terrain } }: View): Row[] {
  const isSeen = Array<boolean>(TERRAIN_IDS.length).fill(false);
  for (let index = 0; index < sight.length; index++) isSeen[terrain[sight[index]!]!] = true;
  return GROUND_ROWS.filter((row, code): row is Row => isSeen[code]! && row !== undefined);
}

/** All that the top row has no room for when there is a crowd. */
function threatRows(view: View): Row[] {
  if (view.foes.length < 2) return [];
  const rows = new Map<string, Row>();
  for (const foe of view.foes) {
    const { letter, role } = breedOf(foe);
    const threats = allOf(threatsOf(view, foe));
    rows.set(letter + threats, [label(`${letter} `, role, true), label(threats, 'warn')]);
  }
  return [...rows.values()];
}

function exitRows({ exits }: View): Row[] {
  return exits.map(({ theme }) => [label('> ', 'accent', true), label(THEMES[theme].name, stoneOf(theme)), GAP]);
}

/** A list of boons is replaced, never changed. */
const boonLists = new WeakMap<Hero['boons'], Row[]>();

function boonRows({ boons }: Hero): Row[] {
  if (!boonLists.has(boons)) boonLists.set(boons, boons.map(boonRow));
  return boonLists.get(boons)!;
}

const section = (title: Row, rows: Row[]): Row[] => (rows.length > 0 ? [title, ...rows] : []);

export function noteRows(view: View): Row[] {
  return [
    ...section(IN_SIGHT, [...view.foes.map(foeRow), ...itemKey(view), ...groundKey(view)]),
    ...section(THREATS, threatRows(view)),
    ...section(WAYS_DOWN, exitRows(view)),
    ...section(BOONS_HEADING, boonRows(view.hero)),
  ];
}
