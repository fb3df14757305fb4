// Posters are played on a stage of 28 pixels by 16, scaled to the window.
import type { Actor, Beat, Frame, Role, Sprite, Tileset } from '../../engine/scene.ts';
import { ARCHER, ARCHER_PALETTE, CROWN } from './archer.ts';
import type { Likeness } from './monster.ts';
import { blob, pixelArt, slab } from './painting.ts';

const STAGE = { width: 28, height: 16 };
const SCALES = [1, 2, 3, 4];

/** Rows of characters in the middle of the stage, or so many rows from it. */
export function lettered(rows: readonly string[], down = 0): Frame[] {
  const width = Math.max(...rows.map((row) => row.length));
  return SCALES.map((scale) => ({
    rows: [...rows],
    x: (STAGE.width * scale - width) >> 1,
    y: (((STAGE.height / 2) * scale - rows.length) >> 1) + down,
  }));
}

export function painted(role: Role, pixels: readonly string[], x: number, y: number, frames: Frame[] = []): Sprite {
  return { role, bold: true, frames, rich: SCALES.map((scale) => pixelArt(pixels, x, y, scale)) };
}

export function figure(role: Role, { pixels, text }: Likeness, x: number, palette: Sprite['palette']): Sprite {
  return { ...painted(role, pixels, x, STAGE.height - pixels.length, lettered(text)), palette };
}

/** The sky through a cave's mouth, which rises from the foot of the stage. */
function arch(role: Role, halfWidth: number, top: number): Sprite {
  const shape = blob([STAGE.width - 2 * halfWidth, STAGE.width + 2 * halfWidth], [top, 2 * STAGE.height - top], 2.2);
  const { x, y } = shape;
  const rows = shape.rows.slice(0, STAGE.height - top);
  return {
    role,
    frames: [],
    rich: SCALES.map((scale) => ({ rows, x: x! * scale, y: y! * scale, pixel: [scale, scale] })),
  };
}

/** The tileset `posters`: the dark and the way out, with a game's own sprites added. */
export function stageTileset(own: Record<string, Sprite>): Tileset {
  const whole = (scale: number): Frame => slab([0, 2 * STAGE.width * scale], [0, STAGE.height * scale]);
  const sprites = {
    dark: { role: 'shadow' as const, frames: [], rich: SCALES.map(whole) },
    'arch-0': arch('water', 3, 9),
    'arch-1': arch('water', 6, 5),
    'arch-2': arch('water', 9, 2),
    'arch-3': arch('water', 13, 0),
    lawn: painted('reek', ['#'.repeat(STAGE.width), '#'.repeat(STAGE.width)], 0, STAGE.height - 2),
    archer: figure('hero', ARCHER, 8, ARCHER_PALETTE),
    crown: { ...painted('amber', CROWN, 11.5, 2, lettered(['\\^^/'], -2)), palette: { r: 'ruby' as const } },
    sparks: painted(
      'diamond',
      ['  #                    #', '', '#     #            #      #', '', '   #                    #'],
      0,
      1,
      lettered(['*     .           .     *', '', '   .                  .'], -2),
    ),
    ...own,
  };
  return { sizes: SCALES.map((scale) => [STAGE.width * scale, (STAGE.height / 2) * scale]), sprites };
}

export const still = (look: string, down = 0, across = 0): Actor => [across, down, look];
export const beat = (ms: number, ...poster: Actor[]): Beat => ({ ms, poster });

/** The way out widens, and a crown comes down. */
export const CROWNING: readonly Beat[] = [
  beat(160, still('dark|arch-1:glow|arch-0|lawn'), still('archer', 0, -0.28)),
  beat(160, still('dark|arch-2:glow|arch-1|lawn'), still('archer', 0, -0.14)),
  ...[-0.25, -0.125].map((down) => beat(160, still('dark|arch-3:glow|arch-2|lawn|archer'), still('crown', down))),
  ...['bone', 'amber', 'bone', 'amber'].map((light) =>
    beat(170, still(`dark|arch-3:glow|arch-2|lawn|sparks:${light}|archer|crown`)),
  ),
];
