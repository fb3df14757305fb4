// The hero and the surroundings in plain sentences.
import type { Line } from '../../../engine/scene.ts';
import { WAYS, bearingOf, beside, ray } from '../../../grid/area.ts';
import { DIRECTIONS } from '../../../grid/directions.ts';
import { capital, count, listed } from '../../../strings/prose.ts';
import { DEPTHS } from '../content/depths.ts';
import { HERO } from '../content/hero.ts';
import { ITEMS } from '../content/items.ts';
import { CODE, TERRAINS, terrainAt } from '../content/terrain.ts';
import { THEMES } from '../content/themes.ts';
import { isAtStall } from '../rules/commands.ts';
import { blowOf } from '../rules/queries/combat.ts';
import { threatAt } from '../rules/queries/danger.ts';
import { foeAt } from '../rules/queries/foes.ts';
import { armourOf } from '../rules/queries/gear.ts';
import { isSafeGround } from '../rules/queries/ground.ts';
import { isCheat, scoreOf } from '../rules/queries/score.ts';
import { landmarks, sights } from '../rules/queries/sights.ts';
import type { View } from '../rules/view.ts';
import {
  conditionsOf,
  foeSummary,
  heroAndRank,
  howOften,
  introduced,
  inventoryLines,
  nameOf,
  waresOf,
} from './describe.ts';
import { smellLines } from './narration.ts';
import { exitLines, offerLines, wareLines } from './offers.ts';
import { isDeadly } from './warnings.ts';

export function vitals({ hero }: View): Line {
  const state = [`Health ${hero.health}/${hero.fullHealth}`, ...conditionsOf(hero)].join(', ');
  return [`${isCheat(hero.name) ? 'CHEAT. ' : ''}${state}.`, 'title'];
}

function isClear(view: View, cell: number): boolean {
  const ground = terrainAt(view.chart, cell);
  return isSafeGround(view.hero, ground) && !foeAt(view, cell);
}

export function waysLine(view: View): Line {
  const { chart, hero } = view;
  const isEnd = (cell: number): boolean => !isClear(view, cell) || chart.terrain[cell] === CODE.stairs;
  const ways = WAYS.map((way) => {
    const run = ray(chart, hero.at, way, HERO.sight, isEnd).length;
    if (run > 0) return `${DIRECTIONS[way]} ${run} clear`;
    const next = beside(chart, hero.at, way);
    const foe = foeAt(view, next);
    return `${DIRECTIONS[way]} ${foe ? nameOf(foe) : terrainAt(chart, next).name}`;
  });
  return [`Ways: ${ways.join(', ')}.`];
}

export function threatLines(view: View): Line[] {
  const { chart, hero } = view;
  const deadly: Line[] = isDeadly(view) ? [['The next turn could kill you.', 'danger']] : [];
  if (view.threats.length === 0) return deadly;
  const isSafe = (cell: number): boolean => threatAt(view, cell) === 0 && isClear(view, cell);
  const safe = DIRECTIONS.filter((_, way) => isSafe(beside(chart, hero.at, way)));
  const here = threatAt(view, hero.at);
  const where = here > 0 ? `will hit your square for ${here}` : 'will miss you if you stay';
  return [[`A big attack ${where}. Unmarked steps: ${listed(safe) || 'none'}.`, 'danger'], ...deadly];
}

/** What lies on each of these squares, or else its ground, and where it is. */
export function placeLines({ chart, hero }: View, title: string, cells: readonly number[], ofGround = false): Line[] {
  const places = cells.map((cell) => {
    const item = ofGround ? undefined : chart.items[cell];
    const ground = terrainAt(chart, cell);
    const name = item ? ITEMS[item].name + (ground === TERRAINS.altar ? ' on an altar' : '') : ground.name;
    return `${name} ${bearingOf(chart, hero.at, cell)}`;
  });
  return places.length > 0 ? [[`${title}: ${places.join('; ')}.`]] : [];
}

/** The stairs have lines of their own, and an altar is named with its prize. */
export function groundInSight(view: View): number[] {
  const { terrain } = view.chart;
  return sights(view).ground.filter((cell) => terrain[cell] !== CODE.stairs && terrain[cell] !== CODE.altar);
}

export function bellLine({ bell }: View): Line {
  const when = `in ${count(bell.turns, 'turn')}`;
  if (bell.tolls === 0) return [`The bell tolls ${when}.`, 'dim'];
  return [`The bell has tolled ${howOften(bell.tolls)}, and calls more hunters ${when}.`, 'warn'];
}

function boonsOnOffer(view: View): Line[] {
  return view.offer.length > 0 ? [['A boon is on offer:', 'magic'], ...offerLines(view)] : [];
}

function stallLines(view: View): Line[] {
  if (isAtStall(view)) return wareLines(view);
  return view.wares.length > 0 ? [[`The stall sells: ${waresOf(view)}.`]] : [];
}

export function look(view: View): Line[] {
  const { chart, hero, depth } = view;
  const remembered = landmarks(view).filter((cell) => !chart.lit[cell] && chart.terrain[cell] !== CODE.stairs);
  return [
    [`You are on depth ${depth}, ${THEMES[view.theme].name}.`],
    vitals(view),
    ...view.foes.map((foe): Line => [
      `${capital(introduced(foe))}, ${bearingOf(chart, hero.at, foe.at)}: ${foeSummary(view, foe)}`,
      'monster',
    ]),
    ...threatLines(view),
    ...placeLines(view, 'Items', sights(view).items),
    ...placeLines(view, 'Nearest', groundInSight(view), true),
    waysLine(view),
    ...placeLines(view, 'Out of sight', remembered),
    ...exitLines(view),
    ...stallLines(view),
    ...smellLines(view, view.smell),
    ...boonsOnOffer(view),
    bellLine(view),
  ];
}

export function status(view: View): Line[] {
  const { hero, chart, depth, turn } = view;
  return [
    [`${heroAndRank(view)}, on depth ${depth} of ${DEPTHS.length}. Turn ${turn}, score ${scoreOf(view)}.`],
    vitals(view),
    [`Blow ${blowOf(chart, hero)}, armour ${armourOf(hero)}.`],
    ...inventoryLines(view).map((text): Line => [text]),
    ...boonsOnOffer(view),
    bellLine(view),
  ];
}
