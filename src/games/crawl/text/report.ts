// The view of the JSON protocol.
import { positionIn } from '../../../grid/area.ts';
import { HERO } from '../content/hero.ts';
import { CODE, terrainIdAt } from '../content/terrain.ts';
import { breedOf } from '../rules/queries/breed.ts';
import { blowOf } from '../rules/queries/combat.ts';
import { forecast } from '../rules/queries/forecast.ts';
import { threatAt } from '../rules/queries/danger.ts';
import { isAiming, isGuardian, isUnaware } from '../rules/queries/foes.ts';
import { armourOf } from '../rules/queries/gear.ts';
import { isCheat } from '../rules/queries/score.ts';
import type { Monster, View } from '../rules/view.ts';
import { chartRows } from './map.ts';

function position({ chart }: View, cell: number): { row: number; col: number } {
  return positionIn(chart.width, cell);
}

function itemsOf(view: View, isShown: (cell: number) => boolean): object[] {
  return Object.entries(view.chart.items)
    .filter(([cell]) => isShown(Number(cell)))
    .map(([cell, item]) => ({ item, ...position(view, Number(cell)) }));
}

function monsterOf(view: View, foe: Monster): object {
  const { id, breed, health, asleep, conditions, elite, phase } = foe;
  const { strength, health: fullHealth } = breedOf(foe);
  const { deals, takes, blowsToKill, blowsToDie, slams, unsure } = forecast(view, foe);
  return {
    ...{ id, breed, ...position(view, foe.at), health, strength, asleep, aware: !isUnaware(foe), conditions },
    ...{ deals, takes, blowsToKill, blowsToDie, slams, unsure },
    ...{ fullHealth, aiming: isAiming(foe), elite, guardian: isGuardian(foe), phase },
  };
}

function stallOf(view: View): object | null {
  const cell = view.chart.terrain.indexOf(CODE.stall);
  return cell < 0 ? null : position(view, cell);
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
    kit: hero.kit,
    rank: view.rank,
    depth,
    theme: view.theme,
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
    tools: hero.tools,
    boons: hero.boons,
    offer: view.offer,
    stall: stallOf(view),
    wares: view.wares,
    exits: view.exits.map(({ at, theme }) => ({ theme, ...position(view, at) })),
    bell: view.bell,
    smell,
    here: { terrain: terrainIdAt(chart, hero.at), item: chart.items[hero.at] ?? null },
    monsters: view.foes.map((foe) => monsterOf(view, foe)),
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
