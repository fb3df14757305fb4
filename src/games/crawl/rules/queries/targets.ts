import { beside } from '../../../../grid/area.ts';
import { terrainAt } from '../../content/terrain.ts';
import type { Monster, View } from '../view.ts';
import { threatAt } from './danger.ts';
import { foeAt } from './foes.ts';
import { hasPerk } from './gear.ts';
import { flightOf, harms } from './ground.ts';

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
  const canStepUp = !hero.conditions.held && !harms(hero, between);
  return canStepUp && hasPerk(hero, 'lunges') ? { foe, how: 'lunge' } : undefined;
}

/** The first monster in sight that an arrow would hit. */
export function firstInLine(view: View, way: number): Monster | undefined {
  const foes = flightOf(view.chart, view.hero.at, way).flatMap((cell) => foeAt(view, cell) ?? []);
  return foes[0];
}
