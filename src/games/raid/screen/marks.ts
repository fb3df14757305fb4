// What is drawn on the ground for a moment: sights, shots and blasts.
import type { Actor, Look, Role } from '../../../engine/scene.ts';
import type { Point } from '../../../grid/directions.ts';
import { BUILDINGS } from '../content/buildings.ts';
import { FLASH_TICKS } from '../content/flashes.ts';
import { HEROES } from '../content/heroes.ts';
import {
  ahead,
  around,
  cellOf,
  cellsIn,
  cellsNear,
  cellsSwept,
  clipped,
  isOnField,
  type Area,
} from '../rules/queries/field.ts';
import { aimOf } from '../rules/queries/hero.ts';
import { areaOf, hallOf } from '../rules/queries/village.ts';
import type { Flash, View } from '../rules/view.ts';

/** A tint shows behind whatever stands on the tile, and a sign only where nothing does. */
export interface Mark {
  tint?: Role;
  sign?: Look;
}

export const SIGHTS: Role = 'hero';

/** The ticks that a shot is seen in the air. */
const FLIGHT = 2;

class Marks extends Map<number, Mark> {
  paint(cells: readonly number[], mark: Mark): void {
    for (const cell of cells) this.set(cell, { ...this.get(cell), ...mark });
  }

  frame(area: Area | undefined, sight: string): void {
    if (!area) return;
    const { left, top, right, bottom } = area;
    const tips = [top, bottom].flatMap((y) => [left, right].map((x) => cellOf({ x, y })));
    tips.forEach((cell, at) => this.paint([cell], { sign: `${sight}-${at}` }));
  }
}

function markSights(marks: Marks, { hero }: View): void {
  const { weapon, special } = HEROES[hero.kind];
  if (hero.special && special.ahead > 0) {
    const zone = around(hero.special.at, special.radius);
    marks.paint(cellsIn(zone), { tint: 'dim', sign: 'omen' });
  }
  if (hero.health === 0) return;
  if (hero.recharge === 0 && special.ahead > 0)
    marks.frame(clipped(around(aimOf(hero, special), special.radius)), 'far-sight');
  const zone = around(aimOf(hero, weapon), weapon.radius);
  marks.paint(cellsIn(zone), { tint: SIGHTS });
  if (weapon.radius > 0) marks.frame(clipped(zone), 'sight');
  marks.paint(cellsIn(around(ahead(hero, hero.facing), 0)), { sign: `facing-${hero.facing}` });
}

function markFlash(marks: Marks, { hero, village }: View, { kind, to, age }: Flash): void {
  const { weapon, special } = HEROES[hero.kind];
  const hall = hallOf(village);
  const blaze: Mark = age * 2 < FLASH_TICKS[kind] ? { tint: 'fire', sign: 'flame' } : { sign: 'smoke' };
  const spot = cellsIn(around(to, 0));
  switch (kind) {
    case 'ball':
      return age < FLIGHT ? undefined : marks.paint(spot, { tint: 'fire', sign: 'flame' });
    case 'bolt': {
      const splash = cellsIn(around(to, BUILDINGS.tower.gun!.splash));
      return age < FLIGHT ? undefined : marks.paint(splash, { tint: 'magic', sign: 'splash' });
    }
    case 'arrow':
      return age < FLIGHT ? undefined : marks.paint(spot, { tint: 'fire' });
    case 'blow':
      return marks.paint(spot, { tint: 'fire' });
    case 'weapon':
      return marks.paint(cellsSwept(weapon, to), { tint: 'accent', sign: 'hit' });
    case 'special':
      return marks.paint(cellsSwept(special, to), blaze);
    case 'fall':
      return marks.paint(cellOf(to) === cellOf(hall) ? cellsIn(areaOf(hall)) : spot, blaze);
    case 'nuke':
      return marks.paint(cellsNear({ x: to.x + 2, y: to.y + 1 }, 2 + age), blaze);
    case 'heal':
      return marks.paint(cellsIn(around(to, 1)), { tint: 'good', sign: 'omen:good' });
  }
}

export function marksOf(view: View): Map<number, Mark> {
  const marks = new Marks();
  if (view.phase === 'fighting') markSights(marks, view);
  // The last scene stays on screen, and is clearer without a blast frozen on it.
  if (view.phase === 'fighting' || view.phase === 'respite')
    for (const flash of view.flashes) markFlash(marks, view, flash);
  return marks;
}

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

/** Everything in the air, and the slash of a blow from close by. */
export function missilesOf({ flashes, hero }: View): Actor[] {
  const { special, weapon } = HEROES[hero.kind];
  const shots = flashes.flatMap(({ kind, from, to, age }): Actor[] => {
    if (age >= FLIGHT) return [];
    const share = (age + 1) / (FLIGHT + 1);
    if (kind === 'ball' || kind === 'bolt') return inFlight(from, to, share, kind);
    if (kind === 'arrow' || (kind === 'weapon' && weapon.ahead > 1))
      return inFlight(from, to, share, arrowFor(from, to));
    return (kind === 'blow' || kind === 'weapon') && age === 0 ? inFlight(from, to, 1, 'hit') : [];
  });
  if (!hero.special || special.ahead === 0) return shots;
  return [...shots, ...inFlight(hero, hero.special.at, 1 - hero.special.landsIn / (special.delay + 1), 'eagle')];
}
