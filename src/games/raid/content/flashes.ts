/** Shots and blasts, which stay in the state for as long as they are seen. */
export const FLASH_KINDS = ['ball', 'bolt', 'arrow', 'blow', 'weapon', 'special', 'fall', 'nuke', 'heal'] as const;
export type FlashKind = (typeof FLASH_KINDS)[number];

/** How many ticks each stays on screen. */
export const FLASH_TICKS: Readonly<Record<FlashKind, number>> = {
  ball: 3,
  bolt: 4,
  arrow: 3,
  blow: 2,
  weapon: 2,
  special: 4,
  fall: 4,
  nuke: 9,
  heal: 5,
};
