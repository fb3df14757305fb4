// Rock, and the caves and passages carved out of it: painted where the terminal can, and in lines where it cannot.
import type { Frame, Look, Role, Sprite } from '../../engine/scene.ts';
import { WAYS } from '../../grid/area.ts';
import { EAST, NORTH, NO_EXITS, SOUTH, WAY_COUNT, WEST, crossesEdge, isTunnel, opens, withExit } from '../maze.ts';
import type { Cell, Exits, Shape, Way } from '../maze.ts';
import { blob, slab } from './painting.ts';
import { NOTHING, TILES, bold, centred, drawn, initialOf, isUpright, middleOf, type Span, type Tile } from './tiles.ts';

const ROCK_KINDS = 7;
/** One mark of the grain to about so many cells. */
const GRAIN = { rich: 6, plain: 16, floor: 4 };
const VEINS = ['░░░', '░░', '▁▂▁', '░░░░', '╱', '░', '╲▁', '░░░░░'];
const GRIT = ['·', '.', '·', ','];
const SPECKS = ['.', "'", ',', '`'];
/** No two neighbouring caves have quite the same walls. */
const CAVE_DENTS = ['0011000', '1100011'];

export const ROCK: Look[] = Array.from({ length: ROCK_KINDS }, (_, kind) => `rock-${kind}`);

function grain({ width, height }: Tile, kind: number, marks: readonly string[], spacing: number): Frame {
  const rows = Array<string>(height).fill(' '.repeat(width));
  for (let count = 0; count * spacing < width * height - spacing / 2; count++) {
    const scrambled = Math.imul(Math.imul(kind * 64 + count + 1, 0x9e3779b1) >>> 7, 0x85ebca6b) >>> 8;
    const mark = marks[(scrambled >> 12) % marks.length]!;
    const x = (scrambled >> 4) % (width - mark.length + 1);
    const y = (kind + count) % height;
    rows[y] = rows[y]!.slice(0, x) + mark + rows[y]!.slice(x + mark.length);
  }
  return { rows };
}

function rocks(): Record<string, Sprite> {
  const rock = (plain: (tile: Tile) => Frame, rich: (tile: Tile) => Frame): Sprite => ({
    ...drawn('vein', plain, rich),
    ground: 'rock',
  });
  const veined = (kind: number) => (tile: Tile) => grain(tile, kind, VEINS, GRAIN.rich);
  const sprites = ROCK.map((name, kind) => [
    name,
    rock((tile) => grain(tile, kind, SPECKS, GRAIN.plain), veined(kind)),
  ]);
  // Grain would clutter a known place, unless its tile is large.
  const smooth = ({ width, height }: Tile): Frame => ({ rows: Array<string>(height).fill(' '.repeat(width)) });
  const bare = rock(smooth, (tile) => (tile.isGrand ? veined(0) : smooth)(tile));
  return { ...Object.fromEntries(sprites), bare };
}

/** A room in line art: its corner, and its size inside its walls. */
function roomOf({ width, height, margin: [x, y] }: Tile): { x: number; y: number; across: number; down: number } {
  return { x, y, across: width - 2 * x - 2, down: height - 2 * y - 2 };
}

/** A room's walls in line art, from its corners in reading order, and then its level and upright lines. */
export function wallsOf(marks: string): (tile: Tile) => Frame {
  return (tile) => {
    const { x, y, across, down } = roomOf(tile);
    const level = marks[4]!.repeat(across);
    const sides = Array<string>(down).fill(marks[5]! + ' '.repeat(across) + marks[5]!);
    return { rows: [marks[0]! + level + marks[1]!, ...sides, marks[2]! + level + marks[3]!], x, y };
  };
}

function caveFloor(dents: string): Sprite {
  const plain = (tile: Tile): Frame => {
    const { x, y, across, down } = roomOf(tile);
    return { rows: Array<string>(down).fill('\xa0'.repeat(across)), x: x + 1, y: y + 1 };
  };
  const rich = ({ cave, isGrand }: Tile): Frame => {
    const shape = blob(...cave, isGrand ? 2.8 : 3.2, isGrand ? dents : '0', isGrand);
    // The north wall is seen face on, which gives a cave depth and tells it from a passage.
    const wallRows = isGrand ? 3 : 0;
    return { ...shape, rows: shape.rows.map((row, at) => (at < wallRows ? row.replaceAll('#', 'l') : row)) };
  };
  return { ...floor(plain, rich), role: 'cave' };
}

/** A passage in line art from the edge of the tile inwards, `length` long, with another character at its inner end. */
function line({ width, height }: Tile, way: Way, length: number, straight: string, inner = straight): Frame {
  if (length < 1) return NOTHING;
  const marks = [...Array<string>(length - 1).fill(straight), inner];
  if (way === EAST || way === SOUTH) marks.reverse();
  if (isUpright(way)) return { rows: marks, x: middleOf(width), y: way === NORTH ? 0 : height - length };
  return { rows: [marks.join('')], x: way === WEST ? 0 : width - length, y: middleOf(height) };
}

/** The cells between the tile's edge and its middle. */
function reachOf({ width, height }: Tile, way: Way): number {
  const length = isUpright(way) ? height : width;
  return way === NORTH || way === WEST ? middleOf(length) : length - 1 - middleOf(length);
}

/** A line from the tile's edge to just short of its middle. */
export function spoke(tile: Tile, way: Way, across: string, upright: string): Frame {
  return line(tile, way, reachOf(tile, way), isUpright(way) ? upright : across);
}

/** A painted passage from the tile's edge to where the passages cross. */
function arm({ width, height, lane, shaft, isGrand }: Tile, way: Way): Frame {
  const across: Span = isUpright(way) ? shaft : way === WEST ? [0, shaft[0] + 2] : [shaft[1] - 2, 2 * width];
  const down: Span = isUpright(way) ? (way === NORTH ? [0, lane[0] + 1] : [lane[1] - 1, 2 * height]) : lane;
  if (!isGrand) return slab(across, down);
  if (isUpright(way)) {
    return {
      rows: [`r${'#'.repeat(shaft[1] - shaft[0])}r`],
      x: shaft[0] - 1,
      y: down[0],
      pixel: [1, down[1] - down[0]],
    };
  }
  return {
    rows: ['l', ...'#'.repeat(lane[1] - lane[0]), 'r'],
    x: across[0],
    y: lane[0] - 1,
    pixel: [across[1] - across[0], 1],
  };
}

function floor(plain: (tile: Tile) => Frame, rich: (tile: Tile) => Frame): Sprite {
  return { ...drawn('tunnel', plain, rich), palette: { r: 'rim', l: 'ledge' }, isFloor: true };
}

/** A cave's door, a tunnel's arm, a passage into the unknown, and the sign of a wrapping exit. */
function exitSprites(way: Way): Record<string, Sprite> {
  const initial = initialOf(way);
  const straight = isUpright(way) ? '║' : '═';
  const door = (inner: string) => (tile: Tile) =>
    line(tile, way, tile.margin[isUpright(way) ? 1 : 0] + 1, straight, inner);
  const painted = (tile: Tile): Frame => arm(tile, way);
  const dotted = (tile: Tile): Frame =>
    isUpright(way) ? spoke(tile, way, '', '┆') : line(tile, way, reachOf(tile, way) - 1, '┄');
  return {
    [`door-${initial}`]: { ...floor(door('╨╞╥╡'[way]!), painted), ascii: TILES.map(door(straight)) },
    [`way-${initial}`]: floor((tile) => spoke(tile, way, '═', '║'), painted),
    [`stub-${initial}`]: drawn('rim', dotted, (tile) => arm({ ...tile, isGrand: false }, way)),
    [`wrap-${initial}`]: { ...bold(drawn('accent', (tile) => line(tile, way, 1, '▲▶▼◀'[way]!))), ground: 'accent' },
  };
}

/** The two exits of each kind of tunnel, and its middle in double and in single lines. */
export const BENDS = (
  [
    [NORTH, EAST, '╚╰'],
    [NORTH, SOUTH, '║│'],
    [EAST, SOUTH, '╔╭'],
    [NORTH, WEST, '╝╯'],
    [EAST, WEST, '═─'],
    [SOUTH, WEST, '╗╮'],
  ] as const
).map(([one, other, marks]) => ({
  exits: withExit(withExit(NO_EXITS, one), other),
  double: marks[0]!,
  single: marks[1]!,
}));

/** A tunnel's middle. Where it turns, its outer corner is rounded. */
function bendSprite(exits: Exits, mark: string): Sprite {
  const rich = ({ lane, shaft, isGrand }: Tile): Frame => {
    const isStraight = opens(exits, NORTH) === opens(exits, SOUTH);
    const full = '#'.repeat(shaft[1] - shaft[0]);
    const rows = Array<string>(lane[1] - lane[0]).fill(full);
    const cut = (isGrand ? 'r' : ' ').repeat(isGrand ? 2 : 1);
    const rounded = opens(exits, EAST) ? cut + full.slice(cut.length) : full.slice(cut.length) + cut;
    if (!isStraight) rows[opens(exits, NORTH) ? rows.length - 1 : 0] = rounded;
    if (!isGrand) return { rows, x: shaft[0], y: lane[0], pixel: [1, 1] };
    const rim = ` ${'r'.repeat(full.length)}`;
    const north = opens(exits, NORTH) ? rim : rim.replaceAll('r', 'l');
    return { rows: [north, ...rows.map((row) => `r${row}r`), rim], x: shaft[0] - 1, y: lane[0] - 1, pixel: [1, 1] };
  };
  return floor((tile) => centred(tile, mark), rich);
}

/** A dark opening in the rock, for a sign to stand in. */
function hollow({ width, height, isGrand }: Tile): Frame {
  const [x, y] = [2 * middleOf(width) + 1, 2 * middleOf(height) + 1];
  const [across, down] = isGrand ? [9, 3] : [width > 9 ? 7 : 5, 2];
  return blob([x - across, x + across], [y - down, y + down + (isGrand ? 2 : 0)], 2.4);
}

export function groundSprites(): Record<string, Sprite> {
  const sprites: Record<string, Sprite> = Object.assign(rocks(), ...WAYS.map(exitSprites));
  for (const { exits, double } of BENDS) sprites[`bend-${exits}`] = bendSprite(exits, double);
  CAVE_DENTS.forEach((dents, kind) => (sprites[`cave-${kind}`] = caveFloor(dents)));
  sprites.walls = { ...drawn('cave', wallsOf('╭╮╰╯─│')), rich: [] };
  sprites.grit = { ...drawn('ledge', undefined, (tile) => grain(tile, 1, GRIT, GRAIN.floor)), onFloor: true };
  sprites.hollow = drawn('hollow', undefined, hollow);
  return sprites;
}

/** A place whose exits are known, with its floor in some material. Left to themselves, caves are lighter than tunnels. */
export function carvedLook(shape: Shape, cell: Cell, exits: Exits, chosen?: Role, outline = 'walls'): Look {
  const isCave = !isTunnel(exits);
  const tint = chosen ? `:${chosen}` : '';
  let passages = '';
  for (let way = 0; way < WAY_COUNT; way++) {
    if (opens(exits, way)) passages += `|${isCave ? 'door' : 'way'}-${initialOf(way)}${tint}`;
  }
  if (!isCave) return `bare|bend-${exits}${tint}${passages}`;
  const kind = (cell + Math.floor(cell / shape.cols) * (shape.cols + 1)) % CAVE_DENTS.length;
  return `bare|${outline}${tint}${passages}|cave-${kind}${tint}`;
}

/** The layers that show which of a place's exits wrap round the edge. Each begins with its `|`. */
export function wrapLayers(shape: Shape, cell: Cell, exits: Exits): Look {
  if (!shape.wrapped) return '';
  const wrapping = WAYS.filter((way) => opens(exits, way) && crossesEdge(shape, cell, way));
  return wrapping.map((way) => `|wrap-${initialOf(way)}`).join('');
}

/** A place that has not been visited, with the passages that are seen to lead into it. */
export function unvisitedLook(seen: Exits, material: Role = 'hollow'): Look {
  let look = 'bare';
  for (let way = 0; way < WAY_COUNT; way++) if (opens(seen, way)) look += `|stub-${initialOf(way)}`;
  return `${look}|hollow:${material}`;
}
