import type { Actor, Look } from '../../../engine/scene.ts';
import type { Point } from '../../../grid/directions.ts';
import { HEROES, type Weapon } from '../content/heroes.ts';
import { isOnField } from '../rules/queries/field.ts';
import { isRanged } from '../rules/queries/hero.ts';
import type { Flash, View } from '../rules/view.ts';

/** The ticks that a shot is seen in the air. */
export const FLIGHT = 2;

/** An arrow is drawn slanting unless it goes more than twice as far one way as the other. */
function arrowFor(from: Point, to: Point): Look {
  const [across, down] = [to.x - from.x, to.y - from.y];
  if (Math.abs(across) > 2 * Math.abs(down)) return 'arrow-flat';
  if (Math.abs(down) > 2 * Math.abs(across)) return 'arrow-steep';
  return across * down > 0 ? 'arrow-falling' : 'arrow-rising';
}

function inFlight(from: Point, to: Point, share: number, look: Look): Actor[] {
  // Adding zero turns -0, which JSON cannot hold, into 0.
  const x = Math.round(from.x + (to.x - from.x) * share) + 0;
  const y = Math.round(from.y + (to.y - from.y) * share) + 0;
  return isOnField({ x, y }) ? [[x, y, look]] : [];
}

function missileOf({ kind, from, to, age }: Flash, weapon: Weapon): Actor[] {
  if (age >= FLIGHT) return [];
  const share = (age + 1) / (FLIGHT + 1);
  const arrow = (): Actor[] => inFlight(from, to, share, arrowFor(from, to));
  const slash = (): Actor[] => (age === 0 ? inFlight(from, to, 1, 'hit') : []);
  switch (kind) {
    case 'ball':
    case 'bolt':
    case 'shell':
      return inFlight(from, to, share, kind);
    case 'arrow':
      return arrow();
    case 'blow':
      return slash();
    case 'weapon':
      return isRanged(weapon) ? arrow() : slash();
    default:
      return [];
  }
}

/** Everything in the air, and the slash of a blow from close by. */
export function missilesOf({ flashes, hero }: View): Actor[] {
  const { special, weapon } = HEROES[hero.kind];
  const shots = flashes.flatMap((flash) => missileOf(flash, weapon));
  if (!hero.special || !isRanged(special)) return shots;
  const share = 1 - hero.special.landsIn / (special.delay + 1);
  return [...shots, ...inFlight(hero, hero.special.at, share, 'eagle')];
}
