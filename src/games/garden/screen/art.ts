import type { Art, Frame, Role, Sprite } from '../../../engine/scene.ts';
import { tint } from '../../../engine/widgets.ts';
import { GAUGE_STEPS } from './gauges.ts';
import { TILE_SIZES } from './geometry.ts';
import { rowsOf, type Picture } from './pictures/picture.ts';
import { PLANT_PICTURES } from './pictures/plants.ts';
import { SUNDRIES } from './pictures/sundries.ts';
import { ZOMBIE_PICTURES } from './pictures/zombies.ts';

const SMALL = 0;
const MEDIUM = 1;
/** The line of a tile along which shots fly, at each size. */
const LINE_OF_FIRE = [1, 2, 3];
/** Zombies are drawn without their legs, which take this many lines. */
const LEG_LINES = 1;
/** In characters. */
const CAPTION_WIDTH = 31;
const LONGEST_PLANT_NAME = 8;
/** A blank that hides what is behind it, where a space would let it show. */
const OPAQUE = '\xa0';

/** Where something starts that is centred in so much room. */
const centred = (length: number, room: number): number => Math.floor((room - length) / 2);

/** Blanks inside an outline are opaque, so that a crowd stays readable. */
const filledIn = (row: string): string => row.replace(/(?<=\S) +(?=\S)/g, (gap) => OPAQUE.repeat(gap.length));

/** Stands a picture on the foot of its tile, or so many lines above. */
function standing(picture: Picture, lift: number): Sprite {
  const frames = TILE_SIZES.map(([, height], size) => {
    const rows = rowsOf(picture, size).map(filledIn);
    return { rows, y: height - rows.length - lift };
  });
  return { role: picture.role, bold: true, frames };
}

function allStanding(pictures: Record<string, Picture>, lift = 0): Record<string, Sprite> {
  return Object.fromEntries(Object.entries(pictures).map(([name, picture]) => [name, standing(picture, lift)]));
}

function drawn(role: Role, draw: (width: number, height: number, size: number) => Frame, ground?: Role): Sprite {
  return {
    role,
    ...(ground && { ground }),
    frames: TILE_SIZES.map(([width, height], size) => draw(width, height, size)),
  };
}

/** Fills a tile with a pattern that shifts from line to line. */
function pattern(role: Role, marks: string, ground: Role): Sprite {
  const line = (width: number, y: number): string => marks.repeat(width).slice(y * 2, y * 2 + width);
  const draw = (width: number, height: number): Frame => ({
    rows: Array.from({ length: height }, (_, y) => line(width, y)),
  });
  return { ...drawn(role, draw, ground), bold: true };
}

/** It spans a small tile, and has margins on the others. */
function gauge(steps: number, leastSize: number): Sprite {
  return drawn('good', (width, _, size) => {
    const [x, rightMargin] = size === SMALL ? [0, 0] : [1, 2];
    const length = width - x - rightMargin;
    const filled = Math.round((length * steps) / GAUGE_STEPS);
    const bar = '■'.repeat(filled).padEnd(length, '·');
    return { rows: size < leastSize ? [] : [bar], x };
  });
}

function inFlight(role: Role, ...marks: string[]): Sprite {
  return { ...drawn(role, (_, __, size) => ({ rows: [marks[size] ?? marks[0]!], y: LINE_OF_FIRE[size] })), bold: true };
}

function corners([topLeft, topRight, bottomLeft, bottomRight]: string): Frame[] {
  return TILE_SIZES.map(([width, height]) => {
    const gap = ' '.repeat(width - 2);
    return { rows: [topLeft + gap + topRight, ...Array<string>(height - 2).fill(''), bottomLeft + gap + bottomRight] };
  });
}

function sun(heart: string): Frame[] {
  const rays = [[`(${heart})`], ['\\ | /', `-(${heart})-`], [' \\ | / ', `--(${heart})--`, ' / | \\ ']];
  return rays.map((rows, size) => ({
    rows: rows.map((row) => row.replaceAll(' ', OPAQUE)),
    x: size === SMALL ? 1 : 2,
  }));
}

/** A frame for the caption, with a blank to each side of it. */
function banner(): Sprite {
  const inside = CAPTION_WIDTH + 2;
  const rows = [`╔${'═'.repeat(inside)}╗`, `║${OPAQUE.repeat(inside)}║`, `╚${'═'.repeat(inside)}╝`];
  const place = (width: number, height: number): Frame => ({
    rows,
    x: centred(rows[0]!.length, width),
    y: centred(rows.length, height),
  });
  return drawn('title', place, 'floor');
}

/** A line for a look to fill in, in the middle of its tile. */
function blankLine(length: number, width: number, height: number): Frame {
  return { rows: ['§'.repeat(length)], x: centred(length, width), y: centred(1, height) };
}

function caption(): Sprite {
  return { ...drawn('title', (width, height) => blankLine(CAPTION_WIDTH, width, height)), bold: true };
}

/** The name of the seed in hand. On a small tile it is cut to fit between the cursor's corners. */
function nameTag(): Sprite {
  return drawn('good', (width, height, size) => {
    const length = size === SMALL ? width - 2 : LONGEST_PLANT_NAME;
    return blankLine(length, width, height);
  });
}

export function art(): Art {
  const sprites: Record<string, Sprite> = {
    ...allStanding(PLANT_PICTURES),
    ...allStanding(ZOMBIE_PICTURES, LEG_LINES),
    ...allStanding(SUNDRIES),
    turf: tint('grass', TILE_SIZES),
    soil: tint('meadow', TILE_SIZES),
    street: drawn('faint', (width, height) => ({ rows: Array<string>(height).fill('┆'.padEnd(width)) }), 'floor'),
    house: drawn('wood', (_, height, size) => ({ rows: Array<string>(height).fill('▓'.repeat(size + 1)) })),
    peg: drawn('meadow', (_, height) => ({ rows: ['·'], y: height - 1 })),
    'row-number': drawn('dim', (_, __, size) => ({ rows: ['§'], x: size + 2 })),
    'col-number': drawn('dim', () => ({ rows: ['§'] })),
    pip: { ...inFlight('title', '•', '●', '●'), ascii: inFlight('title', 'o').frames },
    sleet: inFlight('ice', '*', '*', '=*'),
    splat: inFlight('hero', '×'),
    frost: drawn('ice', (width) => ({ rows: ['*'], x: width - 1, y: 1 })),
    huddle: { ...drawn('hero', (_, height) => ({ rows: ['§×'], y: height - 1 })), bold: true },
    blast: pattern('title', '*#%', 'fire'),
    flame: pattern('title', '^)(', 'fire'),
    sun: { role: 'treasure', ground: 'treasure', bold: true, frames: sun('☼') },
    'sun-fading': { role: 'dim', ground: 'treasure', frames: sun('·') },
    cursor: { role: 'hero', bold: true, frames: corners('┏┓┗┛'), ascii: corners('[][]') },
    tag: nameTag(),
    spade: { role: 'danger', bold: true, frames: corners('╲╱╱╲') },
    banner: banner(),
    caption: caption(),
  };
  for (let steps = 1; steps < GAUGE_STEPS; steps++) {
    sprites[`gauge-${steps}`] = gauge(steps, SMALL);
    // At the smallest size a zombie fills its tile, and only its eye tells its health.
    sprites[`wound-${steps}`] = gauge(steps, MEDIUM);
  }
  return { lawn: { sizes: TILE_SIZES, sprites } };
}
