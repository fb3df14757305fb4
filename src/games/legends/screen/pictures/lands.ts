import type { Frame, Role, Sprite, Tileset } from '../../../../engine/scene.ts';
import { sprite, tint } from '../../../../engine/widgets.ts';

const SIZES: [number, number][] = [
  [3, 1],
  [6, 2],
  [9, 3],
  [12, 4],
];

/** The pictures of one sprite side by side, parted by colons, with as many rows each as its size has.
 * They must be ASCII, because the bundler escapes any other character, which a raw string then keeps. */
function tile(role: Role, sheet: string, bold?: boolean): Sprite {
  const rows = sheet
    .split('\n')
    .slice(1, -1)
    .map((row) => row.split(':'));
  const pictures = SIZES.map(([, height], size) => rows.slice(0, height).map((row) => row[size]!));
  return { ...sprite(role, ...pictures), ...(bold && { bold }) };
}

/** A letter where every tile shows its own, so that it stands out from the picture round it. */
function letter(role: Role, mark: string): Sprite {
  const places = [
    [1, 0],
    [2, 1],
    [4, 1],
    [5, 2],
  ] as const;
  return { ...sprite(role, ...places.map(([x, y]) => ({ rows: [mark], x, y }))), bold: true };
}

const filled = (mark: string): Frame[] =>
  SIZES.map(([width, height]) => ({ rows: Array<string>(height).fill(mark.repeat(width)) }));

export function lands(): Tileset {
  return {
    sizes: SIZES,
    sprites: {
      shade: tint('floor', SIZES),
      'downs-0': tile(
        'meadow',
        String.raw`
 . : ,    :  ,      :   ,        :
   :   "  :     \|/ :       \|/  :
   :      : "       :  "         :
   :      :         :        .   :
`,
      ),
      'downs-1': tile(
        'meadow',
        String.raw`
 . :   .  :      .  :        "   :
   : \|/  : \|/     : \|/        :
   :      :     ,   :      ,     :
   :      :         :  .     \|/ :
`,
      ),
      'fens-0': tile(
        'smell',
        String.raw`
 . : ~    :  ~      :  ~~        :
   :  _|_ :    _||_ :      _||_  :
   :      : .       : .          :
   :      :         :     ~      :
`,
      ),
      'fens-1': tile(
        'smell',
        String.raw`
 . :   .  :      .  :        .   :
   : ~    : _|_     :  _|_       :
   :      :     ~~  :       ~~   :
   :      :         : ~          :
`,
      ),
      'crags-0': tile(
        'floor',
        String.raw`
 . : .    :  .      :  .         :
   :   ^  :     _^_ :       _^_  :
   :      : '       : '          :
   :      :         :      .     :
`,
      ),
      'crags-1': tile(
        'floor',
        String.raw`
 . :   '  :      '  :         '  :
   : . .  : ^       :  ^.        :
   :      :    . .  :       . .  :
   :      :         : .          :
`,
      ),
      blocked: { role: 'wall', frames: filled('░'), ascii: filled('#') },
      market: tile(
        'wood',
        String.raw`
   : ,^,  :  /^^^\  :   _____    :
   : | |  :  |   |  :  /_/_\_\   :
   :      :  '---'  :  |     |   :
   :      :         :  '-----'   :
`,
      ),
      lair: tile(
        'magic',
        String.raw`
( ): .-.  :  .---.  :   .---.    :
   :/   \ : /     \ :  / vvv \   :
   :      : '^^ ^^' : /       \  :
   :      :         : '^^^ ^^^'  :
`,
      ),
      champion: tile(
        'danger',
        String.raw`
[ ]:|^^^| : |^|^|^| : |^| ^ |^|  :
   :|_ _| : |     | : | |^^^| |  :
   :      : |_/^\_| : |       |  :
   :      :         : |__/^\__|  :
`,
        true,
      ),
      O: letter('dim', 'O'),
      M: letter('treasure', 'M'),
      L: letter('magic', 'L'),
      C: letter('danger', 'C'),
      party: {
        ...sprite(
          'hero',
          '[X]',
          { rows: ['[X]'], x: 1, y: 1 },
          { rows: ['[\xa0X\xa0]'], x: 2, y: 1 },
          { rows: ['[\xa0\xa0X\xa0\xa0]'], x: 2, y: 2 },
        ),
        bold: true,
        ground: 'accent',
      },
    },
  };
}
