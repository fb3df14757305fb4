import type { Size } from './presets.ts';

/** generate/from-picture.ts explains the marks. */
export const TUTORIAL_PICTURE = [
  'S-o-5-o o-E', //
  '    | | |  ',
  '    * M-o  ',
  '      |    ',
  '      *    ',
];

/** The cells that lessons speak of: the cave with the arrows, the tunnel east of it, and the first monster's cave. */
export const LANDMARKS = { fork: 2, bend: 3, lair: 9 } as const;

export const TUTORIAL_SIZE: Size = {
  rows: 3,
  cols: 6,
  wrapped: false,
  interconnectivity: 0,
  treasure: 0,
  difficulty: 2,
};
