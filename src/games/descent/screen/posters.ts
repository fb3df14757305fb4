// The scenes of going down, of death and of victory.
import { CROWNING, beat, figure, lettered, painted, stageTileset, still } from '../../../caves/screen/stage.ts';
import type { Beat, Sprite, Tileset } from '../../../engine/scene.ts';
import { KIND_IDS, type KindId } from '../content/kinds.ts';
import { BEAST_PALETTE, FACES, closeUp } from './beasts.ts';

// prettier-ignore
const FALLEN = [
  '### ### #   #   ### #  #',
  '#   # # #   #   #   ## #',
  '##  ### #   #   ##  # ##',
  '#   # # #   #   #   #  #',
  '#   # # ### ### ### #  #',
];
// prettier-ignore
const DAWN = [
  '##  ### #   # #  #',
  '# # # # #   # ## #',
  '# # ### # # # # ##',
  '# # # # ## ## #  #',
  '##  # # #   # #  #',
];
/** Each is 7 pixels across and 2 down, which is a quarter of the stage and an eighth. */
const STEPS = Array.from({ length: 6 }, (_, row) =>
  '#'.repeat(7 * (1 + (row >> 1))).replace(/.{7}$/, row % 2 ? '$&' : 'wwwwwww'),
);

export function posters(): Tileset {
  const beast = (kind: KindId): [string, Sprite] => [
    kind,
    figure('monster', { pixels: closeUp(kind), text: [[...FACES[kind]].join(' ')] }, 3, BEAST_PALETTE),
  ];
  return stageTileset({
    ...Object.fromEntries(KIND_IDS.map(beast)),
    steps: { ...painted('ledge', STEPS, 0, 10), palette: BEAST_PALETTE },
    fallen: painted('blood', FALLEN, 2, 5, lettered(['F A L L E N'])),
    dawn: painted('amber', DAWN, 5, 5, lettered(['D A W N'])),
  });
}

export const STAIRWAY: readonly Beat[] = [0, 1, 2].map((step) =>
  beat(140, still('dark|steps'), still('archer', (step - 3) / 8, (step - 1.5) / 4)),
);

/** The culprit rises out of the dark, unless the last heart went on a shot. */
export function deathBy(kind: KindId | undefined): Beat[] {
  const rising = kind ? [0.6, 0.3, 0].map((down) => beat(down > 0 ? 90 : 600, still('dark'), still(kind, down))) : [];
  return [...rising, ...(kind ? [beat(160, still(`dark:blood|${kind}`))] : []), beat(700, still('dark|fallen'))];
}

export const VICTORY: readonly Beat[] = [...CROWNING, beat(750, still('dark|dawn'))];
