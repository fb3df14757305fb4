// The scenes of death and of victory.
import { MONSTER_PALETTE, ROARING } from '../../../caves/screen/monster.ts';
import { mirrored } from '../../../caves/screen/painting.ts';
import { CROWNING, beat, figure, lettered, painted, stageTileset, still } from '../../../caves/screen/stage.ts';
import type { Beat, Frame, Tileset } from '../../../engine/scene.ts';

const EATEN = [
  '### ### ### ### #  #',
  '#   # #  #  #   ## #',
  '##  ###  #  ##  # ##',
  '#   # #  #  #   #  #',
  '### # #  #  ### #  #',
];
const MASTER = [
  '#   # ### ### ### ### ## ',
  '## ## # # #    #  #   # #',
  '# # # ### ###  #  ##  ## ',
  '#   # # #   #  #  #   # #',
  '#   # # # ###  #  ### # #',
];
const JAW = mirrored([
  'hhhhhhhhhhhhhh',
  'hbbbbbbbbbbbbb',
  'hhhhhhhhhhhhhh',
  'hrrrrrrrrrrrrr',
  'hooo ooo ooo o',
  ' ooo ooo  o  o',
  '  o   o       ',
  '  o           ',
]);

export function posters(): Tileset {
  const teeth = (row: string, down: number): Frame[] => lettered([row.repeat(12)], down);
  return stageTileset({
    eyes: painted('amber', mirrored(['##     ', '###    ']), 7, 5, lettered(['(O\\      /O)'], -1)),
    monster: figure('monster', ROARING, 3, MONSTER_PALETTE),
    'upper-jaw': { ...painted('bone', JAW, 0, 0, teeth('\\/', -2)), palette: MONSTER_PALETTE },
    'lower-jaw': { ...painted('bone', JAW.toReversed(), 0, JAW.length, teeth('/\\', 2)), palette: MONSTER_PALETTE },
    eaten: painted('blood', EATEN, 4, 5, lettered(['E A T E N'])),
    master: painted('amber', MASTER, 1.5, 5, lettered(['D U N G E O N   M A S T E R'])),
  });
}

/** Eyes open in the dark, the monster rises, and its jaws close. */
export const DEATH: readonly Beat[] = [
  beat(260, still('dark|eyes')),
  ...[0.5, 0.25].map((down) => beat(70, still('dark'), still('monster', down))),
  beat(520, still('dark|monster')),
  ...[0.375, 0.25, 0.125, 0].map((gap) =>
    beat(gap > 0 ? 70 : 300, still('dark:blood'), still('upper-jaw', -gap), still('lower-jaw', gap)),
  ),
  beat(650, still('dark|eaten')),
];

export const VICTORY: readonly Beat[] = [...CROWNING, beat(750, still('dark|master'))];
