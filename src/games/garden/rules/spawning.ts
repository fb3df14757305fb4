// How zombies come into sight.
import { ZOMBIES, type ZombieKind } from '../content/zombies.ts';
import type { Lurker } from './state.ts';
import type { Turn } from './turn.ts';
import type { Zombie } from './view.ts';

export function newcomer(kind: ZombieKind, row: number, x: number): Lurker {
  const { health, tricks } = ZOMBIES[kind];
  const doing = { slowed: 0, leaping: 0, hasLeapt: false, isEating: false, isBuried: tricks.burrow !== undefined };
  return { id: null, kind, row, x, health, armour: tricks.armour ?? 0, ...doing };
}

/** It has arrived when it is first seen. */
export function reveal({ lawn, events }: Turn, lurker: Lurker): void {
  if (lurker.id === null) events.push({ type: 'arrived', zombie: lurker.kind, row: lurker.row });
  lawn.zombies.push({ ...lurker, id: lurker.id ?? lawn.seen++ });
}

export function spawnZombie(turn: Turn, kind: ZombieKind, row: number, x: number): void {
  reveal(turn, newcomer(kind, row, x));
}

export function surface({ events }: Turn, zombie: Zombie): void {
  zombie.isBuried = false;
  events.push({ type: 'surfaced', zombie: zombie.kind, row: zombie.row });
}
