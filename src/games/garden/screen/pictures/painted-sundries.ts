import { paintings, type Painting } from './painting.ts';

export const SUNDRY_PAINTINGS: Record<string, Painting> = {
  ...paintings(
    ['stone', 'mower'],
    `
    ¦    ####   ¦   d       ¦
    ¦  ##w##### ¦    d      ¦
    ¦ ##w###### ¦     d##   ¦
    ¦ #########d¦     ##### ¦
    ¦d########dd¦    ######w¦
    ¦ ddddddddd ¦     d  d  ¦
    ¦           ¦           ¦
  `,
  ),
};
