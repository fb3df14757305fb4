import type { GARDEN_ROLES } from '../../../engine/roles/garden.ts';

/** Ink and ground on dark, ink and ground on light, and the nearest basic colour: 1 red to 7 white. */
export const GARDEN_COLOURS: Record<(typeof GARDEN_ROLES)[number], readonly [number, number, number, number, number]> =
  {};
