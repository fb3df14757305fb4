// Plants, zombies and the like: line art, and at the largest size a painting where the terminal can show one.
import type { Frame, Role, Sprite } from '../../../../engine/scene.ts';
import { PLANT_KINDS } from '../../content/plants.ts';
import { TILE_SIZES } from '../geometry.ts';
import { PLANT_PAINTINGS } from '../pictures/painted-plants.ts';
import { SUNDRY_PAINTINGS } from '../pictures/painted-sundries.ts';
import { GAIT_PAINTINGS, ZOMBIE_PAINTINGS } from '../pictures/painted-zombies.ts';
import { PALETTE, type Painting } from '../pictures/painting.ts';
import { columnsOf, type Picture } from '../pictures/picture.ts';
import { PLANT_PICTURES } from '../pictures/plants.ts';
import { SUNDRIES } from '../pictures/sundries.ts';
import { GAITS, ZOMBIE_PICTURES } from '../pictures/zombies.ts';
import { LARGE, OPAQUE, SMALL, bold, drawn, spritesFor, type Sprites } from './tiles.ts';

/** Zombies are drawn without their legs, which take this much. */
const LEGS = { lines: 1, pixels: 3 };
/** A ghost keeps its painting's dark parts, and is otherwise of one colour. */
const GHOST_PALETTE: Record<string, Role> = { k: 'shadow', b: 'byway', s: 'byway', y: 'dust' };

/** Blanks inside an outline are opaque, so that nothing shows through it. */
const filledIn = (row: string): string => row.replace(/(?<=\S) +(?=\S)/g, (gap) => OPAQUE.repeat(gap.length));

/** Stands a picture on the foot of its tile, or so many lines above. */
function standing({ role, sheet }: Picture, lift = 0): Sprite {
  const sizes = columnsOf(sheet);
  return bold(
    drawn(role, (_, height, size) => {
      const rows = sizes[size]!.map(filledIn);
      return { rows, y: height - rows.length - lift };
    }),
  );
}

/** A small figure hides its whole tile, since a stray character beside it would pass for a part of it. */
function solid(sprite: Sprite): Sprite {
  const small = sprite.frames[SMALL]!;
  const rows = small.rows.map((row) => row.padEnd(TILE_SIZES[SMALL]![0]).replaceAll(' ', OPAQUE));
  return { ...sprite, frames: sprite.frames.with(SMALL, { ...small, rows }) };
}

function painted(sprite: Sprite, painting: Painting | undefined, lift = 0, palette = PALETTE): Sprite {
  if (!painting) return sprite;
  const frame: Frame = { rows: painting, pixel: [2, 1], y: 2 * TILE_SIZES[LARGE]![1] - painting.length - lift };
  // Each run file stores the art, so a sprite keeps only the colours that it uses.
  const pixels = painting.join('');
  const used = Object.entries(palette).filter(([pixel]) => pixels.includes(pixel));
  return { ...sprite, rich: sprite.frames.with(LARGE, frame), palette: Object.fromEntries(used) };
}

/** It lies over a plant's last line. A painting has its own. */
function stalkOf({ frames }: Sprite): Sprite {
  const feet: Frame[] = frames.map(({ rows, y = 0 }) => ({ rows: rows.slice(-1), y: y + rows.length - 1 }));
  return { role: 'stalk', frames: feet, rich: feet.with(LARGE, { rows: [] }) };
}

function plantSprites(): Sprites {
  return spritesFor(Object.entries(PLANT_PICTURES), ([name, picture]) => {
    const plant = painted(standing(picture), PLANT_PAINTINGS[name]);
    return picture.hasStalk
      ? [
          [name, plant],
          [`${name}-stalk`, stalkOf(plant)],
        ]
      : [[name, plant]];
  });
}

export function figureSprites(): Sprites {
  const plants = plantSprites();
  return {
    ...plants,
    ...spritesFor(PLANT_KINDS, (kind) => {
      const { frames } = plants[kind]!;
      return [[`${kind}-ghost`, painted({ role: 'dim', frames }, PLANT_PAINTINGS[kind], 0, GHOST_PALETTE)]];
    }),
    ...spritesFor(Object.entries(ZOMBIE_PICTURES), ([name, picture]) => [
      [name, painted(solid(standing(picture, LEGS.lines)), ZOMBIE_PAINTINGS[name], LEGS.pixels)],
    ]),
    ...spritesFor(Object.entries(GAITS), ([gait, steps]) =>
      steps.map((sheet, step) => {
        const name = `${gait}-${step}`;
        return [name, painted(solid(standing({ role: 'shambler', sheet })), GAIT_PAINTINGS[name])];
      }),
    ),
    ...spritesFor(Object.entries(SUNDRIES), ([name, picture]) => [
      [name, painted(standing(picture), SUNDRY_PAINTINGS[name])],
    ]),
  };
}
