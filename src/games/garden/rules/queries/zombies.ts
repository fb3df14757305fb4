import { TICKS_A_SECOND } from '../../../../engine/time.ts';
import { SLOWED_SPEED, ZOMBIES } from '../../content/zombies.ts';
import type { Lawn, Zombie } from '../view.ts';

/** The zombie nearest the house, of those above ground from one position of a row up to another. Ties go to the oldest. */
export function foremostZombie({ zombies }: Lawn, row: number, from: number, to: number): Zombie | undefined {
  let foremost: Zombie | undefined;
  let limit = to;
  for (const zombie of zombies) {
    if (zombie.row !== row || zombie.isBuried) continue;
    if (zombie.x < from || zombie.x >= limit) continue;
    foremost = zombie;
    limit = zombie.x;
  }
  return foremost;
}

/** A zombie, seen or not. */
type Walker = Omit<Zombie, 'id'>;

export function isShielded({ kind, armour }: Zombie): boolean {
  return armour > 0 && ZOMBIES[kind].tricks.shield === true;
}

export function isEnraged({ kind, health }: Walker): boolean {
  const breed = ZOMBIES[kind];
  const { rage } = breed.tricks;
  return rage !== undefined && health <= breed.health * rage.below;
}

export function canLeap({ kind, hasLeapt }: Zombie): boolean {
  return ZOMBIES[kind].tricks.leap !== undefined && !hasLeapt;
}

/** How many times faster than usual it walks and bites. */
export function speedFactorOf(zombie: Walker): number {
  const frost = zombie.slowed > 0 ? SLOWED_SPEED : 1;
  const rage = isEnraged(zombie) ? ZOMBIES[zombie.kind].tricks.rage!.times : 1;
  return frost * rage;
}

/** Seconds for a square, before frost and rage. */
export function paceOf({ kind, hasLeapt, isBuried }: Walker): number {
  const { pace, tricks } = ZOMBIES[kind];
  if (isBuried) return tricks.burrow!.pace;
  return hasLeapt && tricks.leap ? tricks.leap.pace : pace;
}

/** How far it walks in a tick. */
export function strideOf(zombie: Walker): number {
  return speedFactorOf(zombie) / paceOf(zombie) / TICKS_A_SECOND;
}

/** How many times faster it walks for being hurried. Two that hurry it are no worse than one. */
export function hasteOf(zombies: readonly Zombie[], { kind, row, isBuried }: Zombie): number {
  if (isBuried || ZOMBIES[kind].tricks.hurries) return 1;
  for (const other of zombies) {
    const hurries = other.row === row && ZOMBIES[other.kind].tricks.hurries;
    if (hurries) return hurries;
  }
  return 1;
}
