// What stands on the land: markets, lairs, the champion's keep, and the party.
import type { Frame, Role, Sprite, Tileset } from '../../../../engine/scene.ts';
import { CLASS_IDS } from '../../content/heroes.ts';
import { groundSprites } from './ground.ts';
import { HEROES } from './heroes.ts';
import { paintingAt, paletteOf } from './likeness.ts';
import { SIZES, drawn, lettered, painted } from './tile.ts';

/** On a low tile a building is a block of its colour behind its letter. */
const BLOCK: Frame[] = SIZES.map(([width]) => ({ rows: ['#'], x: width - 3, pixel: [6, 2] }));

const building = (role: Role, drawing: string, pixels: string): Sprite => painted(role, drawn(drawing), pixels, BLOCK);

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
 ooooo : #######  :   #######    :
 ooooo :  ooooo   :  #########   :
       :  ooooo   :   owooowo    :
       :  ooooo   :   ovooovo    :
       :          :   ooooooo    :
       :          :   ooooooo    :
`,
  ),
  'house-1': building(
    'roof',
    HOUSE,
    `
 ####x : x        :   x          :
###### : ######   :   x######    :
 ooooo :########  :  #########   :
 ooooo : ooooooo  : ###########  :
       : ooooooo  :  ooooooooo   :
       : ooooooo  :  ovooooovo   :
       :          :  ooooooooo   :
       :          :  ooooooooo   :
`,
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
    BLOCK,
  ),
};

/** On the largest tiles the first hero stands for the party. The badge is the brightest thing on the map. */
function partySprites(): Record<string, Sprite> {
  const badge = SIZES.map(([width, height]): Frame => {
    const across = height === 1 ? 3 : 5;
    return { rows: ['#'], x: (width - across) & ~1, y: 2 * height - 2, pixel: [2 * across, 2] };
  });
  const sprites: Record<string, Sprite> = {
    party: { role: 'shadow', bold: true, frames: lettered('[X]'), rich: lettered('X') },
    badge: { role: 'diamond', frames: [], rich: badge },
  };
  for (const id of CLASS_IDS) {
    const { role, shade, pixels } = HEROES[id];
    const bust = pixels.slice(0, 6);
    const rich = SIZES.map(([, height]) => (height < 4 ? { rows: [] } : paintingAt(bust, { column: 7, row: 3, scale: 1 })));
    sprites[id] = { role, frames: [], rich, palette: paletteOf(bust, shade) };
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
