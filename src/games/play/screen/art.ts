import { EAST, NORTH, NO_EXITS, SOUTH, WEST, withExit, type Way } from '../../../caves/maze.ts';
import type { Art, Frame, Role, Sprite } from '../../../engine/scene.ts';
import { WAYS } from '../../../grid/area.ts';
import { DIRECTIONS } from '../../../grid/directions.ts';

/** A tile, with the margins around its room. The smallest fits 6x8 at 80x24, and the largest 5x6 at 160x48. */
interface Tile {
  width: number;
  height: number;
  left: number;
  top: number;
}

const TILES: Tile[] = [
  { width: 7, height: 3, left: 0, top: 0 },
  { width: 9, height: 3, left: 1, top: 0 },
  { width: 11, height: 3, left: 1, top: 0 },
  { width: 11, height: 5, left: 1, top: 1 },
  { width: 15, height: 5, left: 2, top: 1 },
  { width: 19, height: 7, left: 3, top: 1 },
];

// A roomy tile fits a figure of three characters, a wide one a count beside each pile, and a tall one a row for piles.
const isRoomy = ({ width }: Tile): boolean => width >= 11;
const isWide = ({ width }: Tile): boolean => width >= 15;
const isTall = ({ height }: Tile): boolean => height >= 7;

const half = (length: number): number => Math.floor(length / 2);
const isUpright = (way: Way): boolean => way === NORTH || way === SOUTH;

function drawn(role: Role, draw: (tile: Tile) => Frame, bold?: boolean): Sprite {
  return { role, frames: TILES.map(draw), ...(bold && { bold }) };
}

/** Text around the middle of the tile, moved by some columns and rows. */
function centred({ width, height }: Tile, text: string, across = 0, down = 0): Frame {
  return { rows: [text], x: half(width) - half(text.length) + across, y: half(height) + down };
}

function block({ width, height }: Tile, x: number, y: number, fill: string): Frame {
  return { rows: Array<string>(height - 2 * y).fill(fill.repeat(width - 2 * x)), x, y };
}

function room(tile: Tile): Frame {
  const { rows, x, y } = block(tile, tile.left, tile.top, ' ');
  const inside = rows[0]!.length - 2;
  const sides = rows.slice(2).map(() => `│${' '.repeat(inside)}│`);
  return { rows: [`╭${'─'.repeat(inside)}╮`, ...sides, `╰${'─'.repeat(inside)}╯`], x, y };
}

/** A passage from the edge of the tile inwards, `length` long, with another character at its inner end. */
function passage({ width, height }: Tile, way: Way, length: number, straight: string, inner = straight): Frame {
  const marks = [...Array<string>(length - 1).fill(straight), inner];
  if (way === EAST || way === SOUTH) marks.reverse();
  if (isUpright(way)) return { rows: marks, x: half(width), y: way === NORTH ? 0 : height - length };
  return { rows: [marks.join('')], x: way === WEST ? 0 : width - length, y: half(height) };
}

/** A cave's door, a tunnel's arm, a passage into the unknown, and the sign of a wrapping exit. */
function exitSprites(way: Way): Record<string, Sprite> {
  const initial = DIRECTIONS[way]![0];
  const upright = isUpright(way);
  const straight = upright ? '║' : '═';
  const toMiddle = (tile: Tile): number => half(upright ? tile.height : tile.width);
  const toWall = (tile: Tile): number => (upright ? tile.top : tile.left) + 1;
  const door = (inner: string) => (tile: Tile) => passage(tile, way, toWall(tile), straight, inner);
  const stub = (tile: Tile): Frame =>
    upright ? passage(tile, way, toMiddle(tile), '┆') : passage(tile, way, toMiddle(tile) - 1, '┄');
  return {
    [`door-${initial}`]: { ...drawn('wall', door('╨╞╥╡'[way]!)), ascii: TILES.map(door(straight)) },
    [`way-${initial}`]: drawn('wood', (tile) => passage(tile, way, toMiddle(tile), straight)),
    [`stub-${initial}`]: drawn('faint', stub),
    [`wrap-${initial}`]: drawn('accent', (tile) => passage(tile, way, 1, '▲▶▼◀'[way]!), true),
  };
}

const BENDS: [one: Way, other: Way, mark: string][] = [
  [NORTH, EAST, '╚'],
  [NORTH, SOUTH, '║'],
  [EAST, SOUTH, '╔'],
  [NORTH, WEST, '╝'],
  [EAST, WEST, '═'],
  [SOUTH, WEST, '╗'],
];

function passages(): Record<string, Sprite> {
  const sprites: Record<string, Sprite> = Object.assign({}, ...WAYS.map(exitSprites));
  for (const [one, other, mark] of BENDS) {
    const exits = withExit(withExit(NO_EXITS, one), other);
    sprites[`bend-${exits}`] = drawn('wood', (tile) => centred(tile, mark));
  }
  return sprites;
}

function fogs(): Record<string, Sprite> {
  const fog = (inset: number, fill: string): Sprite =>
    drawn('fog', (tile) => block(tile, tile.left + 1, tile.top + inset, fill));
  return {
    'cave-faint': fog(1, '░'),
    'cave-strong': fog(1, '▓'),
    'tunnel-faint': fog(0, '░'),
    'tunnel-strong': fog(0, '▓'),
  };
}

/** A pile lies to one side of the middle, with its count where there is room. */
function pile(role: Role, mark: string, side: -1 | 1): Sprite {
  const draw = (tile: Tile): Frame => {
    if (isWide(tile)) return centred(tile, `${mark}§§`, side * 3, isTall(tile) ? 1 : 0);
    return centred(tile, mark, isRoomy(tile) ? side * 2 : side);
  };
  return drawn(role, draw, true);
}

function figure(role: Role, small: string, wide: string): Sprite {
  return drawn(role, (tile) => centred(tile, isRoomy(tile) ? wide : small), true);
}

/** A word on the room's top or bottom wall. */
function sign(role: Role, text: string, side: -1 | 1): Sprite {
  return drawn(role, (tile) => centred(tile, text, 0, side * (half(tile.height) - tile.top)), true);
}

function word(role: Role, text: string): Sprite {
  return drawn(role, (tile) => centred(tile, text), role !== 'faint');
}

export function art(): Art {
  const sprites = {
    ...passages(),
    ...fogs(),
    room: drawn('wall', room),
    dark: word('faint', '·'),
    unknown: word('dim', '?'),
    arrows: pile('item', '»', -1),
    gems: pile('treasure', '♦', 1),
    hero: { ...figure('hero', '@', '\xa0@\xa0'), ground: 'accent' as const },
    grave: figure('danger', 'X', '>X<'),
    healthy: figure('monster', 'M', '<M>'),
    wounded: figure('monster', 'm', '<m>'),
    dead: figure('dim', 'x', '<x>'),
    daylight: { ...word('treasure', '\xa0OUT\xa0'), ground: 'treasure' as const },
    'way-out': sign('treasure', 'OUT', 1),
    'way-in': sign('accent', 'IN', 1),
    growl: { ...sign('danger', 'GRRR...', -1), ground: 'danger' as const },
    clue: sign('accent', 'clue', -1),
    safe: word('good', 'safe'),
    doubtful: word('warn', 'maybe'),
    deadly: word('danger', 'DEATH'),
    flight: word('accent', '•'),
    range: word('accent', '§§§'),
  };
  return { caves: { sizes: TILES.map(({ width, height }) => [width, height]), sprites } };
}
