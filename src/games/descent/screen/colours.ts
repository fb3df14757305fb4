import type { Role } from '../../../engine/scene.ts';
import type { KnownFloor } from '../rules/view.ts';

/** By slot. They only help: every clue also carries its kind's letter. */
export const INKS: readonly Role[] = ['title', 'ice', 'magic'];

/** By depth. */
const STONES: readonly Role[] = [
  ...(['sandstone', 'sandstone', 'ochre', 'verdigris'] as const),
  ...(['verdigris', 'slate', 'amethyst', 'basalt'] as const),
];

/** What visited ground is made of. */
export const stoneOf = ({ depth }: KnownFloor): Role => STONES[depth - 1]!;
