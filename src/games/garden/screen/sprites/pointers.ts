// What only overlays draw: the cursor, and the shed.
import type { Frame, Sprite } from '../../../../engine/scene.ts';
import { SHED, TILE_SIZES } from '../geometry.ts';
import { OPAQUE, SMALL, bold, drawn, spritesFor, type Sprites } from './tiles.ts';

const BUTTON_WIDTH = 13;
/** The longest name of a plant. */
const NAME_WIDTH = 8;

/** Names that are as wide as a tile take turns on two lines. */
const nameLines = (tileWidth: number): number => (tileWidth > NAME_WIDTH ? 1 : 2);

function corners([topLeft, topRight, bottomLeft, bottomRight]: string): Frame[] {
  return TILE_SIZES.map(([width, height]) => {
    const gap = ' '.repeat(width - 2);
    return { rows: [topLeft + gap + topRight, ...Array<string>(height - 2).fill(''), bottomLeft + gap + bottomRight] };
  });
}

/** Its frame goes round the row of seeds, their names above, and a line of advice and one of buttons below. */
function shed(): Sprite {
  const draw = (width: number, height: number): Frame => {
    const inside = SHED.width * width;
    const names = nameLines(width);
    const walls = Array<string>(names + height + 2).fill(`│${OPAQUE.repeat(inside)}│`);
    const lintel = '─ In the shed '.padEnd(inside, '─').replaceAll(' ', OPAQUE);
    return { rows: [`╭${lintel}╮`, ...walls, `╰${'─'.repeat(inside)}╯`], x: -1, y: -1 - names };
  };
  return drawn('stump', draw, 'hollow');
}

/** Over the middle of its seed. On small tiles the names are drawn inwards, so that the outer ones stay in the frame. */
function seedName(place: number): Sprite {
  return drawn('text', (width) => {
    const spare = width - NAME_WIDTH;
    const x = spare < 0 ? Math.round((spare * place) / (SHED.width - 1)) + 0 : spare >> 1;
    return { rows: ['§'.repeat(NAME_WIDTH)], x, y: -1 - (place % nameLines(width)) };
  });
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
    ...spritesFor([...Array(SHED.width).keys()], (place) => [[`seed-name-${place}`, seedName(place)]]),
    advice: drawn('dim', (width) => ({ rows: ['§'.repeat(SHED.width * width)] })),
    button: button(),
    'button-chosen': bold({ ...button(), role: 'hero', ground: 'accent' }),
  };
}
