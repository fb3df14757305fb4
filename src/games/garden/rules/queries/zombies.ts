import { SLOWED_SPEED, ZOMBIES } from '../../content/zombies.ts';
import type { Lawn, Zombie } from '../view.ts';

/** The zombie of a row that is nearest the house, of those from one position up to another. Ties go to the oldest. */
export function foremostZombie({ zombies }: Lawn, row: number, from: number, to: number): Zombie | undefined {
  let foremost: Zombie | undefined;
  let limit = to;
  for (const zombie of zombies) {
    if (zombie.row !== row) continue;
    if (zombie.x < from || zombie.x >= limit) continue;
    foremost = zombie;
    limit = zombie.x;
  }
  return foremost;
}

export function isEnraged({ kind, health }: Zombie): boolean {
  const breed = ZOMBIES[kind];
  const { rage } = breed.tricks;
  return rage !== undefined && health <= breed.health * rage.below;
}

export function canLeap({ kind, hasLeapt }: Zombie): boolean {
  return ZOMBIES[kind].tricks.leap !== undefined && !hasLeapt;
}

/** How many times faster than usual it walks and bites. */
export function speedFactorOf(zombie: Zombie): number {
  const frost = zombie.slowed > 0 ? SLOWED_SPEED : 1;
  const rage = isEnraged(zombie) ? ZOMBIES[zombie.kind].tricks.rage!.times : 1;
  return frost * rage;
}

/** Seconds for a square, before frost and rage. */
export function paceOf({ kind, hasLeapt }: Zombie): number {
  const { pace, tricks } = ZOMBIES[kind];
  return hasLeapt && tricks.leap ? tricks.leap.pace : pace;
}
