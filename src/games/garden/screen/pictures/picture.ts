import type { Role } from '../../../../engine/scene.ts';

export interface Picture {
  role: Role;
  /** The three sizes side by side, with `¦` between. `╲` stands for a backslash, whose escape would skew the lines. */
  sheet: string;
}
