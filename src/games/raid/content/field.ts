import { TICKS_A_SECOND } from '../../../engine/time.ts';

/** With the hero's bar and a short log, this fills 80x24 at one character a tile, and 160x48 at four. */
export const WIDTH = 56;
export const HEIGHT = 18;
export const FIELD = { width: WIDTH, height: HEIGHT };
export const CELLS = WIDTH * HEIGHT;

export const GROUND = { grass: 0, yard: 1, water: 2 } as const;

/** Numbered from west to east. */
export const CAMPS = [1, 2, 3] as const;

/** A step tires a walker by this much, and each tick rests it by its speed, so speeds are in tiles a second. */
export const STRIDE = TICKS_A_SECOND;
