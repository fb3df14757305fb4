import { beside } from '../../../../grid/area.ts';
import { terrainAt } from '../../content/terrain.ts';
import type { Monster, View } from '../view.ts';
import { threatAt } from './danger.ts';
import { foeAt } from './foes.ts';
import { perk } from './gear.ts';
import { flightOf, harms } from './ground.ts';

/** The monster that a step in this direction would attack, and how. */
export function targetOf(view: View, way: number): { foe: Monster; how: 'blow' | 'reach' | 'lunge' } | undefined {
  const { chart, hero } = view;
  const next = beside(chart, hero.at, way);
  const near = foeAt(view, next);
  if (near) return { foe: near, how: 'blow' };
  const ground = terrainAt(chart, next);
  const foe = ground.solid ? undefined : foeAt(view, beside(chart, next, way));
  // A step off the marks of a big attack must stay a step.
  if (foe && perk(hero, 'reaches'))
    return threatAt(view, hero.at) > 0 && threatAt(view, next) === 0 ? undefined : { foe, how: 'reach' };
  const canLunge = perk(hero, 'lunges') && !hero.conditions.held && !harms(hero, ground);
  return foe && canLunge ? { foe, how: 'lunge' } : undefined;
}

/** The monsters in sight that an arrow would hit. */
export function inLineOfFire(view: View, way: number): Monster[] {
  const foes = flightOf(view.chart, view.hero.at, way).flatMap((cell) => foeAt(view, cell) ?? []);
  return perk(view.hero, 'pierces') ? foes : foes.slice(0, 1);
}
