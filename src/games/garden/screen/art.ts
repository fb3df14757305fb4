import type { Art, Frame, Role, Sprite } from '../../../engine/scene.ts';
import { tint } from '../../../engine/widgets.ts';
import type { Picture } from './pictures/picture.ts';
import { PLANT_PICTURES } from './pictures/plants.ts';
import { SUNDRIES } from './pictures/sundries.ts';
import { ZOMBIE_PICTURES } from './pictures/zombies.ts';

const SIZES: [number, number][] = [
  [5, 3],
  [8, 5],
  [11, 7],
];
/** The line of a tile along which shots fly, at each size. */
const LINE_OF_FIRE = [1, 2, 3];
export const GAUGE_STEPS = 5;

/** Cuts a sheet into its sizes, and drops the empty lines above each. */
function cut({ sheet }: Picture): string[][] {
  const lines = sheet.replaceAll('╲', '\\').split('\n').slice(1, -1);
  return SIZES.map((_, size) => {
    const rows = lines.map((line) => (line.split('¦')[size + 1] ?? '').trimEnd());
    return rows.slice(Math.max(0, rows.findIndex(Boolean)));
  });
}

const thumbnails = new Map<string, string[]>();

/** A plant or zombie at the smallest size, for legends. */
export function smallest(name: string): string[] {
  if (!thumbnails.has(name)) thumbnails.set(name, cut(PLANT_PICTURES[name] ?? ZOMBIE_PICTURES[name]!)[0]!);
  return thumbnails.get(name)!;
}

/** Blanks inside an outline hide what is behind, so that a crowd stays readable. */
const solid = (row: string): string => row.replace(/(?<=\S) +(?=\S)/g, (gap) => '\xa0'.repeat(gap.length));

/** Stands a picture on the foot of its tile, or so many lines above. */
function standing(picture: Picture, lift = 0): Sprite {
  const shapes = cut(picture).map((rows, size) => ({ rows: rows.map(solid), y: SIZES[size]![1] - rows.length - lift }));
  return { role: picture.role, bold: true, frames: shapes };
}

function drawn(role: Role, draw: (width: number, height: number, size: number) => Frame, ground?: Role): Sprite {
  return { role, ...(ground && { ground }), frames: SIZES.map(([width, height], size) => draw(width, height, size)) };
}

/** Fills a tile with a pattern that shifts from line to line. */
function pattern(role: Role, marks: string, ground: Role): Sprite {
  const line = (width: number, y: number): string => marks.repeat(width).slice(y * 2, y * 2 + width);
  const draw = (width: number, height: number): Frame => ({
    rows: Array.from({ length: height }, (_, y) => line(width, y)),
  });
  return { ...drawn(role, draw, ground), bold: true };
}

function gauge(steps: number, fromSize: number): Sprite {
  return drawn('good', (width, _, size) => {
    const length = size === 0 ? width : width - 3;
    const full = Math.round((length * steps) / GAUGE_STEPS);
    return { rows: size < fromSize ? [] : ['■'.repeat(full).padEnd(length, '·')], x: size === 0 ? 0 : 1 };
  });
}

function inFlight(role: Role, ...marks: string[]): Sprite {
  return { ...drawn(role, (_, __, size) => ({ rows: [marks[size] ?? marks[0]!], y: LINE_OF_FIRE[size] })), bold: true };
}

function corners([topLeft, topRight, bottomLeft, bottomRight]: string): Frame[] {
  return SIZES.map(([width, height]) => {
    const gap = ' '.repeat(width - 2);
    return { rows: [topLeft + gap + topRight, ...Array<string>(height - 2).fill(''), bottomLeft + gap + bottomRight] };
  });
}

function sun(heart: string): Frame[] {
  const rays = [[`(${heart})`], ['\\ | /', `-(${heart})-`], [' \\ | / ', `--(${heart})--`, ' / | \\ ']];
  return rays.map((rows, size) => ({ rows: rows.map((row) => row.replaceAll(' ', '\xa0')), x: size === 0 ? 1 : 2 }));
}

function banner(): Sprite {
  const inside = 33;
  const rows = [`╔${'═'.repeat(inside)}╗`, `║${'\xa0'.repeat(inside)}║`, `╚${'═'.repeat(inside)}╝`];
  const place = (width: number, height: number): Frame => ({
    rows,
    x: (width - inside - 2) >> 1,
    y: (height - 3) >> 1,
  });
  return drawn('title', place, 'floor');
}

function caption(): Sprite {
  const length = 31;
  const place = (width: number, height: number): Frame => ({
    rows: ['§'.repeat(length)],
    x: (width - length) >> 1,
    y: height >> 1,
  });
  return { ...drawn('title', place), bold: true };
}

export function art(): Art {
  const each = (pictures: Record<string, Picture>, lift = 0): Record<string, Sprite> =>
    Object.fromEntries(Object.entries(pictures).map(([name, picture]) => [name, standing(picture, lift)]));
  const sprites: Record<string, Sprite> = {
    ...each(PLANT_PICTURES),
    ...each(ZOMBIE_PICTURES, 1),
    ...each(SUNDRIES),
    turf: tint('grass', SIZES),
    soil: tint('meadow', SIZES),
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
    tag: drawn('good', (width, height, size) => ({
      rows: ['§'.repeat(size === 0 ? 3 : 8)],
      x: size === 0 ? 1 : (width - 8) >> 1,
      y: height >> 1,
    })),
    spade: { role: 'danger', bold: true, frames: corners('╲╱╱╲') },
    banner: banner(),
    caption: caption(),
  };
  for (let steps = 1; steps < GAUGE_STEPS; steps++) {
    sprites[`gauge-${steps}`] = gauge(steps, 0);
    // At the smallest size a zombie fills its tile, and only its eye tells its health.
    sprites[`wound-${steps}`] = gauge(steps, 1);
  }
  return { lawn: { sizes: SIZES, sprites } };
}
