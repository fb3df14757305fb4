// What stands on the land: markets, lairs, the champion's keep, and the party.
import type { Frame, Role, Sprite, Tileset } from '../../../../engine/scene.ts';
import { CLASS_IDS } from '../../content/heroes.ts';
import { groundSprites } from './ground.ts';
import { HEROES } from './heroes.ts';
import { paintingAt, paletteOf } from './likeness.ts';
import { SIZES, daub, drawn, lettered, painted } from './tile.ts';

/** On a low tile a building is a block of its colour round its letter, which stands on a wall if it has one. */
const block = (wall = '#'): Frame[] => SIZES.map(([width]) => ({ rows: [`#${wall}#`], x: width - 3, pixel: [2, 2] }));

const building = (role: Role, drawing: string, pixels: string, wall?: string): Sprite =>
  painted(role, drawn(drawing), pixels, block(wall));

const HOUSE = String.raw`
[ ]: /^^^\ :  /^^^^\  :   ______     :
   : |   | : /______\ :  /_/_/\_\_   :
   :       : |      | : /_________\  :
   :       :          :  |       |   :
`;

const BUILDINGS: Readonly<Record<string, Sprite>> = {
  'house-0': building(
    'roof',
    HOUSE,
    `
  ###  :   ###    :      #  x    :
 ##### :  #####   :    #####x    :
 ppppp : #######  :   #######    :
 ppppp :  ppppp   :  #########   :
       :  ppppp   :   pwpppwp    :
       :  ppppp   :   pvpppvp    :
       :          :   ppppppp    :
       :          :   ppppppp    :
`,
    'p',
  ),
  'house-1': building(
    'roof',
    HOUSE,
    `
 ####x : x        :   x          :
###### : ######   :   x######    :
 ppppp :########  :  #########   :
 ppppp : ppppppp  : ###########  :
       : ppppppp  :  ppppppppp   :
       : ppppppp  :  pvpppppvp   :
       :          :  ppppppppp   :
       :          :  ppppppppp   :
`,
    'p',
  ),
  tent: building(
    'roof',
    String.raw`
/ \:   ^   :    ^     :      |>      :
   : /   \ :  /   \   :    / \       :
   :       :/       \ :  /     \     :
   :       :          :/         \   :
`,
    `
   #   :    wy    :      wyy     :
  #o#  :    #     :      w       :
 #ooo# :   #o#    :      #       :
##ooo##:  #o#o#   :     #o#      :
       : ##ooo##  :    #o#o#     :
       :###ooo### :   #o#o#o#    :
       :          :  #o#ooo#o#   :
       :          : #o##ooo##o#  :
`,
    'o',
  ),
  lair: building(
    'hide',
    String.raw`
( ):  .-.  :  .---.   :    .---.     :
   : /   \ : / vvv \  :   / vvv \    :
   :       :/       \ :  /       \   :
   :       :          : '^^^   ^^^'  :
`,
    `
  b##  :   bb#    :     bbb#     :
 b#o## :  b####   :   bb######   :
b#kkk##: bokoko#  :  b#########  :
##kkk##:b#kkkkk## : b##okokok### :
       :##kkkkk## : ##kkkkkkk### :
       :##kkkkk###:b##krkkkrk####:
       :          :###kkkkkkk####:
       :          :#o#kkkkkkk##o#:
`,
  ),
  keep: building(
    'blood',
    String.raw`
{ }:|^|^|^|:|^| ^ |^| : |^|  ^  |^|  :
   :|_   _|:| |^^^| | : | |^^^^^| |  :
   :       :|__   __| : |   .-.   |  :
   :       :          : |___   ___|  :
`,
    `
k k#k k:k k w## k :k k   w## k k :
kkkkkkk:kkk w k k :kkk   w#  kkk :
ky###yk:kykkkkkyk :kyk k w k kyk :
kk###kk:kkkk#kkkk :kkkkkkkkkkkkk :
       :kkk###kkk :kkkkkk#kkkkkk :
       :kkk###kkk :kykkk###kkkyk :
       :          :kkkkk###kkkkk :
       :          :kkkkk###kkkkk :
`,
  ),
  waymark: painted(
    'amber',
    lettered('< >'),
    `
       :          :              :
   #   :          :              :
  ###  :          :              :
  ###  :    #     :              :
       :   ###    :      #       :
       :   ###    :     ###      :
       :          :    #####     :
       :          :     ###      :
`,
    block(),
  ),
};

const WALKER = String.raw`
[X]: o : o :   :
   :/X\:/X\:   :
   :   :/ \:   :
   :   :   :   :
`;

/** The party's plate is the brightest thing on the map. On the largest tiles the first hero stands on it. */
function partySprites(): Record<string, Sprite> {
  const isLargest = (size: number): boolean => size === SIZES.length - 1;
  const walker = drawn(WALKER).map((frame, size) => (isLargest(size) ? { rows: ['X'], x: 1, y: 3 } : frame));
  const solid = walker.map(({ rows, x = 0 }, size): Frame => {
    const shown = isLargest(size) ? walker[size - 1]!.rows : rows;
    if (shown.length === 1) return { rows, x };
    const plate = shown.map((row) => `[${row.replaceAll(' ', '\xa0')}]`);
    return { rows: plate, x: (SIZES[size]![0] - 5) >> 1, y: SIZES[size]![1] - shown.length };
  });
  const plate = (inset: number): Sprite =>
    daub((width, height) => {
      const across = height === 2 ? 3 : height < 8 ? 5 : 11 - 2 * inset;
      return [(width - across) >> 1, 0, inset && height < 8 ? 0 : across, height];
    });
  const sprites: Record<string, Sprite> = {
    party: { role: 'shadow', bold: true, frames: solid, rich: walker },
    plate: plate(0),
    'plate-inside': plate(1),
  };
  for (const id of CLASS_IDS) {
    const { role, shade, pixels } = HEROES[id];
    const rich = SIZES.map((_, size) =>
      isLargest(size) ? paintingAt(pixels, { column: 6, row: 4, scale: 1 }) : { rows: [] },
    );
    sprites[id] = { role, frames: [], rich, palette: paletteOf(pixels, shade) };
  }
  return sprites;
}

export function lands(): Tileset {
  const sign: Sprite = { role: 'shadow', bold: true, frames: lettered('§') };
  return {
    sizes: SIZES,
    sprites: { ...groundSprites(), ...BUILDINGS, ...partySprites(), sign: { ...sign, rich: sign.frames } },
  };
}
