// The sky, skyline and ground behind a battle or a poster.
import { pixelArt } from '../../../../caves/screen/painting.ts';
import type { Frame, Role, Sprite } from '../../../../engine/scene.ts';
import type { Site } from '../../rules/view.ts';

/** A stage in columns and rows, with the row under its figures' feet and the columns that a pixel takes. */
export interface Stage {
  width: number;
  feet: number;
  scale: number;
}

/** Each repeats across the stage. They are dark, so that figures and words stand out against them. */
const SKYLINES: Readonly<Record<Site, readonly string[]>> = {
  wilds: [
    '                         #   ',
    '      ###               ###  ',
    '   ########         #   ###  ',
    ' #############     ### ##### ',
    '################# #####  #  #',
    '#############################',
  ],
  lair: [
    '#######################',
    '### ########  ###### ##',
    ' #   ##  ###   ## #   #',
    '     #    #    #       ',
    ...Array<string>(6).fill(''),
    '  #              #     ',
    ' ###     #      ###    ',
    '#####   ###   ######  #',
    '#######################',
  ],
  champion: [
    '# # #              ',
    '#####              ',
    ' ###               ',
    ' # #               ',
    ' ###  ## ## ## ##  ',
    ...Array<string>(7).fill('###################'),
  ],
};

/** A band of pixels across each stage, standing so many pixels above its feet. */
export function band(role: Role, pattern: readonly string[], lift: number, stages: readonly Stage[]): Sprite {
  const span = Math.max(...pattern.map((row) => row.length));
  const rich = stages.map(({ width, feet, scale }): Frame => {
    const rows = pattern.map((row) =>
      row
        .padEnd(span)
        .repeat(width)
        .slice(0, width / scale),
    );
    return { ...pixelArt(rows, 0, 0, scale), y: 2 * feet - (rows.length + lift) * scale };
  });
  return { role, frames: [], rich };
}

/** Paint over the whole width, between two rows of each stage. */
export function wash<S extends Stage>(role: Role, stages: readonly S[], rows: (stage: S) => [number, number]): Sprite {
  const rich = stages.map((stage): Frame => {
    const [from, to] = rows(stage);
    return { rows: ['#'], y: 2 * from, pixel: [2 * stage.width, 2 * (to - from)] };
  });
  return { role, frames: [], rich };
}

export function skylines(stages: readonly Stage[]): Record<string, Sprite> {
  return Object.fromEntries(Object.entries(SKYLINES).map(([site, rows]) => [site, band('horizon', rows, 0, stages)]));
}
