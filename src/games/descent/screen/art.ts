import { wallsOf } from '../../../caves/screen/ground.ts';
import { blob, pixelArt, slab } from '../../../caves/screen/painting.ts';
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

/** Where a clue can stand: its column on a small, a roomy and a grand tile. The last three keep clear of the player. */
const SPOTS = {
  middle: [-1, -1, -1],
  left: [-2, -2, -2],
  right: [1, 1, 1],
  first: [-3, -4, -4],
  last: [1, 2, 2],
  west: [-2, -3, -5],
  east: [1, 2, 4],
  aside: [1, 2, 4],
};

function clueSprites(): Record<string, Sprite> {
  const sprites: Record<string, Sprite> = {};
  for (const [name, columns] of Object.entries(SPOTS)) {
    const spot: Drawing = (tile) => {
      const down = name !== 'aside' ? 0 : isRoomy(tile) ? 1 : -1;
      return from(tile, '§§', columns[tile.isGrand ? 2 : Number(isRoomy(tile))]!, down);
    };
    sprites[`clue-${name}`] = bold(written('text', spot));
    sprites[`plate-${name}`] = drawn('text', undefined, (tile) => {
      const { x = 0, y = 0 } = spot(tile);
      return slab([2 * x, 2 * x + 4], [2 * y, 2 * y + 2]);
    });
    sprites[`met-${name}`] = written('dim', spot);
    sprites[`clash-${name}`] = { ...bold(written('hero', spot)), ground: 'peril' };
  }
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

/** It stands at the foot of a cave, clear of the letters. */
function chest(): Sprite {
  const small: Drawing = (tile) => from(tile, '$', isRoomy(tile) ? 3 : 2);
  const large: Drawing = (tile) =>
    pixelArt([' www ', 'w#o#w', 'wwwww'], middleOf(tile.width) - 2, 2 * middleOf(tile.height) + 2);
  return { ...bold(drawn('treasure', small, (tile) => (tile.isGrand ? large : small)(tile))), palette: BEAST_PALETTE };
}

const range = (text: string): Sprite => ({
  ...bold(drawn('hero', (tile) => centred(tile, text, 0, tile.isGrand ? -2 : -1))),
  ground: 'accent',
});

const blank: Drawing = ({ width, height }) => ({ rows: Array<string>(height).fill('\xa0'.repeat(width)) });
const banner =
  (text: string): Drawing =>
  (tile) =>
    centred(tile, text);

/** A chart is seen from straight above, and its smallest caves stand apart, so that a missing passage is plain to see. */
function chartLike(name: string, floor: Sprite): void {
  const isCave = name.startsWith('cave');
  floor.palette = isCave ? { r: 'hollow' } : { r: 'hollow', l: 'hollow' };
  if (isCave) floor.rich![0] = blob([2, 12], [1, 5], 4);
}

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
    exposed: bold(written('danger', (tile) => from(tile, '?', isRoomy(tile) ? -4 : -2))),
    'exposed-middle': bold(written('danger', (tile) => centred(tile, '?'))),
    clear: bold(written('good', (tile) => centred(tile, 'ok'))),
    slain: written('dim', (tile) => centred(tile, '×')),
    guess: bold(written('hero', aside('?', -1))),
    life: bold(written('hero', aside('♥§', 1))),
    heap: bold(written('treasure', (tile) => from(tile, '◆', 1))),
    chest: chest(),
    sign: bold(written('hollow', (tile) => centred(tile, '§§§§§'))),
    distance: range('§'),
    chosen: range('[§]'),
    claws: word('danger', '╱╱╱', '╱╱╱╱╱'),
    cover: { ...drawn('vein', blank), ground: 'rock' },
    banner: bold(drawn('title', banner('§'.repeat(41)))),
  });
  for (const [name, sprite] of Object.entries(caves.sprites)) if (sprite.isFloor) chartLike(name, sprite);
  return { caves, portraits: portraits(), posters: posters() };
}
