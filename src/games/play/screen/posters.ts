// The scenes of death and of victory. Each is played on a stage of 28 pixels by 16, scaled to the window.
import { ARCHER, ARCHER_PALETTE, CROWN } from '../../../caves/screen/archer.ts';
import { MONSTER_PALETTE, ROARING, type Likeness } from '../../../caves/screen/monster.ts';
import { blob, mirrored, pixelArt, slab } from '../../../caves/screen/painting.ts';
import type { Actor, Beat, Frame, Role, Sprite, Tileset } from '../../../engine/scene.ts';

const STAGE = { width: 28, height: 16 };
const SCALES = [1, 2, 3, 4];

const EATEN = [
  '### ### ### ### #  #',
  '#   # #  #  #   ## #',
  '##  ###  #  ##  # ##',
  '#   # #  #  #   #  #',
  '### # #  #  ### #  #',
];
const MASTER = [
  '#   # ### ### ### ### ## ',
  '## ## # # #    #  #   # #',
  '# # # ### ###  #  ##  ## ',
  '#   # # #   #  #  #   # #',
  '#   # # # ###  #  ### # #',
];
const JAW = mirrored([
  'hhhhhhhhhhhhhh',
  'hbbbbbbbbbbbbb',
  'hhhhhhhhhhhhhh',
  'hrrrrrrrrrrrrr',
  'hooo ooo ooo o',
  ' ooo ooo  o  o',
  '  o   o       ',
  '  o           ',
]);

/** Rows of characters in the middle of the stage, or so many rows from it. */
function lettered(rows: readonly string[], down = 0): Frame[] {
  const width = Math.max(...rows.map((row) => row.length));
  return SCALES.map((scale) => ({
    rows: [...rows],
    x: (STAGE.width * scale - width) >> 1,
    y: (((STAGE.height / 2) * scale - rows.length) >> 1) + down,
  }));
}

function painted(role: Role, pixels: readonly string[], x: number, y: number, frames: Frame[] = []): Sprite {
  return { role, bold: true, frames, rich: SCALES.map((scale) => pixelArt(pixels, x, y, scale)) };
}

function figure(role: Role, { pixels, text }: Likeness, x: number, palette: Sprite['palette']): Sprite {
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

export function posters(): Tileset {
  const whole = (scale: number): Frame => slab([0, 2 * STAGE.width * scale], [0, STAGE.height * scale]);
  const teeth = (row: string, down: number): Frame[] => lettered([row.repeat(12)], down);
  const sprites = {
    dark: { role: 'shadow' as const, frames: [], rich: SCALES.map(whole) },
    eyes: painted('amber', mirrored(['##     ', '###    ']), 7, 5, lettered(['(O\\      /O)'], -1)),
    monster: figure('monster', ROARING, 3, MONSTER_PALETTE),
    'upper-jaw': { ...painted('bone', JAW, 0, 0, teeth('\\/', -2)), palette: MONSTER_PALETTE },
    'lower-jaw': { ...painted('bone', JAW.toReversed(), 0, JAW.length, teeth('/\\', 2)), palette: MONSTER_PALETTE },
    eaten: painted('blood', EATEN, 4, 5, lettered(['E A T E N'])),
    'arch-0': arch('water', 3, 9),
    'arch-1': arch('water', 6, 5),
    'arch-2': arch('water', 9, 2),
    'arch-3': arch('water', 13, 0),
    lawn: painted('reek', ['#'.repeat(STAGE.width), '#'.repeat(STAGE.width)], 0, STAGE.height - 2),
    archer: figure('hero', ARCHER, 8, ARCHER_PALETTE),
    crown: { ...painted('amber', CROWN, 11.5, 2, lettered(['\\^^/'], -2)), palette: { r: 'ruby' as const } },
    master: painted('amber', MASTER, 1.5, 5, lettered(['D U N G E O N   M A S T E R'])),
    sparks: painted(
      'diamond',
      ['  #                    #', '', '#     #            #      #', '', '   #                    #'],
      0,
      1,
      lettered(['*     .           .     *', '', '   .                  .'], -2),
    ),
  };
  return { sizes: SCALES.map((scale) => [STAGE.width * scale, (STAGE.height / 2) * scale]), sprites };
}

const still = (look: string, down = 0, across = 0): Actor => [across, down, look];
const beat = (ms: number, ...poster: Actor[]): Beat => ({ ms, poster });

/** Eyes open in the dark, the monster rises, and its jaws close. */
export const DEATH: readonly Beat[] = [
  beat(260, still('dark|eyes')),
  ...[0.5, 0.25].map((down) => beat(70, still('dark'), still('monster', down))),
  beat(520, still('dark|monster')),
  ...[0.375, 0.25, 0.125, 0].map((gap) =>
    beat(gap > 0 ? 70 : 300, still('dark:blood'), still('upper-jaw', -gap), still('lower-jaw', gap)),
  ),
  beat(650, still('dark|eaten')),
];

/** The way out widens, and a crown comes down. */
export const VICTORY: readonly Beat[] = [
  beat(160, still('dark|arch-1:glow|arch-0|lawn'), still('archer', 0, -0.28)),
  beat(160, still('dark|arch-2:glow|arch-1|lawn'), still('archer', 0, -0.14)),
  ...[-0.25, -0.125].map((down) => beat(160, still('dark|arch-3:glow|arch-2|lawn|archer'), still('crown', down))),
  ...['bone', 'amber', 'bone', 'amber'].map((light) =>
    beat(170, still(`dark|arch-3:glow|arch-2|lawn|sparks:${light}|archer|crown`)),
  ),
  beat(750, still('dark|master')),
];
