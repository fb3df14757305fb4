// The view of the JSON protocol.
import { positionIn } from '../../../grid/area.ts';
import { BREEDS } from '../content/breeds.ts';
import { HERO } from '../content/hero.ts';
import { terrainIdAt } from '../content/terrain.ts';
import { blowOf } from '../rules/queries/combat.ts';
import { forecast } from '../rules/queries/forecast.ts';
import { threatAt } from '../rules/queries/danger.ts';
import { isUnaware } from '../rules/queries/foes.ts';
import { armourOf } from '../rules/queries/gear.ts';
import { isCheat } from '../rules/queries/score.ts';
import type { View } from '../rules/view.ts';
import { chartRows } from './map.ts';

function position({ chart }: View, cell: number): { row: number; col: number } {
  return positionIn(chart.width, cell);
}

function itemsOf(view: View, isShown: (cell: number) => boolean): object[] {
  return Object.entries(view.chart.items)
    .filter(([cell]) => isShown(Number(cell)))
    .map(([cell, item]) => ({ item, ...position(view, Number(cell)) }));
}

export function reportOf(view: View): object {
  const { chart, hero, depth, turn, smell } = view;
  const { row, col } = position(view, hero.at);
  const [top, left] = [Math.max(0, row - HERO.sight), Math.max(0, col - HERO.sight)];
  const rows = chartRows(view)
    .slice(top, row + HERO.sight + 1)
    .map((line) => line.slice(left, col + HERO.sight + 1));
  return {
    name: hero.name,
    cheat: isCheat(hero.name),
    depth,
    turn,
    row,
    col,
    level: { rows: chart.height, cols: chart.width },
    health: hero.health,
    fullHealth: hero.fullHealth,
    blow: blowOf(chart, hero),
    armour: armourOf(hero),
    conditions: hero.conditions,
    gear: hero.gear,
    pack: hero.pack,
    keys: hero.pouch.key,
    arrows: hero.pouch.arrows,
    gold: hero.pouch.gold,
    smell,
    here: { terrain: terrainIdAt(chart, hero.at), item: chart.items[hero.at] ?? null },
    monsters: view.foes.map((foe) => ({
      id: foe.id,
      breed: foe.breed,
      ...position(view, foe.at),
      health: foe.health,
      strength: BREEDS[foe.breed].strength,
      asleep: foe.asleep,
      aware: !isUnaware(foe),
      conditions: foe.conditions,
      ...forecast(view, foe),
    })),
    items: itemsOf(view, (cell) => chart.lit[cell] === 1),
    threats: [...new Set(view.threats.map(({ at }) => at))].map((at) => ({
      ...position(view, at),
      damage: threatAt(view, at),
    })),
    around: { row: top, col: left, rows },
  };
}

export function chartOf(view: View): object {
  return { map: chartRows(view), knownItems: itemsOf(view, () => true) };
}
