// Harm that the player can see coming, in words.
import { beside } from '../../../grid/area.ts';
import { terrainAt } from '../content/terrain.ts';
import { foresee } from '../rules/foresight.ts';
import { threatAt } from '../rules/queries/danger.ts';
import { harms, isStandingInFlames } from '../rules/queries/ground.ts';
import { targetOf } from '../rules/queries/targets.ts';
import type { View } from '../rules/view.ts';

/** What is known to be in store for a hero who stays on this square. */
export function harmOfStaying(view: View): string | undefined {
  const { chart, hero } = view;
  const threat = threatAt(view, hero.at);
  if (threat > 0) return `A big attack will hit here for ${threat}.`;
  return isStandingInFlames(view) ? `You are standing in ${terrainAt(chart, hero.at).name}.` : undefined;
}

/** A hero who let this turn pass would die of it. */
export function isDeadly(view: View): boolean {
  return foresee(view, { verb: 'wait' }).isFatal;
}

/** Why a step should be confirmed first, if it should. */
export function warningFor(view: View, way: number): string | undefined {
  const { chart, hero } = view;
  const how = targetOf(view, way)?.how;
  const isBlowFromHere = how === 'blow' || how === 'reach';
  if (isBlowFromHere || hero.conditions.held) return undefined;
  const next = beside(chart, hero.at, way);
  const ground = terrainAt(chart, next);
  if (harms(hero, ground)) return `Step into the ${ground.name}? ${ground.about}`;
  const threat = threatAt(view, next);
  if (threat === 0 || ground.solid) return undefined;
  return `Step there? A big attack is about to hit that square for ${threat}.`;
}
