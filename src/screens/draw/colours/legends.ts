import type { LEGENDS_ROLES } from '../../../engine/roles/legends.ts';

/** Ink and ground on dark, ink and ground on light, and the nearest basic colour: 1 red to 7 white. */
export const LEGENDS_COLOURS: Record<
  (typeof LEGENDS_ROLES)[number],
  readonly [number, number, number, number, number]
> = {};
