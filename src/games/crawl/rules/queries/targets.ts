import { beside, neighbours } from '../../../../grid/area.ts';
import { TOOLS, type ToolId } from '../../content/goods/tools.ts';
import { ITEMS, THROW_RANGE, type ItemId } from '../../content/items.ts';
import { TERRAINS, terrainAt } from '../../content/terrain.ts';
import type { Monster, View } from '../view.ts';
import { threatAt } from './danger.ts';
import { foeAt } from './foes.ts';
import { hasPerk } from './gear.ts';
import { flightOf, harms, type Ground } from './ground.ts';

export interface Target {
  foe: Monster;
  /** A `reach` strikes from where the hero stands, and a `lunge` steps up first. */
  how: 'blow' | 'reach' | 'lunge';
}

/** The monster that a step in this direction would attack, and how. */
export function targetOf(view: View, way: number): Target | undefined {
  const { chart, hero } = view;
  const next = beside(chart, hero.at, way);
  const neighbour = foeAt(view, next);
  if (neighbour) return { foe: neighbour, how: 'blow' };

  const between = terrainAt(chart, next);
  if (between.solid) return undefined;
  const foe = foeAt(view, beside(chart, next, way));
  if (!foe) return undefined;
  if (hasPerk(hero, 'reaches')) {
    // A step off the marks of a big attack must stay a step.
    const isDodge = threatAt(view, hero.at) > 0 && threatAt(view, next) === 0;
    return isDodge ? undefined : { foe, how: 'reach' };
  }
  const canStepUp = !hero.conditions.held && !harms(hero, between) && between !== TERRAINS.stairs;
  return canStepUp && hasPerk(hero, 'lunges') ? { foe, how: 'lunge' } : undefined;
}

/** The first monster in sight that an arrow would hit, or something else with this range. */
export function firstInLine(view: View, way: number, range?: number): Monster | undefined {
  const foes = flightOf(view.chart, view.hero.at, way, range).flatMap((cell) => foeAt(view, cell) ?? []);
  return foes[0];
}

/** The monster that a shove, a swap or a hook would be used on. A shove also finds one that is inside a wall. */
export function toolTarget(view: View, tool: ToolId, way: number): Monster | undefined {
  const { range } = TOOLS[tool];
  return range === 1 ? foeAt(view, beside(view.chart, view.hero.at, way)) : firstInLine(view, way, range);
}

/** The farthest square, within so many, that is in plain sight, empty and safe. */
export function blinkSpot(view: View, way: number, squares: number = TOOLS.blink.range): number | undefined {
  const { chart, hero } = view;
  return flightOf(chart, hero.at, way, squares).findLast((cell) => {
    const ground = terrainAt(chart, cell);
    if (!chart.lit[cell] || ground.opaque || ground === TERRAINS.stairs) return false;
    return !harms(hero, ground) && !foeAt(view, cell);
  });
}

/** A throw of so many squares goes over monsters. Any other stops at the first in sight. */
export function throwSpot(view: View, way: number, squares?: number): number | undefined {
  const flight = flightOf(view.chart, view.hero.at, way, squares ?? THROW_RANGE);
  const hit = squares === undefined ? flight.find((cell) => foeAt(view, cell)) : undefined;
  return hit ?? flight.at(-1);
}

/** The squares that a thrown thing catches. */
export function splashOf(ground: Ground, item: ItemId, spot: number): number[] {
  return ITEMS[item].splash?.wide ? [spot, ...neighbours(ground, spot)] : [spot];
}
