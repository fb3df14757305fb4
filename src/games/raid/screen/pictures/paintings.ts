// What stands on the field at the largest tile size, in quarters of a cell. An `o` takes the colour of its health.
import type { Frame, Role } from '../../../../engine/scene.ts';
import type { TroopKind } from '../../content/troops.ts';

export const PALETTE: Record<string, Role> = {
  t: 'thatch',
  i: 'iron',
  r: 'menace',
  m: 'magic',
  s: 'skin',
  g: 'treasure',
  w: 'hero',
  b: 'warband',
  d: 'dust',
};

const painting = (x: number, y: number, ...rows: string[]): Frame => ({ rows, x, y, pixel: [1, 1] });

export const PAINTINGS = {
  hut: painting(-2, 0, '  tttt  ', 'tttttttt', ' oooooo ', ' oo  oo '),
  hall: painting(
    0,
    0,
    '       gggg     ',
    '       g        ',
    '     tttttt     ',
    '   tttttttttt   ',
    ' tttttttttttttt ',
    'tttttttttttttttt',
    ' oooooooooooooo ',
    ' oo  oooooo  oo ',
    ' oooooooooooooo ',
    ' oooooo  oooooo ',
    ' oooooo  oooooo ',
    'iiiiii    iiiiii',
  ),
  cannon: painting(-2, 0, 'o  ooooo', 'oooooooo', '  rrrr  ', ' rr  rr '),
  tower: painting(-2, -2, '   mm   ', 'r mmmm r', 'rrrrrrrr', ' oooooo ', '  oooo  ', 'rroooorr'),
  mortar: painting(-2, 0, 'oo    oo', ' oo  oo ', 'r oooo r', 'rrrrrrrr'),
  king: painting(-2, -2, ' g gg gw', ' ggggggw', '  ssss w', '  ssss w', 'oo    gg', 'oo    o '),
  queen: painting(-2, -2, ' g gg g ', ' gggggg ', ' tsssstw', ' tsssstw', 'oo    ow', 'oo    w '),
  // A troop has only two cells by two, so its head is painted and its letter and weapon are written under that.
  barbarian: painting(0, 0, 'tttt', 'ssss'),
  archer: painting(0, 0, 'mmmm', 'ssss'),
  balloon: painting(0, 0, ' oo ', 'oooo'),
  guard: painting(0, 0, 'iiii', 'ssss'),
  sapper: painting(0, 0, 'gggg', 'ssss'),
  camp: painting(0, 0, 'bbbb', 'bbb ', 'w   ', 'w   '),
  rubble: painting(0, 0, '    ', '    ', ' d  ', 'dd d'),
};

export const WEAPONS: Readonly<Record<TroopKind, string>> = {
  barbarian: '/',
  archer: ')',
  balloon: "'",
  guard: ']',
  sapper: '*',
};
