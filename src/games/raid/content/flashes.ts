/** Shots and blasts, which stay in the state for as long as they are seen. */
export const FLASH_KINDS = [
  ...['ball', 'bolt', 'shell', 'arrow', 'blow', 'keg'],
  ...['weapon', 'special', 'fall', 'nuke', 'heal'],
] as const;
export type FlashKind = (typeof FLASH_KINDS)[number];

/** How many ticks each stays on screen. */
export const FLASH_TICKS: Readonly<Record<FlashKind, number>> = {
  ball: 3,
  bolt: 4,
  shell: 5,
  arrow: 3,
  blow: 2,
  keg: 5,
  weapon: 2,
  special: 4,
  fall: 4,
  nuke: 16,
  heal: 5,
};
