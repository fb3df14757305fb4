import { ownedAt, usualSeedsAt } from '../../content/levels.ts';
import type { PlantKind } from '../../content/plants.ts';
import type { Lawn } from '../view.ts';

/** Those that are owned and were not brought. */
export function spareSeeds({ level, seeds }: Lawn): PlantKind[] {
  return ownedAt(level).filter((kind) => !seeds.includes(kind));
}

/**
 * The seeds by slot. Slots that are left over take the first of the usual seeds. A usual seed always has its own slot,
 * so that its number never means another plant while it is there, and the others fill the gaps.
 */
export function packed(level: number, wanted: readonly PlantKind[]): PlantKind[] {
  const usual = usualSeedsAt(level);
  const all = [...new Set([...wanted, ...usual])].slice(0, usual.length);
  const others = all.filter((kind) => !usual.includes(kind));
  return usual.map((kind) => (all.includes(kind) ? kind : others.shift()!));
}

export function swapped({ seeds }: Lawn, left: PlantKind, taken: PlantKind): PlantKind[] {
  return seeds.map((kind) => (kind === left ? taken : kind));
}
