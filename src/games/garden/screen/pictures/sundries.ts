import type { Picture } from './picture.ts';

export const SUNDRIES: Record<string, Picture> = {
  stride: {
    role: 'monster',
    sheet: `
    ¦ / ╲ ¦   / ╲  ¦   _/  _╲  ¦
  `,
  },
  stand: {
    role: 'monster',
    sheet: `
    ¦  |╲ ¦    |╲  ¦    _|_╲   ¦
  `,
  },
  bones: {
    role: 'dim',
    sheet: `
    ¦     ¦        ¦    .-.    ¦
    ¦     ¦   .-.  ¦   (x x)   ¦
    ¦.x_x.¦ -(x_x)-¦ o==╲m/==o ¦
  `,
  },
  mower: {
    role: 'accent',
    sheet: `
    ¦     ¦        ¦    ╲      ¦
    ¦     ¦  ╲     ¦     ╲____ ¦
    ¦  ╲_ ¦   ╲__  ¦    |=====╲¦
    ¦  o=o¦   o==o ¦    (o)=(o)¦
  `,
  },
  open: {
    role: 'danger',
    sheet: `
    ¦  !! ¦   open ¦     open  ¦
  `,
  },
};
