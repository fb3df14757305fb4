// The player, close up: 11 pixels wide, with a torch in one hand and a bow in the other.
import type { Role } from '../../engine/scene.ts';
import type { Likeness } from './monster.ts';

export const ARCHER_PALETTE: Record<string, Role> = {
  c: 'cloak',
  s: 'skin',
  k: 'shadow',
  w: 'ledge',
  y: 'amber',
  f: 'fire',
  o: 'bone',
};

export const ARCHER: Likeness = {
  pixels: [
    ' f         ',
    'fyf  cc    ',
    ' y  cccc w ',
    ' w  csss ow',
    ' w  csks ow',
    ' sc  sss ow',
    ' wcccccccsw',
    '   ccccc ow',
    '   cwwyw ow',
    '   ccccc w ',
    '  cccccc   ',
    '    w w    ',
    '    wwww   ',
  ],
  text: [' *   _', " |  ('') \\", " '--/  \\--)", '   /____\\/', '    |  |'],
};

export const CROWN = ['# # #', '##r##'];
