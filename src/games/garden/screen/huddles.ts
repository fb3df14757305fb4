// A figure is a square wide, so zombies that are closer than that would print over each other. Each row is swept from
// the house, and a huddle takes in everyone within a square of its foremost. It is drawn as one figure there.
import { ZOMBIES } from '../content/zombies.ts';
import type { Zombie } from '../rules/view.ts';
import { STEPS_A_SQUARE, stepsTo } from './geometry.ts';

/** So many initials fit beside the count on a small tile. */
export const MOST_FOLLOWERS = 3;

export interface Huddle {
  row: number;
  /** Of its foremost. */
  x: number;
  /** The greatest threat first, since that is the one to be seen. Of equals, the one that came first. */
  members: Zombie[];
}

function worstFirst(first: Zombie, second: Zombie): number {
  const byDepth = Number(first.isBuried) - Number(second.isBuried);
  return byDepth || ZOMBIES[second.kind].threat - ZOMBIES[first.kind].threat || first.id - second.id;
}

export function huddlesOf(zombies: readonly Zombie[]): Huddle[] {
  const huddles: Huddle[] = [];
  for (const zombie of zombies.toSorted((first, second) => first.row - second.row || first.x - second.x)) {
    const { row, x } = zombie;
    const last = huddles.at(-1);
    if (last?.row === row && stepsTo(x) - stepsTo(last.x) < STEPS_A_SQUARE) last.members.push(zombie);
    else huddles.push({ row, x, members: [zombie] });
  }
  for (const { members } of huddles) members.sort(worstFirst);
  return huddles;
}
