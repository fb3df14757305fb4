// The lawn is only a faint backdrop, so that what stands on it carries the picture.
import type { Sprite } from '../../../../engine/scene.ts';
import { tint } from '../../../../engine/widgets.ts';
import { TILE_SIZES } from '../geometry.ts';
import { MEDIUM, OPAQUE, SMALL, drawn, pattern, spritesFor, type Sprites } from './tiles.ts';

/** Each empty square has one, in its middle, which is all that tells the columns apart. */
export const TUFTS = [
  ['"', ',,', '\\|/'],
  [',', '"', ',",'],
  ['.', ',.', '\\,'],
];

function tuft(marks: string[]): Sprite {
  return drawn('lane', (width, height, size) => {
    const mark = marks[size]!;
    return { rows: [mark], x: (width - mark.length) >> 1, y: size === SMALL ? 1 : height - 2 };
  });
}

/** In paint its bricks are darker than in ink. */
function house(): Sprite {
  const wall = drawn('ledge', (_, height, size) => ({ rows: Array<string>(height).fill('█'.repeat(size) + '▌') }));
  return { ...wall, rich: wall.frames };
}

export function groundSprites(): Sprites {
  return {
    turf: tint('lane', TILE_SIZES),
    ...spritesFor([...TUFTS.entries()], ([at, marks]) => [[`tuft-${at}`, tuft(marks)]]),
    firefly: drawn('wickbud', (width) => ({ rows: ['·'], x: width - 2 })),
    street: drawn('faint', (_, height) => ({ rows: Array<string>(height).fill('┆') })),
    house: house(),
    window: drawn('wickbud', (_, height, size) => ({
      rows: size < MEDIUM ? ['▌'] : ['█', '█'],
      x: size >> 1,
      y: (height - 1) >> 1,
    })),
    water: pattern('floodwater', '≈      ~    ', 'floodwater', 7),
    fog: pattern('murk', '~~    ~      '.replaceAll(' ', OPAQUE), 'murk', 5),
    'fog-edge': drawn('murk', (_, height) => ({ rows: Array<string>(height).fill('░') })),
    'row-number': drawn('faint', (_, __, size) => ({ rows: ['§'], x: size + 2 })),
    'col-number': drawn('faint', () => ({ rows: ['§'] })),
  };
}
