import type { Art, Frame, Role, Sprite } from '../../../engine/scene.ts';
import { frames, sprite, tint } from '../../../engine/widgets.ts';
import type { Direction } from '../../../grid/directions.ts';
import { HEIGHT, WIDTH } from '../content/field.ts';
import { LETTERS } from '../text/describe.ts';

const SIZES: [number, number][] = [
  [1, 1],
  [2, 1],
  [2, 2],
];

/** Health shows in shape as well as in colour: small letters, thinner walls, and at the largest size a gauge. */
export const BANDS = ['good', 'warn', 'danger'] as const;
const GAUGES = ['▀▀', '▀·', '··'];

type Lettered = keyof typeof LETTERS;

/** What stands beside the letter when a tile is two characters wide, and the tint behind both. */
const FIGURES: Readonly<Record<Lettered, { gear: string; ground: Role }>> = {
  king: { gear: '†', ground: 'accent' },
  queen: { gear: '}', ground: 'accent' },
  barbarian: { gear: '/', ground: 'water' },
  archer: { gear: ')', ground: 'water' },
  balloon: { gear: '°', ground: 'water' },
  cannon: { gear: '═', ground: 'wall' },
  tower: { gear: '☼', ground: 'wall' },
  hut: { gear: '▲', ground: 'wall' },
};

/** By the walls that join it: 1 north, 2 east, 4 south and 8 west. */
const WALLS = ['═║═╚║║╔╠═╝═╩╗╣╦╬', '─│─└││┌├─┘─┴┐┤┬┼', ':'.repeat(16)];
const STONES = ['▒', '░', ':'];
const ASCII_WALLS = ['#', '+', ':'];

const HALLS = [
  [
    ['/▲▲\\', 'TOWN', 'HALL'],
    ['/▲▲▲▲▲▲\\', '║ TOWN ║', '╚═HALL═╝'],
    ['  /▲▲\\  ', ' /▲▲▲▲\\ ', '/▲▲▲▲▲▲\\', '║ TOWN ║', '║ HALL ║', '╚══██══╝'],
  ],
  [
    ['/▲ \\', 'town', 'hall'],
    ['/▲ ▲▲ ▲\\', '│ town │', '└─hall─┘'],
    ['  / ▲\\  ', ' /▲  ▲\\ ', '/▲ ▲▲ ▲\\', '│ town │', '│ hall │', '└──██──┘'],
  ],
  [
    ['. ,.', 'town', 'hall'],
    ['/ .  , .', ': town :', ':.hall.:'],
    ['        ', ' /  .   ', '/ .  , .', ': town :', ': hall :', ':..██..:'],
  ],
];

const BANNER = ['╭────────────────────╮', '│   VILLAGE RAZED!   │', '│        §§§         │', '╰────────────────────╯'];

export const POINTERS: Readonly<Record<Direction, string>> = { north: '▲', east: '►', south: '▼', west: '◄' };

const solid = (rows: string[]): string[] => rows.map((row) => row.replaceAll(' ', '\xa0'));
const filled = (mark: string): Frame[] => frames(mark, mark + mark, [mark + mark, mark + mark]);
const dotted = (role: Role, mark: string): Sprite => ({ ...sprite(role, mark), bold: true });
const blast = (role: Role, mark: string): Sprite => ({ role, bold: true, frames: filled(mark) });

/** A frame just outside the field, which shows wherever the window is larger than it. */
function edges([across, down]: [number, number]): Frame {
  const line = (left: string, fill: string, right: string): string => left + fill.repeat(WIDTH * across) + right;
  const sides = Array<string>(HEIGHT * down).fill(line('│', ' ', '│'));
  return { rows: [line('╭', '─', '╮'), ...sides, line('╰', '─', '╯')], x: -1, y: -1 };
}

function corner(role: Role, mark: string, isRight: boolean, isLow: boolean): Sprite {
  const x = Number(isRight);
  return { ...sprite(role, mark, { rows: [mark], x }, { rows: [mark], x, y: Number(isLow) }), bold: true };
}

/** The four corners of an area, numbered in reading order. */
function corners(name: string, role: Role, marks: string, ascii: string): [string, Sprite][] {
  return [0, 1, 2, 3].map((at) => {
    const draw = (set: string): Sprite => corner(role, set[at]!, at % 2 === 1, at > 1);
    return [`${name}-${at}`, { ...draw(marks), ascii: draw(ascii).frames }];
  });
}

function wounded(role: Role, band: number): [string, Sprite][] {
  const figures = Object.entries(FIGURES).map(([kind, { gear, ground }]): [string, Sprite] => {
    const letter = band === 0 ? LETTERS[kind as Lettered] : LETTERS[kind as Lettered].toLowerCase();
    const pictures = (gauge: string): Frame[] => frames(letter, letter + gear, [letter + gear, gauge]);
    const ascii = pictures(['==', '=.', '..'][band]!);
    return [`${kind}-${role}`, { role, ground, bold: true, frames: pictures(GAUGES[band]!), ascii }];
  });
  const walls = [...WALLS[band]!].map((mark, joins): [string, Sprite] => {
    const pictures = [...frames(mark), ...filled(STONES[band]!).slice(1)];
    return [`wall-${role}-${joins}`, { role, frames: pictures, ascii: filled(ASCII_WALLS[band]!) }];
  });
  const hall: Sprite = { role, ground: 'wall', bold: true, frames: frames(...HALLS[band]!.map(solid)) };
  return [...figures, ...walls, [`hall-${role}`, hall]];
}

export function art(): Art {
  const sprites: Record<string, Sprite> = {
    ...Object.fromEntries([
      ...BANDS.flatMap(wounded),
      ...corners('sight', 'accent', '┌┐└┘', '[][]'),
      ...corners('far-sight', 'treasure', '╭╮╰╯', '/\\\\/'),
      ...Object.entries(POINTERS).map(([facing, mark]) => [`facing-${facing}`, dotted('accent', mark)]),
    ]),
    tint: tint('floor', SIZES),
    pond: { role: 'water', frames: frames('≈', '≈ ', ['≈ ', ' ≈']) },
    danger: sprite('faint', '·'),
    camp: { ...sprite('title', '§', '§^', ['§^', '/\\']), ground: 'title', bold: true },
    grave: { ...sprite('dim', '†'), ascii: frames('x') },
    ball: dotted('hero', '●'),
    bolt: dotted('magic', '☼'),
    'arrow-flat': dotted('item', '-'),
    'arrow-steep': dotted('item', '|'),
    'arrow-rising': dotted('item', '/'),
    'arrow-falling': dotted('item', '\\'),
    eagle: dotted('treasure', 'V'),
    omen: sprite('treasure', '+'),
    hit: dotted('hero', '×'),
    splash: blast('magic', '*'),
    flame: blast('fire', '*'),
    smoke: sprite('dim', '░', '░░', ['░░', '░░']),
    banner: { role: 'title', ground: 'accent', bold: true, frames: [{ rows: solid(BANNER), x: -11, y: -2 }] },
    edges: { role: 'faint', frames: SIZES.map(edges) },
  };
  return { field: { sizes: SIZES, sprites } };
}
