import type { Picture } from './picture.ts';

export const SUNDRIES: Record<string, Picture> = {
  stone: {
    role: 'faint',
    sheet: `
    ¦     ¦  .--.  ¦   .---.   ¦
    ¦ .-. ¦ /░░░░╲ ¦  /░░░░░╲_ ¦
    ¦(░░░)¦(░░░░░░)¦ (░░░░░░░░)¦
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
    role: 'ally',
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
