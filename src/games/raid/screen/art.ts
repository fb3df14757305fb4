import type { Art, Frame, Role, Sprite } from '../../../engine/scene.ts';
import { frames, sprite, tint } from '../../../engine/widgets.ts';
import type { Direction, Point } from '../../../grid/directions.ts';
import { DEFENCE_KINDS } from '../content/buildings.ts';
import { HEIGHT, WIDTH } from '../content/field.ts';
import { TROOP_KINDS } from '../content/troops.ts';
import { ASCII_SHAPES, LETTERS, SHAPES } from '../text/marks.ts';
import { PAINTINGS, PALETTE, WEAPONS } from './pictures/paintings.ts';

const SIZES: [number, number][] = [
  [1, 1],
  [2, 1],
  [2, 2],
];

/** Health shows in shape as well as in colour: small letters, hollow shapes and thinner walls. */
const BANDS = ['good', 'warn', 'danger'] as const;

/** What a wall to the north, east, south or west adds to the number of a wall's picture. */
export const JOIN_BITS = [1, 2, 4, 8];
/** From sound to ruined. At one character a tile, a wall has a picture for each set of joins. */
const WALLS = ['═║═╚║║╔╠═╝═╩╗╣╦╬', '─│─└││┌├─┘─┴┐┤┬┼', ':'.repeat(16)];
const STONES = '▒░:';
const ASCII_WALLS = '#=:';

const POINTERS: Readonly<Record<Direction, string>> = { north: '↑', east: '→', south: '↓', west: '←' };

type Named = [name: string, sprite: Sprite];

const filled = (mark: string): Frame[] => frames(mark, mark + mark, [mark + mark, mark + mark]);
const blast = (role: Role, mark: string): Sprite => ({ role, bold: true, frames: filled(mark) });

function boldMark(role: Role, mark: string, ascii?: string): Sprite {
  return { ...sprite(role, mark), bold: true, ...(ascii && { ascii: frames(ascii) }) };
}

/** In full colour, a painting takes the place of the largest picture. */
function painted(plain: Sprite, painting: Frame, smaller = plain.frames): Sprite {
  return { ...plain, palette: PALETTE, rich: [smaller[0]!, smaller[1] ?? smaller[0]!, painting] };
}

/** A frame just outside the field, which shows wherever the window is larger than it. */
function edges([across, down]: [number, number]): Frame {
  const end = ` ${'╌'.repeat(WIDTH * across)}`;
  return { rows: [end, ...Array<string>(HEIGHT * down).fill(`╎${' '.repeat(WIDTH * across)}╎`), end], x: -1, y: -1 };
}

/** The corners of a box in reading order. Each sits in the same corner of its tile, when that has several characters. */
const CORNERS: readonly Point[] = [
  { x: 0, y: 0 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: 1, y: 1 },
];

function corners(name: string, role: Role, marks: string, ascii: string): Named[] {
  return CORNERS.map(({ x, y }, at) => {
    const pictures = (mark: string): Frame[] => frames(mark, { rows: [mark], x }, { rows: [mark], x, y });
    return [`${name}-${at}`, { role, frames: pictures(marks[at]!), bold: true, ascii: pictures(ascii[at]!) }];
  });
}

/** A painted hero reaches into the next tile, so to the east the pointer stands back. */
function pointer([facing, mark]: [string, string]): Named {
  const largest = { rows: [mark], x: facing === 'east' ? 1 : 0 };
  return [`facing-${facing}`, { ...sprite('accent', mark, mark, largest), bold: true }];
}

function raiders(role: Role): Named[] {
  return Object.entries(LETTERS).map(([kind, whole]) => {
    const letter = role === 'good' ? whole : whole.toLowerCase();
    const plain = { ...sprite(role, letter, letter, [letter, '╨']), bold: true, ascii: frames(letter) };
    return [`${kind}-${role}`, painted(plain, PAINTINGS[kind as keyof typeof LETTERS])];
  });
}

/** What goes under a troop's painted head. */
function bodies(): Named[] {
  return TROOP_KINDS.map((kind) => {
    const rich = frames([], [], { rows: [LETTERS[kind] + WEAPONS[kind]], y: 1 });
    return [`${kind}-body`, { role: 'good', bold: true, frames: frames([]), rich }];
  });
}

/** A hero's letter, which at the largest size is worn on the chest. */
function crest(letter: string): Sprite {
  const plain = boldMark('hero', letter);
  return { ...plain, rich: frames(letter, letter, { rows: [letter], y: 1 }) };
}

/** It bristles to either side, and in ASCII its bristles tell its health. */
function bristling(mark: string, left: string, right: string): Frame[] {
  const wide = left + mark + mark + right;
  return frames({ rows: [left + mark + right], x: -1 }, { rows: [wide], x: -1 }, { rows: [wide, wide], x: -1 });
}

function defences(role: Role, hurt: number): Named[] {
  const bristle = '!;'[hurt]!;
  return DEFENCE_KINDS.map((kind) => {
    const mark = SHAPES[kind][hurt]!;
    const ascii = bristling(ASCII_SHAPES[kind][hurt]!, bristle, bristle);
    const plain: Sprite = { role, bold: true, frames: bristling(mark, '«', '»'), ascii };
    return [`${kind}-${role}`, painted(plain, PAINTINGS[kind], filled(mark))];
  });
}

function houses(role: Role, hurt: number): Named[] {
  const roof = SHAPES.hut[hurt]!;
  const side = '█▓'[hurt]!;
  const thatch = ASCII_SHAPES.hut[hurt]!;
  const hut: Sprite = {
    role,
    bold: true,
    frames: frames(roof, roof + roof, [roof + roof, side + side]),
    ascii: filled(thatch),
  };
  const hall = (top: string, body: string): Frame[] =>
    SIZES.map(([across, down]) => {
      const wall = body.repeat(2 * across - 1);
      const storeys = Array<string>(2 * down - 1).fill(body.repeat(4 * across));
      return { rows: [...Array<string>(down).fill(top.repeat(4 * across)), ...storeys, `${wall}\xa0\xa0${wall}`] };
    });
  return [
    [`hut-${role}`, painted(hut, PAINTINGS.hut)],
    [`hall-${role}`, painted({ role, frames: hall(roof, side), ascii: hall(thatch, thatch) }, PAINTINGS.hall)],
  ];
}

/** Only the smallest picture shows the joins. A sound wall is a duller green, so that what it guards stands out. */
function walls(role: Role, band: number): Named[] {
  const stones = filled(STONES[band]!).slice(1);
  const ascii = filled(ASCII_WALLS[band]!);
  return [...WALLS[band]!].map((mark, joins) => [
    `wall-${role}-${joins}`,
    { role: role === 'good' ? 'meadow' : role, frames: [{ rows: [mark] }, ...stones], ascii },
  ]);
}

function spritesOfBand(role: Role, band: number): Named[] {
  const hurt = Math.min(band, 1);
  return [...raiders(role), ...defences(role, hurt), ...houses(role, hurt), ...walls(role, band)];
}

/** A tint under a figure. Paintings bring their own colours, so at the largest size it takes what is given. */
function plinth(ground: Role, largest: Frame = { rows: [] }): Sprite {
  return { ground, frames: frames(' ', '  ', largest) };
}

export function art(): Art {
  const sprites: Record<string, Sprite> = {
    ...Object.fromEntries([
      ...BANDS.flatMap(spritesOfBand),
      ...bodies(),
      ...corners('sight', 'accent', '┏┓┗┛', '[][]'),
      ...corners('far-sight', 'treasure', '╭╮╰╯', '()()'),
      ...Object.entries(POINTERS).map(pointer),
    ]),
    tint: tint('floor', SIZES),
    plinth: plinth('homestead'),
    redoubt: plinth('menace', { rows: ['    ', '    '], x: -1 }),
    spikes: {
      role: 'menace',
      bold: true,
      frames: [{ rows: [] }],
      rich: frames({ rows: ['« »'], x: -1 }, { rows: ['«  »'], x: -1 }, []),
    },
    'king-crest': crest(LETTERS.king),
    'queen-crest': crest(LETTERS.queen),
    'king-hurt-crest': crest(LETTERS.king.toLowerCase()),
    'queen-hurt-crest': crest(LETTERS.queen.toLowerCase()),
    // One character has no room for both a letter and a number, and a stack needs its number more.
    count: {
      role: 'hero',
      ground: 'warband',
      bold: true,
      frames: frames('§', { rows: ['§'], x: 1 }, { rows: ['§'], x: 1, y: 1 }),
    },
    'large-count': { role: 'hero', ground: 'warband', bold: true, frames: frames('§§', '§§', { rows: ['§§'], y: 1 }) },
    // Without colour every tile of a pond needs a mark, and with it a few ripples are enough.
    pond: { role: 'pond', ground: 'pond', frames: frames('~', '~ ', ['~ ', '  ']), rich: filled(' ') },
    ripple: sprite('pond', '~'),
    range: sprite('crossfire', '·'),
    rubble: painted(sprite('dim', ','), PAINTINGS.rubble),
    camp: painted(boldMark('accent', '⚑', 'P'), PAINTINGS.camp),
    sign: sprite('accent', '§§§§§§'),
    grave: boldMark('hero', '†'),
    ball: boldMark('hero', '•'),
    bolt: boldMark('magic', '✶'),
    shell: boldMark('fire', '•'),
    'arrow-flat': boldMark('item', '-'),
    'arrow-steep': boldMark('item', '|'),
    'arrow-rising': boldMark('item', '/'),
    'arrow-falling': boldMark('item', '\\'),
    eagle: boldMark('treasure', 'V'),
    omen: sprite('treasure', '`'),
    hit: boldMark('hero', '×'),
    splash: blast('magic', '*'),
    flame: blast('fire', '*'),
    smoke: { role: 'dim', frames: filled("'") },
    edges: { role: 'faint', frames: SIZES.map(edges) },
  };
  return { field: { sizes: SIZES, sprites } };
}
