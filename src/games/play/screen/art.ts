import type { Art, Frame, Role, Sprite } from '../../../engine/scene.ts';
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

const isWide = ({ width }: Tile): boolean => width >= 15;
const isTall = ({ height }: Tile): boolean => height >= 7;

function drawn(role: Role, draw: (tile: Tile) => Frame, bold?: boolean): Sprite {
  return { role, frames: TILES.map(draw), ...(bold && { bold }) };
}

/** Text around the middle of the tile, moved by some columns and rows. */
function centred({ width, height }: Tile, text: string, across = 0, down = 0): Frame {
  return { rows: [text], x: (width >> 1) - (text.length >> 1) + across, y: (height >> 1) + down };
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
function passage(
  { width, height }: Tile,
  direction: number,
  length: number,
  straight: string,
  inner = straight,
): Frame {
  const marks = [...Array<string>(length - 1).fill(straight), inner];
  if (direction === 1 || direction === 2) marks.reverse();
  if (direction % 2 === 0) return { rows: marks, x: width >> 1, y: direction === 0 ? 0 : height - length };
  return { rows: [marks.join('')], x: direction === 3 ? 0 : width - length, y: height >> 1 };
}

function passages(): Record<string, Sprite> {
  const sprites: Record<string, Sprite> = {};
  DIRECTIONS.forEach(([name], direction) => {
    const isUpright = direction % 2 === 0;
    const straight = isUpright ? '║' : '═';
    const half = (tile: Tile): number => (isUpright ? tile.height : tile.width) >> 1;
    const door = (inner: string) => (tile: Tile) =>
      passage(tile, direction, (isUpright ? tile.top : tile.left) + 1, straight, inner);
    sprites[`door-${name}`] = { ...drawn('wall', door('╨╞╥╡'[direction]!)), ascii: TILES.map(door(straight)) };
    sprites[`way-${name}`] = drawn('wood', (tile) => passage(tile, direction, half(tile), straight));
    sprites[`stub-${name}`] = drawn('faint', (tile) =>
      passage(tile, direction, half(tile) - (isUpright ? 0 : 1), isUpright ? '┆' : '┄'),
    );
    sprites[`wrap-${name}`] = drawn('accent', (tile) => passage(tile, direction, 1, '▲▶▼◀'[direction]!), true);
  });
  for (const [exits, corner] of Object.entries({ 3: '╚', 5: '║', 6: '╔', 9: '╝', 10: '═', 12: '╗' })) {
    sprites[`bend-${exits}`] = drawn('wood', (tile) => centred(tile, corner));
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
function pile(role: Role, mark: string, side: number): Sprite {
  return drawn(
    role,
    (tile) =>
      isWide(tile)
        ? centred(tile, `${mark}§§`, side * 3, isTall(tile) ? 1 : 0)
        : centred(tile, mark, side * (tile.width > 9 ? 2 : 1)),
    true,
  );
}

function figure(role: Role, small: string, wide: string): Sprite {
  return drawn(role, (tile) => centred(tile, tile.width > 9 ? wide : small), true);
}

/** A word on the room's top or bottom wall. */
function sign(role: Role, text: string, side: number): Sprite {
  return drawn(role, (tile) => centred(tile, text, 0, side * ((tile.height >> 1) - tile.top)), true);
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
