// Who and what stands on a maze's floor.
import type { Frame, Look, Role, Sprite } from '../../engine/scene.ts';
import { ARCHER_PALETTE } from './archer.ts';
import { MONSTER_PALETTE } from './monster.ts';
import { blob, pixelArt, slab } from './painting.ts';
import { NOTHING, TILES, bold, centred, drawn, isRoomy, middleOf, type Tile } from './tiles.ts';

/** Light on the floor round whoever carries the torch. */
function pool(tile: Tile): Frame {
  const [x, y] = [2 * middleOf(tile.width) + 1, 2 * middleOf(tile.height) + 1];
  if (tile.isGrand) return blob([x - 7, x + 7], [y - 3, y + 3], 3.5);
  return isRoomy(tile) ? slab([x - 3, x + 3], [y - 1, y + 3]) : slab([x - 3, x + 3], [y - 1, y + 1]);
}

/** In quarters of a cell. The face is left for the `@`. */
const FIGURE = [' ff         ', ' ff cccc w  ', ' w  c  c  w ', ' w  c  c  w ', ' ccccccccww ', '   cccccc   '];
const SMALL_FIGURE = ['cccccc', ' cccc '];

function archer(): Record<string, Sprite> {
  const body = ({ width, height, isGrand }: Tile): Frame => {
    const [x, y] = [2 * middleOf(width), 2 * middleOf(height)];
    if (isGrand) return { rows: FIGURE, x: x - 5, y: y - 2, pixel: [1, 1] };
    return height > 3 ? { rows: SMALL_FIGURE, x: x - 2, y: y + 2, pixel: [1, 1] } : NOTHING;
  };
  const face = (tile: Tile): Frame => centred(tile, '@');
  return {
    pool: { ...drawn('torch', undefined, pool), onFloor: true },
    hero: { ...bold(drawn('bone', (tile) => centred(tile, '\xa0@\xa0'), face)), ground: 'cloak' },
    figure: { ...drawn('cloak', undefined, body), palette: ARCHER_PALETTE },
  };
}

export const HERO: Look = 'hero|figure';

/** How many gems of a pile are drawn at most. They lie to the right of the middle, the first nearest. */
const GEMS_DRAWN = 4;

function loot(): Record<string, Sprite> {
  const arrow = (small: string, long: string) => (tile: Tile) => {
    if (tile.isGrand) return { ...centred(tile, long, -4 + (long.length >> 1) - 1), rows: [long, '§§§'] };
    return isRoomy(tile) ? { ...centred(tile, small, -2), rows: [small, '§§'] } : centred(tile, small, -1);
  };
  const gem = (place: number) => (tile: Tile) => {
    if (isRoomy(tile)) return centred(tile, '◆', (tile.isGrand ? 3 : 2) + (place & 1), place >> 1);
    return place < 2 ? centred(tile, '◆', 1 + place) : NOTHING;
  };
  const gems = Array.from({ length: GEMS_DRAWN }, (_, place) => [
    `gem-${place}`,
    bold(drawn('ruby', gem(place), gem(place))),
  ]);
  const arrows = {
    ...bold(drawn('item', arrow('»→', '»─→'))),
    // They often lie beside a narrow passage, so they bring a ground of their own.
    ground: 'item' as const,
    ascii: TILES.map(arrow('->', '>->')),
  };
  return { ...Object.fromEntries(gems), arrows };
}

/** The layers of what lies in a place, each beginning with its `|`. `gems` has a role for each gem, the best first. */
export function lootLayers(arrows: number, gems: readonly Role[]): Look {
  const drawnGems = gems.slice(0, GEMS_DRAWN).map((role, place) => `|gem-${place}:${role}`);
  return (arrows > 0 ? `|arrows=${arrows}` : '') + drawnGems.join('');
}

// prettier-ignore
export const MONSTERS = {
  healthy: ['o         o', 'oo hbbbh oo', ' ohbbbbbho ', ' heekhkeeh ', 'hhhhhhhhhhh', 'hkokokokokh', 'hhkkrrrkkhh', ' ohohhhoho '],
  wounded: ['o      f  o', 'oo hbbwh oo', ' ohbbrbbho ', ' hkkhhkeeh ', 'hhhhhhhhhhh', 'hkokokokokh', 'hhkkrrrkkhh', ' ohohhhoho '],
  dead: ['', '   f   f', '   w   w', 'oo wbbbw oo', ' hhbbbbbhh ', 'hhkkhhhkkhh', 'hhhhhhhhhhh', 'hhokorrokhh'],
};

/** Where there is no room to paint it, a monster is a face on a patch of hide. */
function monster(name: keyof typeof MONSTERS, role: Role, face: string): Record<string, Sprite> {
  const body = (tile: Tile): Frame => {
    const [x, y] = [middleOf(tile.width), middleOf(tile.height)];
    if (tile.isGrand) return pixelArt(MONSTERS[name], x - 5, 2 * y - 2);
    return {
      rows: [name === 'dead' ? '' : 'o      o', 'hhhhhhhh', 'hhhhhhhh'],
      x: 2 * x - 3,
      y: 2 * y - 1,
      pixel: [1, 1],
    };
  };
  const text = (tile: Tile): Frame => centred(tile, face);
  return {
    [`${name}-body`]: { ...drawn('hide', undefined, body), palette: MONSTER_PALETTE },
    [name]: bold(drawn(role, text, (tile) => (tile.isGrand ? NOTHING : text(tile)))),
  };
}

export function monsterLook(state: keyof typeof MONSTERS): Look {
  return `${state}-body|${state}`;
}

export function thingSprites(): Record<string, Sprite> {
  return {
    ...archer(),
    ...loot(),
    ...monster('healthy', 'amber', 'òMó'),
    ...monster('wounded', 'amber', '>mó'),
    ...monster('dead', 'bone', 'x_x'),
  };
}
