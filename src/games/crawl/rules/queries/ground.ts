import { beside, columnOf, ray, rowOf, wayTo } from '../../../../grid/area.ts';
import { gridWays, nearest } from '../../../../grid/search.ts';
import { HERO } from '../../content/hero.ts';
import { CODE, isHazard, terrainAt, type Terrain } from '../../content/terrain.ts';
import type { Chart, Hero, View } from '../view.ts';
import { hasPerk } from './gear.ts';

/** The level itself, or the hero's chart of it. */
export type Ground = Pick<Chart, 'width' | 'height' | 'terrain'>;

/** Whether stepping on this ground would hurt, hold or move the hero. */
export function harms(hero: Hero, terrain: Terrain): boolean {
  if (!isHazard(terrain)) return false;
  return !hasPerk(hero, terrain.scorches ? 'fireproof' : 'lightFooted');
}

/** The hero could stand on it, and come to no harm. */
export function isSafeGround(hero: Hero, terrain: Terrain): boolean {
  return !terrain.solid && !harms(hero, terrain);
}

export function isStandingInFlames({ chart, hero }: View): boolean {
  const ground = terrainAt(chart, hero.at);
  return ground.scorches === true && harms(hero, ground);
}

/** The squares that an arrow would cross. Tall grass takes it, and is the last. */
export function flightOf(ground: Ground, from: number, way: number, range: number = HERO.sight): number[] {
  const cells = ray(ground, from, way, range, (cell) => Boolean(terrainAt(ground, cell).solid));
  const thicket = cells.findIndex((cell) => terrainAt(ground, cell).opaque);
  return thicket < 0 ? cells : cells.slice(0, thicket + 1);
}

/** Standing here would show something new. */
export function isFrontier(chart: Chart, cell: number): boolean {
  const { terrain } = chart;
  for (let way = 0; way < 4; way++) {
    const next = beside(chart, cell, way);
    if (next >= 0 && terrain[next] === CODE.unknown) return true;
  }
  return false;
}

/** The nearest square that suits a dropped item. It goes through rock only when there is no other way. */
export function spillSquare(ground: Ground, from: number, suits: (cell: number) => boolean): number | undefined {
  const { width, height } = ground;
  const overOpenGround = gridWays(width, height, (cell) => !terrainAt(ground, cell).solid);
  const route = nearest(width * height, from, overOpenGround, suits);
  if (route) return route.goal;
  return nearest(width * height, from, gridWays(width, height), suits)?.goal;
}

/** The stairs, or on the last level the crown. */
export function isWayOn(chart: Chart, cell: number): boolean {
  return chart.terrain[cell] === CODE.stairs || chart.items[cell] === 'crown';
}

/** The direction in which one cell mostly lies from another. */
export function mainWay(ground: Ground, from: number, to: number): number {
  const across = columnOf(ground, to) - columnOf(ground, from);
  const down = rowOf(ground, to) - rowOf(ground, from);
  return wayTo(ground, from, Math.abs(across) >= Math.abs(down) ? from + across : to - across);
}
