// What is drawn on the ground for a moment: sights, shots and blasts.
import type { Look, Role } from '../../../engine/scene.ts';
import { BUILDINGS } from '../content/buildings.ts';
import { FLASH_TICKS } from '../content/flashes.ts';
import { HEROES } from '../content/heroes.ts';
import { TROOPS } from '../content/troops.ts';
import { ahead, boxAround, cellOf, cellsIn, cellsSwept, clipped, type Box } from '../rules/queries/field.ts';
import { aimOf, isRanged, zoneOf } from '../rules/queries/hero.ts';
import { boxOf, hallOf } from '../rules/queries/village.ts';
import type { Flash, View } from '../rules/view.ts';
import { FLIGHT } from './missiles.ts';

/** A tint shows behind whatever stands on the tile, and a sign only where nothing does. */
export interface Mark {
  tint?: Role;
  sign?: Look;
}

export const SIGHTS: Role = 'text';

class Marks extends Map<number, Mark> {
  paint(cells: readonly number[], mark: Mark): void {
    for (const cell of cells) this.set(cell, { ...this.get(cell), ...mark });
  }

  frame(box: Box | undefined, sight: string): void {
    if (!box) return;
    const { left, top, right, bottom } = box;
    const corners = [top, bottom].flatMap((y) => [left, right].map((x) => cellOf({ x, y })));
    corners.forEach((cell, at) => this.paint([cell], { sign: `${sight}-${at}` }));
  }
}

function markSights(marks: Marks, { hero }: View): void {
  const { weapon, special } = HEROES[hero.kind];
  if (hero.special && isRanged(special)) {
    const zone = boxAround(hero.special.at, special.radius);
    marks.paint(cellsIn(zone), { tint: 'dim', sign: 'omen' });
  }
  if (hero.health === 0) return;
  if (hero.recharge === 0 && isRanged(special)) marks.frame(zoneOf(special, aimOf(hero, special)), 'far-sight');
  const zone = boxAround(aimOf(hero, weapon), weapon.radius);
  marks.paint(cellsIn(zone), { tint: SIGHTS });
  if (weapon.radius > 0) marks.frame(clipped(zone), 'sight');
  marks.paint(cellsIn(boxAround(ahead(hero, hero.facing), 0)), { sign: `facing-${hero.facing}` });
}

/** Each covers just the tiles that it has harmed. */
function markFlash(marks: Marks, { hero, village }: View, { kind, to, age }: Flash): void {
  const { weapon, special } = HEROES[hero.kind];
  const hall = hallOf(village);
  const isBurning = age < FLASH_TICKS[kind] / 2;
  const hasLanded = age >= FLIGHT;
  const blaze: Mark = isBurning ? { tint: 'fire', sign: 'flame' } : { sign: 'smoke' };
  const spot = cellsIn(boxAround(to, 0));
  switch (kind) {
    case 'ball':
      if (hasLanded) marks.paint(spot, { tint: 'fire', sign: 'flame' });
      return;
    case 'bolt': {
      const splash = cellsIn(boxAround(to, BUILDINGS.tower.gun!.splash));
      if (hasLanded) marks.paint(splash, { tint: 'magic', sign: 'splash' });
      return;
    }
    case 'shell':
      if (hasLanded) marks.paint(cellsIn(boxAround(to, BUILDINGS.mortar.gun!.splash)), { tint: 'fire', sign: 'flame' });
      return;
    case 'keg':
      return marks.paint(cellsIn(boxAround(to, TROOPS.sapper.keg!.splash)), blaze);
    case 'arrow':
      if (hasLanded) marks.paint(spot, { tint: 'fire' });
      return;
    case 'blow':
      return marks.paint(spot, { tint: 'fire' });
    case 'weapon':
      return marks.paint(cellsSwept(weapon, to), { tint: 'accent', sign: 'hit' });
    case 'special':
      return marks.paint(cellsSwept(special, to), blaze);
    case 'fall':
      return marks.paint(cellOf(to) === cellOf(hall) ? cellsIn(boxOf(hall)) : spot, blaze);
    case 'nuke':
      return marks.paint(cellsIn(boxOf(hall)), blaze);
    case 'heal':
      return;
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
