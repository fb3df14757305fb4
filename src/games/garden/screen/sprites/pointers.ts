// What only overlays draw: the cursor, and the shed.
import type { Frame, Sprite } from '../../../../engine/scene.ts';
import { SHED, TILE_SIZES } from '../geometry.ts';
import { OPAQUE, SMALL, bold, drawn, type Sprites } from './tiles.ts';

const BUTTON_WIDTH = 13;

function corners([topLeft, topRight, bottomLeft, bottomRight]: string): Frame[] {
  return TILE_SIZES.map(([width, height]) => {
    const gap = ' '.repeat(width - 2);
    return { rows: [topLeft + gap + topRight, ...Array<string>(height - 2).fill(''), bottomLeft + gap + bottomRight] };
  });
}

/** Its frame lies just outside the row of seeds, and under them it has a line for buttons. */
function shed(): Sprite {
  const draw = (width: number, height: number): Frame => {
    const inside = SHED.width * width;
    const walls = Array<string>(height + 2).fill(`│${OPAQUE.repeat(inside)}│`);
    const lintel = '─ In the shed '.padEnd(inside, '─').replaceAll(' ', OPAQUE);
    return { rows: [`╭${lintel}╮`, ...walls, `╰${'─'.repeat(inside)}╯`], x: -1, y: -1 };
  };
  return drawn('stump', draw, 'hollow');
}

/** It stands in the middle of half the shed's width. */
function button(): Sprite {
  const rows = ['§'.repeat(BUTTON_WIDTH)];
  return drawn('dim', (width) => ({ rows, x: ((SHED.width / 2) * width - BUTTON_WIDTH) >> 1, y: 1 }), 'dim');
}

export function pointerSprites(): Sprites {
  return {
    cursor: { role: 'hero', bold: true, frames: corners('┏┓┗┛'), ascii: corners('[][]') },
    resting: { role: 'hero', frames: corners('┌┐└┘') },
    barred: { role: 'danger', bold: true, frames: corners('××××') },
    spade: { role: 'danger', bold: true, frames: corners('╲╱╱╲') },
    reach: drawn('warn', (width, height, size) => ({
      rows: ['+'],
      x: (width - 1) >> 1,
      y: size === SMALL ? 1 : height >> 1,
    })),
    shed: shed(),
    button: button(),
    'button-chosen': bold({ ...button(), role: 'hero', ground: 'accent' }),
  };
}
