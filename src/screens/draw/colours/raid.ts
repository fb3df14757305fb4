import type { RAID_ROLES } from '../../../engine/roles/raid.ts';

/** Ink and ground on dark, ink and ground on light, and the nearest basic colour: 1 red to 7 white. */
export const RAID_COLOURS: Record<(typeof RAID_ROLES)[number], readonly [number, number, number, number, number]> = {
  warband: [33, 19, 26, 153, 4],
  frenzy: [105, 57, 27, 117, 4],
  homestead: [179, 58, 94, 223, 3],
  menace: [196, 88, 160, 217, 1],
  crossfire: [131, 52, 131, 224, 1],
  pond: [67, 235, 67, 195, 4],
  courtyard: [244, 234, 243, 230, 7],
  thatch: [179, 94, 94, 223, 3],
};
