// The hero and the surroundings in plain sentences.
import type { Line } from '../../../engine/scene.ts';
import { WAYS, bearingOf, beside, ray } from '../../../grid/area.ts';
import { DIRECTIONS } from '../../../grid/directions.ts';
import { capital, listed, printable } from '../../../strings/prose.ts';
import { DEPTHS } from '../content/depths.ts';
import { HERO } from '../content/hero.ts';
import { ITEMS } from '../content/items.ts';
import { terrainAt } from '../content/terrain.ts';
import { THEMES } from '../content/themes.ts';
import { blowOf } from '../rules/queries/combat.ts';
import { threatAt } from '../rules/queries/danger.ts';
import { foeAt } from '../rules/queries/foes.ts';
import { armourOf } from '../rules/queries/gear.ts';
import { isSafeGround } from '../rules/queries/ground.ts';
import { isCheat, scoreOf } from '../rules/queries/score.ts';
import { landmarks, sights } from '../rules/queries/sights.ts';
import type { View } from '../rules/view.ts';
import { conditionsOf, foeSummary, inventoryLines, nameOf, oneOf } from './describe.ts';
import { SMELL_LINES } from './narration.ts';
import { isDeadly } from './warnings.ts';

function vitals(view: View): Line {
  const { hero } = view;
  const state = [`Health ${hero.health}/${hero.fullHealth}`, ...conditionsOf(hero)].join(', ');
  return [`${isCheat(hero.name) ? 'CHEAT. ' : ''}${state}.`, 'title'];
}

function isClear(view: View, cell: number): boolean {
  const ground = terrainAt(view.chart, cell);
  return isSafeGround(view.hero, ground) && !foeAt(view, cell);
}

function waysLine(view: View): Line {
  const { chart, hero } = view;
  const ways = WAYS.map((way) => {
    const run = ray(chart, hero.at, way, HERO.sight, (cell) => !isClear(view, cell)).length;
    if (run > 0) return `${DIRECTIONS[way]} ${run} clear`;
    const next = beside(chart, hero.at, way);
    const foe = foeAt(view, next);
    return `${DIRECTIONS[way]} ${foe ? nameOf(foe) : terrainAt(chart, next).name}`;
  });
  return [`Ways: ${ways.join(', ')}.`];
}

function threatLines(view: View): Line[] {
  const { chart, hero } = view;
  const deadly: Line[] = isDeadly(view) ? [['The next turn could kill you.', 'danger']] : [];
  if (view.threats.length === 0) return deadly;
  const isSafe = (cell: number): boolean => threatAt(view, cell) === 0 && isClear(view, cell);
  const safe = DIRECTIONS.filter((_, way) => isSafe(beside(chart, hero.at, way)));
  const here = threatAt(view, hero.at);
  const where = here > 0 ? `will hit your square for ${here}` : 'will miss you if you stay';
  return [[`A big attack ${where}. Unmarked steps: ${listed(safe) || 'none'}.`, 'danger'], ...deadly];
}

function listLines(title: string, things: string[]): Line[] {
  return things.length > 0 ? [[`${title}: ${things.join('; ')}.`]] : [];
}

export function surroundings(view: View): Line[] {
  const { chart, hero } = view;
  const { items, ground } = sights(view);
  const at = (cell: number): string => bearingOf(chart, hero.at, cell);

  return [
    vitals(view),
    ...view.foes.map((foe): Line => [`${capital(oneOf(foe))}, ${at(foe.at)}: ${foeSummary(view, foe)}`, 'monster']),
    ...threatLines(view),
    ...listLines(
      'Items',
      items.map((cell) => `${ITEMS[chart.items[cell]!].name} ${at(cell)}`),
    ),
    ...listLines(
      'Nearest',
      ground.map((cell) => `${terrainAt(chart, cell).name} ${at(cell)}`),
    ),
    waysLine(view),
  ];
}

export function look(view: View): Line[] {
  const { chart, hero, depth } = view;
  const remembered = landmarks(view)
    .filter((cell) => !chart.lit[cell])
    .map((cell) => {
      const item = chart.items[cell];
      return `${(item ? ITEMS[item] : terrainAt(chart, cell)).name} ${bearingOf(chart, hero.at, cell)}`;
    });
  return [
    [`You are on depth ${depth}, ${THEMES[view.theme].name}.`],
    ...surroundings(view),
    ...listLines('Out of sight', remembered),
    ...SMELL_LINES[view.smell],
  ];
}

export function status(view: View): Line[] {
  const { hero, chart, depth, turn } = view;
  return [
    [`${printable(hero.name)}, on depth ${depth} of ${DEPTHS.length}. Turn ${turn}, score ${scoreOf(view)}.`],
    vitals(view),
    [`Blow ${blowOf(chart, hero)}, armour ${armourOf(hero)}.`],
    ...inventoryLines(view).map((text): Line => [text]),
  ];
}
