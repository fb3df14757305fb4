import type { Art, Frame, Role, Sprite } from '../../../engine/scene.ts';
import { frames, sprite, tint } from '../../../engine/widgets.ts';
import type { Direction, Point } from '../../../grid/directions.ts';
import { HEIGHT, WIDTH } from '../content/field.ts';
import { LETTERS } from '../text/describe.ts';
import { ASCII_WALLS, HALLS, STONES, WALLS } from './pictures/buildings.ts';

const SIZES: [number, number][] = [
  [1, 1],
  [2, 1],
  [2, 2],
];

/** Health shows in shape as well as in colour: small letters, thinner walls, and at the largest size a gauge. */
const BANDS = ['good', 'warn', 'danger'] as const;
const GAUGES = ['▀▀', '▀·', '··'];
const ASCII_GAUGES = ['==', '=.', '..'];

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

const BANNER = ['╭────────────────────╮', '│   VILLAGE RAZED!   │', '│        §§§         │', '╰────────────────────╯'];

const POINTERS: Readonly<Record<Direction, string>> = { north: '▲', east: '►', south: '▼', west: '◄' };

/** A plain space would let the ground show through. */
const solid = (rows: string[]): string[] => rows.map((row) => row.replaceAll(' ', '\xa0'));
const filled = (mark: string): Frame[] => frames(mark, mark + mark, [mark + mark, mark + mark]);
const boldMark = (role: Role, mark: string): Sprite => ({ ...sprite(role, mark), bold: true });
const blast = (role: Role, mark: string): Sprite => ({ role, bold: true, frames: filled(mark) });

/** A frame just outside the field, which shows wherever the window is larger than it. */
function edges([across, down]: [number, number]): Frame {
  const line = (left: string, fill: string, right: string): string => left + fill.repeat(WIDTH * across) + right;
  const sides = Array<string>(HEIGHT * down).fill(line('│', ' ', '│'));
  return { rows: [line('╭', '─', '╮'), ...sides, line('╰', '─', '╯')], x: -1, y: -1 };
}

/** The corners of a box in reading order. Each sits in the same corner of its tile, when that has several characters. */
const CORNERS: readonly Point[] = [
  { x: 0, y: 0 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: 1, y: 1 },
];

type Named = [name: string, sprite: Sprite];

function corners(name: string, role: Role, marks: string, ascii: string): Named[] {
  return CORNERS.map(({ x, y }, at) => {
    const pictures = (mark: string): Frame[] => frames(mark, { rows: [mark], x }, { rows: [mark], x, y });
    return [`${name}-${at}`, { role, frames: pictures(marks[at]!), bold: true, ascii: pictures(ascii[at]!) }];
  });
}

function figures(role: Role, band: number): Named[] {
  return Object.entries(FIGURES).map(([kind, { gear, ground }]) => {
    const whole = LETTERS[kind as Lettered];
    const letter = role === 'good' ? whole : whole.toLowerCase();
    const pictures = (gauge: string): Frame[] => frames(letter, letter + gear, [letter + gear, gauge]);
    const ascii = pictures(ASCII_GAUGES[band]!);
    return [`${kind}-${role}`, { role, ground, bold: true, frames: pictures(GAUGES[band]!), ascii }];
  });
}

/** Only the smallest picture shows the joins, so the walls of a band share all the others. */
function walls(role: Role, band: number): Named[] {
  const stones = filled(STONES[band]!).slice(1);
  const ascii = filled(ASCII_WALLS[band]!);
  return [...WALLS[band]!].map((mark, joins) => [
    `wall-${role}-${joins}`,
    { role, frames: [{ rows: [mark] }, ...stones], ascii },
  ]);
}

function spritesOfBand(role: Role, band: number): Named[] {
  const hall: Sprite = { role, ground: 'wall', bold: true, frames: frames(...HALLS[band]!.map(solid)) };
  return [...figures(role, band), ...walls(role, band), [`hall-${role}`, hall]];
}

export function art(): Art {
  const sprites: Record<string, Sprite> = {
    ...Object.fromEntries([
      ...BANDS.flatMap(spritesOfBand),
      ...corners('sight', 'accent', '┌┐└┘', '[][]'),
      ...corners('far-sight', 'treasure', '╭╮╰╯', '/\\\\/'),
      ...Object.entries(POINTERS).map(([facing, mark]) => [`facing-${facing}`, boldMark('accent', mark)]),
    ]),
    tint: tint('floor', SIZES),
    pond: { role: 'water', frames: frames('≈', '≈ ', ['≈ ', ' ≈']) },
    danger: sprite('faint', '·'),
    camp: { ...sprite('title', '§', '§^', ['§^', '/\\']), ground: 'title', bold: true },
    grave: { ...sprite('dim', '†'), ascii: frames('x') },
    ball: boldMark('hero', '●'),
    bolt: boldMark('magic', '☼'),
    'arrow-flat': boldMark('item', '-'),
    'arrow-steep': boldMark('item', '|'),
    'arrow-rising': boldMark('item', '/'),
    'arrow-falling': boldMark('item', '\\'),
    eagle: boldMark('treasure', 'V'),
    omen: sprite('treasure', '+'),
    hit: boldMark('hero', '×'),
    splash: blast('magic', '*'),
    flame: blast('fire', '*'),
    smoke: sprite('dim', '░', '░░', ['░░', '░░']),
    banner: {
      role: 'title',
      ground: 'accent',
      bold: true,
      frames: [{ rows: solid(BANNER), x: -BANNER[0]!.length / 2, y: -BANNER.length / 2 }],
    },
    edges: { role: 'faint', frames: SIZES.map(edges) },
  };
  return { field: { sizes: SIZES, sprites } };
}
