// What the land is made of. Open ground is pale and nearly bare, and what blocks the way is dark and fills its tile.
import type { Frame, Role, Sprite } from '../../../../engine/scene.ts';
import type { BarrierId, GroundId } from '../../content/terrain.ts';
import { VARIANTS } from './shared.ts';
import { SIZES, covered, daub, painted } from './tile.ts';

/** What grows on each ground, in two sizes. */
const GROWTH: Readonly<Record<GroundId, { role: Role; marks: [string, string] }>> = {
  meadow: { role: 'meadow', marks: [',', '"'] },
  field: { role: 'item', marks: ["'", '|||'] },
  heath: { role: 'silk', marks: ['.', '*'] },
  marsh: { role: 'coral', marks: ['_', '_|_'] },
  ash: { role: 'wall', marks: ['.', '. .'] },
  scree: { role: 'chalk', marks: ["'", 'o.'] },
};

/** Where the marks of each variant stand, as shares of a tile. */
const SPOTS = [
  [0.45, 0.5, 0.1, 0],
  [0.3, 0, 0.8, 0.9],
  [0.55, 0.9, 0.15, 0.3],
] as const;

function scattered([small, large]: [string, string], variant: number): Frame[] {
  const [largeX, largeY, smallX, smallY] = SPOTS[variant]!;
  return SIZES.map(([width, height]) => {
    if (height === 1) return { rows: [small], x: width >> 1 };
    const rows = Array<string>(height).fill('');
    rows[Math.floor(smallY * height)] = ' '.repeat(Math.floor(smallX * width)) + small;
    rows[Math.floor(largeY * height)] = ' '.repeat(Math.floor(largeX * width)) + large;
    return { rows };
  });
}

const BARRIERS: Readonly<Record<BarrierId, Sprite>> = {
  wood: painted(
    'leaf',
    covered('♣♣♠'),
    `
 #   # :  #       :   #      #   :
### ###: ###   #  :  ###    ###  :
###k###:##### ### : #####   ###  :
 k   k :  k  #####:  ###k  ##### :
       :   #   k  : #####  k###k :
       :  ###     :   w  # ##### :
       :          :     ###  w   :
       :          :    #####     :
`,
  ),
  peak: painted(
    'dust',
    covered('/\\'),
    `
   n   :   n      :    n         :
  nni  :  nni     :   nni        :
 ##nkk :  #nkk n  :  #nnik   n   :
####kkk: ###kk#ni :  ##nkk  nni  :
       :####k###kk: ####kkk#nkk  :
       :####k###kk: ###kkk###kkk :
       :          :#####k####kkk :
       :          :####k######kkk:
`,
  ),
  water: { role: 'water', frames: covered('≈'), rich: scattered(['~', '~~'], 0) },
  lava: painted(
    'fire',
    covered('≈▒'),
    `
 rr    : rr       :  rrr         :
r##r r :r##rr  rr : r###rr   rr  :
 ry#r#r: rr#yrr##r:  rr#y#rrr##r :
   rr  :   r###rr :    r##y###r  :
       : rr  rr   :     rr###r   :
       :          : rr    rrr    :
       :          :r##r      rr  :
       :          : rr           :
`,
  ),
};

const cornerWidth = (width: number, height: number): number => (height > 2 ? Math.round(width / 7) : 0);

/** In the order of north-west, north-east, south-west and south-east. They round a patch off. */
const CORNERS = [0, 1, 2, 3].map((corner) =>
  daub((width, height) => {
    const across = cornerWidth(width, height);
    return [corner % 2 ? width - across : 0, corner > 1 ? height - 1 : 0, across, 1];
  }),
);

export function groundSprites(): Record<string, Sprite> {
  const sprites: Record<string, Sprite> = { fill: daub((width, height) => [0, 0, width, height]), ...BARRIERS };
  CORNERS.forEach((corner, at) => (sprites[`corner-${at}`] = corner));
  for (const [id, { role, marks }] of Object.entries(GROWTH)) {
    for (let variant = 0; variant < VARIANTS; variant++)
      sprites[`${id}-${variant}`] = { role, frames: scattered(marks, variant) };
  }
  return sprites;
}
