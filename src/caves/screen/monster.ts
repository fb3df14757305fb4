// The monster, close up: 22 pixels wide, and in characters for terminals that cannot paint.
import type { Role } from '../../engine/scene.ts';
import { mirrored } from './painting.ts';

export interface Likeness {
  pixels: string[];
  text: string[];
}

export const MONSTER_PALETTE: Record<string, Role> = {
  h: 'hide',
  b: 'belly',
  o: 'bone',
  r: 'blood',
  k: 'shadow',
  e: 'amber',
  w: 'wood',
  f: 'danger',
};

const HORNS = [
  'o          ', //
  'oo     hhbb',
  ' ooo hhbbbb',
  '  oohbbbbbb',
];
const MAW = [
  'hhhhhhhhhkh', //
  'hhhkkkkkkkk',
  'hhkookokook',
  'hhkokkkkokk',
  ' hkkkkkkrrr',
  ' hhkokkrrrr',
  '  hhookooko',
  ' bbhhhhhhhh',
  'ohoho  hhhh',
];

function over(under: readonly string[], patch: readonly string[]): string[] {
  return under.map((row, y) => [...row].map((pixel, x) => patch[y]?.[x]?.trim() || pixel).join(''));
}

export const ROARING: Likeness = {
  pixels: mirrored([...HORNS, '  hhkkhbbbb', ' hhheekkhhb', ' hhheeekhhh', ...MAW]),
  text: [
    ' (\\   .--------.   /)',
    "  \\'-'          '-'/",
    '  /  (O\\      /O)  \\',
    ' |        ..        |',
    ' |  /VvVvVvvVvVvV\\  |',
    ' |  \\            /  |',
    "  \\  'A^A^A^^A^A'  /",
    " ,,,'-..______..-',,,",
  ],
};

export const HOWLING: Likeness = {
  pixels: over(mirrored([...HORNS, '  hhkkhbbbb', ' hhhhhkkhhb', ' hhhkkhhhhh', ...MAW]), [
    '              ff',
    '             fwf',
    '            rw',
    '           rwr',
    '           rr',
    '           r',
  ]),
  text: ROARING.text
    .with(0, ' (\\   .-----/--.   /)')
    .with(1, "  \\'-'     *    '-'/")
    .with(2, '  /   >        <   \\'),
};

export const SLAIN: Likeness = {
  pixels: over(
    mirrored([
      '           ',
      '           ',
      '           ',
      '       hhbb',
      'oo   hhbbbb',
      ' ooohbbbbbb',
      '  hhkhkhbbb',
      ' hhhhkhhhhh',
      ' hhhkhkhhhh',
      'hhhhhhhhhhh',
      'hhkokokokok',
      'ohohhhhhhhh',
    ]),
    [
      '      ff       ff',
      '      fw      fwf',
      '        w     w',
      '        wr   wr',
      '         r   r',
      '',
      '',
      '',
      '',
      '',
      '            rrr',
      '            rrr',
    ],
  ),
  text: [
    '        \\    /',
    ' __   .--*--*--.   __',
    " '-.-'          '-.-'",
    '  /    X      X    \\',
    ' (__vVvVvVvVUvVvV___)',
  ],
};
