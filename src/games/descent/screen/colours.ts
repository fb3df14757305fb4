import type { Role } from '../../../engine/scene.ts';
import { KIND_IDS, type KindId } from '../content/kinds.ts';
import type { KnownFloor } from '../rules/view.ts';

/** The five kinds of the upper floors have one each for good. They only help: every clue also carries its letter. */
const INKS: readonly Role[] = ['title', 'hero', 'monster', 'ice', 'magic'];

/** By slot. A deep kind whose colour is taken borrows one that is free. */
export function inksOf(kinds: readonly KindId[]): Role[] {
  const inks: Role[] = [];
  for (const kind of kinds) {
    const own = INKS[KIND_IDS.indexOf(kind) % INKS.length]!;
    inks.push([own, ...INKS.toReversed()].find((ink) => !inks.includes(ink))!);
  }
  return inks;
}

/** By depth. */
const STONES: readonly Role[] = [
  ...(['sandstone', 'sandstone', 'ochre', 'verdigris'] as const),
  ...(['verdigris', 'slate', 'amethyst', 'lapis'] as const),
];

/** What visited ground is made of. */
export const stoneOf = ({ depth }: KnownFloor): Role => STONES[depth - 1]!;
