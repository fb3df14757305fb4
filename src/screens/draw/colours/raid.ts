import type { RAID_ROLES } from '../../../engine/roles/raid.ts';

/** Ink and ground on dark, ink and ground on light, and the nearest basic colour: 1 red to 7 white. */
export const RAID_COLOURS: Record<(typeof RAID_ROLES)[number], readonly [number, number, number, number, number]> = {};
