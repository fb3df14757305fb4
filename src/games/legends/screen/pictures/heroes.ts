// The heroes, 7 pixels by 8.
import { CLASSES, type ClassId } from '../../content/heroes.ts';
import type { Likeness } from './likeness.ts';

// prettier-ignore
export const HEROES: Readonly<Record<ClassId, Likeness>> = {
  warrior: { role: CLASSES.warrior.role, pixels: [
    'o  o i ',
    'dddd i ',
    ' ss  i ',
    ' uu yyy',
    '#####s ',
    's##    ',
    ' ww    ',
    'ww w   '] },
  sorcerer: { role: CLASSES.sorcerer.role, shade: 'belly', pixels: [
    '  #  a ',
    ' ##  t ',
    '#### t ',
    ' ss  t ',
    '#oo##s ',
    '#+o# t ',
    '#++# t ',
    '#### t '] },
  paladin: { role: CLASSES.paladin.role, pixels: [
    '  ##  n',
    '  iii t',
    '  ikk t',
    'cyciiis',
    'yyyi# t',
    'cyci# t',
    ' ci i t',
    '  i i t'] },
};

// prettier-ignore
export const FAINTED: Likeness = { role: 'dust', pixels: [
  '     w ',
  'sk## w ',
  'ss###ww'] };
