// What is seen close up on a large screen: the kind that matters most now, or its eyes in the dark.
import { blob, pixelArt, slab } from '../../../caves/screen/painting.ts';
import type { Frame, Look, Role, Sprite, Tileset } from '../../../engine/scene.ts';
import { KIND_IDS, isBeast, isMaster, type KindId } from '../content/kinds.ts';
import type { View } from '../rules/view.ts';
import { BEAST_PALETTE, closeUp } from './beasts.ts';
import { stoneOf } from './colours.ts';

const [WIDTH, HEIGHT] = [30, 10];

const painting = (role: Role, frame: Frame): Sprite => ({ role, frames: [], rich: [frame], palette: BEAST_PALETTE });

const STEPS = Array.from({ length: 12 }, (_, row) => {
  const half = 3 + (row >> 1);
  return (row % 2 === 0 ? '#' : 'l').repeat(2 * half).padStart(8 + half);
});

export function portraits(): Tileset {
  const vault = blob([2, 2 * WIDTH - 2], [0, 4 * HEIGHT - 8], 3, '0102001');
  const sprites: Record<string, Sprite> = {
    rock: painting('rock', slab([0, 2 * WIDTH], [0, 2 * HEIGHT])),
    vault: painting('rim', { ...vault, rows: vault.rows.slice(0, 2 * HEIGHT - 1) }),
    doorway: painting('shadow', { ...blob([20, 40], [2, 14], 2.5), y: 2 }),
    steps: painting('cave', pixelArt(STEPS, 7, 7)),
  };
  for (const kind of KIND_IDS) sprites[kind] = painting('monster', pixelArt(closeUp(kind), 4, 3));
  return { sizes: [[WIDTH, HEIGHT]], sprites };
}

export const beastPortrait = (kind: KindId, vault: Role = 'peril'): Look => `rock|vault:${vault}|${kind}`;

/** Whatever has just hurt the player, or else the greatest beast that is left. */
export function portraitOf({ floor }: View): Look {
  const { kinds, left, mistake } = floor;
  const culprit = mistake?.is === 'hurt' && kinds.find((_, slot) => mistake.caves[slot] !== 0);
  if (culprit) return beastPortrait(culprit);
  const living = kinds.filter((kind, slot) => isBeast(kind) && left[slot] !== 0);
  const quarry = living.find(isMaster) ?? living.at(-1);
  return quarry ? beastPortrait(quarry, 'hollow') : `rock|vault:${stoneOf(floor)}|doorway|steps`;
}
