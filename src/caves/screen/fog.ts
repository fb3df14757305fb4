// Smell, as fog that lies on whatever floor a place has. It thins out towards the next place.
import type { Frame, Look, Role, Sprite } from '../../engine/scene.ts';
import { EAST, WEST, opens, type Exits } from '../maze.ts';
import type { Smell } from '../smell.ts';
import { slab } from './painting.ts';
import { TILES, drawn, middleOf, type Tile } from './tiles.ts';

/** Each is repeated along the rows of a tile: painted, in line art and in ASCII. None needs its colour to be told apart. */
const WISPS = {
  faint: { role: 'reek', rich: '~ ~  ~ ', plain: '~', ascii: '~' },
  strong: { role: 'wisp', rich: '≈≈░≈≈░░', plain: '≈▓', ascii: '%' },
  'old-faint': { role: 'shadow', rich: '. ', plain: '.', ascii: '.' },
  'old-strong': { role: 'shadow', rich: ':', plain: ':', ascii: ':' },
} as const;

/** The cells at a tile's edge where fog is thin. A small tile has none to spare above and below. */
const fringeOf = ({ isGrand }: Tile): [across: number, down: number] => (isGrand ? [2, 1] : [1, 0]);

/** How far each row of wisps is shifted from the one above. */
const SLANT = 3;

/** The first wisp falls on the middle of the tile, which is the only cell that has floor in every shape of place. */
function drift(wisps: string, { width, height }: Tile, [x, y] = [0, 0]): Frame {
  const wispAt = (col: number, row: number): string =>
    wisps.at((col - middleOf(width) + SLANT * (row - middleOf(height))) % wisps.length)!;
  const rowAt = (row: number): string => Array.from({ length: width - 2 * x }, (_, at) => wispAt(x + at, row)).join('');
  return { rows: Array.from({ length: height - 2 * y }, (_, at) => rowAt(y + at)), x, y };
}

/** It stops short of the fringe only on a side with an exit: bare floor on any other would look like one. */
function bank(opensWest: boolean, opensEast: boolean): Sprite {
  const shape = (tile: Tile): Frame => {
    const [x, y] = fringeOf(tile);
    return slab([opensWest ? 2 * x : 0, 2 * (tile.width - (opensEast ? x : 0))], [2 * y, 2 * (tile.height - y)]);
  };
  return { ...drawn('haze', undefined, shape), onFloor: true };
}

function fringe(tile: Tile): Frame {
  const { width, height } = tile;
  const [x, y] = fringeOf(tile);
  const side = '░▒'.slice(-x);
  const sides = side.padEnd(width - x) + [...side].reverse().join('');
  return {
    rows: Array.from({ length: height }, (_, row) => (row < y || row >= height - y ? '▒'.repeat(width) : sides)),
  };
}

export function fogSprites(): Record<string, Sprite> {
  const sprites: Record<string, Sprite> = {
    bank: bank(false, false),
    'bank-w': bank(true, false),
    'bank-e': bank(false, true),
    'bank-we': bank(true, true),
    fringe: { ...drawn('haze', undefined, fringe), onFloor: true },
  };
  for (const [name, { role, rich, plain, ascii }] of Object.entries(WISPS)) {
    sprites[`fog-${name}`] = {
      ...drawn(
        role,
        (tile) => drift(plain, tile),
        (tile) => drift(rich, tile, fringeOf(tile)),
      ),
      ascii: TILES.map((tile) => drift(ascii, tile)),
      onFloor: true,
    };
  }
  return sprites;
}

/** What lies on a place's floor. An old smell is grey and still. */
export function airLook(exits: Exits, smell: Smell, isOld: boolean): Look {
  if (smell === 'none') return 'grit';
  const fresh: Role = smell === 'faint' ? 'haze' : 'reek';
  const material = isOld ? 'dust' : fresh;
  const sides = `${opens(exits, WEST) ? 'w' : ''}${opens(exits, EAST) ? 'e' : ''}`;
  return `bank${sides && '-'}${sides}:${material}|fringe:${material}|fog-${isOld ? 'old-' : ''}${smell}`;
}
