// The guardians and the hero, close up. In the pixels `#` is the figure's own colour, and the rest are in PALETTE.
import { mirrored } from '../../../caves/screen/painting.ts';
import type { Role } from '../../../engine/scene.ts';
import type { GuardianId } from '../content/breeds.ts';

export const PALETTE: Readonly<Record<string, Role>> = {
  ...{ k: 'shadow', o: 'bone', r: 'blood', y: 'amber', f: 'fire', g: 'glow' },
  ...{ b: 'belly', c: 'cloak', s: 'skin', w: 'ledge', d: 'dust', i: 'diamond', m: 'reek' },
};

export interface Likeness {
  role: Role;
  /** Each `e` is an eye, which is lit for as long as it lives. */
  pixels: string[];
  /** For an ending on a terminal that cannot paint. Each `§` is an eye. */
  text?: string[];
}

// prettier-ignore
export const LIKENESSES: Readonly<Record<GuardianId, Likeness>> = {
  broodmother: { role: 'amethyst',
    pixels: mirrored([
      '     ###',
      ' bb ###r',
      'b  b####',
      'b b ###r',
      ' b bb###',
      'b  b#e#e',
      'b b ####',
      '  b  #e#',
      ' b   o  ',
      ' b    o ']) },
  gaoler: { role: 'dust',
    pixels: mirrored([
      '   o    ',
      '   oo###',
      '    ####',
      '    #eek',
      '    ###k',
      ' ## momm',
      '####wmmm',
      'mm wwwww',
      'mm wywyw',
      'd   www ']) },
  monster: { role: 'hide', text: [' (\\_____/)', ' /  § §  \\', '( \\VVVVV/ )', ' \\ \\AAA/ /', ' /_/---\\_\\'],
    pixels: mirrored([
      ' o      ',
      ' oo     ',
      '  oo####',
      '  ######',
      ' ##ee###',
      ' ###ek##',
      '########',
      '##kokoko',
      '##kkkkrr',
      '###okokr',
      '#b######',
      '## #bbbb',
      'oo oo   ']) },
  king: { role: 'verdigris', text: ['  .---.  \\|/', ' ( § § )  |', ' /)|||(\\__|', '/ (|||) \\ |', '~~~~~~~~~~~'],
    pixels: [
      '     iiii   y y y',
      '    iiiiii  y y y',
      '    ieiiei  yyyyy',
      '    iikkii    y',
      '   #mimmim#   y',
      '  ##mmmmmm##  y',
      ' ####mmmm#####i',
      ' ## ##mm###   y',
      ' ii ##m####   y',
      '    yyyyyyy   y',
      '   #########  y',
      '   #########  y',
      '  ########### y'] },
  wyrm: { role: 'blood', text: ['  __/\\/\\', ' <_§    \\', '  VV\\  \\  /\\', '   _/  /_/ /', '  (_______/'],
    pixels: [
      '      o  o',
      '     o  o',
      '   ######f',
      ' ###ee####f',
      '###########',
      'o o kk#####f',
      ' o####  ###',
      '       y###f   f',
      '      y###    ##',
      '     y###f    ##',
      '     y###  f ###',
      '     yy########',
      '      yyyyyyy'] },
};

/** With both arms up, to hold the crown. */
export const VICTOR = {
  pixels: [
    's     s',
    'c www c',
    'cwwwwwc',
    'csksksc',
    ' csssc ',
    '  ccc  ',
    '  wyw  ',
    ' ccccc ',
    '  w w  ',
    ' ww ww ',
  ],
  text: ['\\ O /', ' \\|/', '  |', ' / \\'],
};

export const CROWN = { pixels: ['# # # #', '#######', '#r#i#r#'], text: ['\\^^^/'] };
