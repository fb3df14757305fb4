import { wallsOf } from '../../../caves/screen/ground.ts';
import { pixelArt } from '../../../caves/screen/painting.ts';
import {
  NOTHING,
  TILES,
  bold,
  centred,
  drawn,
  isRoomy,
  middleOf,
  word,
  type Tile,
} from '../../../caves/screen/tiles.ts';
import { cavesTileset } from '../../../caves/screen/tileset.ts';
import type { Art, Frame, Role, Sprite } from '../../../engine/scene.ts';
import { KIND_IDS, MOST_KINDS, type KindId } from '../content/kinds.ts';
import { BEAST_PALETTE, FACES, PAINTINGS } from './beasts.ts';
import { portraits } from './portraits.ts';
import { posters } from './posters.ts';

type Drawing = (tile: Tile) => Frame;

/** The same text in line art and on a painted floor. */
const written = (role: Role, draw: Drawing): Sprite => drawn(role, draw, draw);

/** Text that begins so many columns right of the middle, and rows below it. */
function from({ width, height }: Tile, text: string, across: number, down = 0): Frame {
  return { rows: [text], x: middleOf(width) + across, y: middleOf(height) + down };
}

/** Clues stand clear of the player: to the left, to the right, and a third one above or below. */
const SPOTS: readonly Drawing[] = [
  (tile) => from(tile, '§§', tile.isGrand ? -4 : isRoomy(tile) ? -3 : -2),
  (tile) => from(tile, '§§', tile.isGrand ? 4 : isRoomy(tile) ? 2 : 1),
  (tile) => (tile.isGrand ? from(tile, '§§', 4, 1) : isRoomy(tile) ? from(tile, '§§', 2, 1) : from(tile, '§§', 1, -1)),
];

function clueSprites(): Record<string, Sprite> {
  const sprites: Record<string, Sprite> = {};
  SPOTS.forEach((spot, at) => {
    sprites[`clue-${at}`] = bold(written('text', spot));
    sprites[`met-${at}`] = written('dim', spot);
    sprites[`clash-${at}`] = { ...bold(written('hero', spot)), ground: 'peril' };
  });
  for (let slot = 0; slot < MOST_KINDS; slot++) {
    const letter: Drawing = (tile) => from(tile, '§', (slot - 1) * (isRoomy(tile) ? 2 : 1));
    sprites[`maybe-${slot}`] = written('dim', letter);
    sprites[`heard-${slot}`] = bold(written('text', letter));
  }
  return sprites;
}

function beast(kind: KindId): Record<string, Sprite> {
  const face: Drawing = (tile) => centred(tile, FACES[kind]);
  const body: Drawing = (tile) =>
    tile.isGrand ? pixelArt(PAINTINGS[kind], middleOf(tile.width) - 5, 2 * middleOf(tile.height) - 2) : face(tile);
  return { [kind]: { ...bold(drawn('monster', face, body)), palette: BEAST_PALETTE } };
}

/** Beside a face, or at the foot of a painting. */
const aside =
  (text: string, side: -1 | 1): Drawing =>
  (tile) =>
    tile.isGrand ? centred(tile, text, 5 * side, 2) : from(tile, text, side < 0 ? -1 - text.length : 2);

// prettier-ignore
const LOOT = {
  heap: ['◆', ['  o  ', ' ### ', '  #  ']],
  chest: ['$', [' www ', 'w#o#w', 'wwwww']],
} as const;

function loot(name: keyof typeof LOOT, role: Role): Sprite {
  const [sign, pixels] = LOOT[name];
  const small: Drawing = (tile) =>
    isRoomy(tile) ? centred(tile, sign, 3, tile.height > 4 ? 1 : 0) : from(tile, sign, 2);
  const large: Drawing = (tile) => pixelArt(pixels, middleOf(tile.width) - 2, 2 * middleOf(tile.height) + 2);
  return { ...bold(drawn(role, small, (tile) => (tile.isGrand ? large : small)(tile))), palette: BEAST_PALETTE };
}

const blank: Drawing = ({ width, height }) => ({ rows: Array<string>(height).fill('\xa0'.repeat(width)) });
const banner =
  (text: string): Drawing =>
  (tile) =>
    centred(tile, text);

export function art(): Art {
  const caves = cavesTileset({
    ...clueSprites(),
    ...Object.assign({}, ...KIND_IDS.map(beast)),
    // The usual one is wider in line art, and would hide the clues.
    hero: { ...bold(written('bone', (tile) => centred(tile, '@'))), ground: 'cloak' },
    fallen: { ...bold(written('bone', (tile) => centred(tile, '@'))), ground: 'blood' },
    sketched: { ...drawn('untrodden', wallsOf('    ┄┆')), ascii: TILES.map(wallsOf('    .:')), rich: [] },
    unseen: drawn(
      'dim',
      (tile) => centred(tile, '?'),
      () => NOTHING,
    ),
    'in-reach': bold(
      drawn(
        'danger',
        (tile) => from(tile, '!', isRoomy(tile) ? -3 : -2),
        () => NOTHING,
      ),
    ),
    clear: bold(written('good', (tile) => centred(tile, 'ok'))),
    slain: written('dim', (tile) => centred(tile, '×')),
    guess: bold(written('hero', aside('?', -1))),
    life: bold(written('hero', aside('♥§', 1))),
    heap: loot('heap', 'diamond'),
    chest: loot('chest', 'treasure'),
    sign: bold(written('hollow', (tile) => centred(tile, '§§§§§'))),
    distance: { ...bold(drawn('hero', (tile) => centred(tile, '§§§', 0, -1))), ground: 'accent' },
    claws: word('danger', '╱╱╱', '╱╱╱╱╱'),
    cover: { ...drawn('vein', blank), ground: 'rock' },
    banner: bold(drawn('title', banner('§'.repeat(41)))),
  });
  // Dark floors need a darker wall behind them than the pale ones of Dungeon Master.
  for (const sprite of Object.values(caves.sprites)) if (sprite.isFloor) sprite.palette = { r: 'vein', l: 'hollow' };
  return { caves, portraits: portraits(), posters: posters() };
}
