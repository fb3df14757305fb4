// The pictures of an ending, and the guardians' portraits. Endings stand on a stage of 28 pixels by 16.
import { pixelArt } from '../../../caves/screen/painting.ts';
import type { Frame, Role, Sprite, Tileset } from '../../../engine/scene.ts';
import { sprite } from '../../../engine/widgets.ts';
import { CROWN, LIKENESSES, PALETTE, VICTOR } from './likenesses.ts';

const STAGE = { width: 28, height: 16, floor: 14 } as const;
const SCALES = [1, 2, 3, 4];

const INKS = Object.entries(PALETTE);

function paletteOf(pixels: readonly string[]): Sprite['palette'] {
  const used = pixels.join('');
  return Object.fromEntries(INKS.filter((ink) => used.includes(ink[0])));
}

const eyesOf = (pixels: readonly string[]): string[] => pixels.map((row) => row.replace(/[^e]/g, ' '));

function painted(role: Role, pixels: readonly string[], x: number, y: number, frames: Frame[] = []): Sprite {
  const rich = SCALES.map((scale) => pixelArt(pixels, x, y, scale));
  return { role, bold: true, frames, rich, palette: paletteOf(pixels) };
}

/** Characters centred on a column of the stage, so many rows above its floor. */
function lettered(rows: readonly string[], column: number, lift = 0): Frame[] {
  const width = Math.max(...rows.map((row) => row.length));
  return SCALES.map((scale) => ({
    rows: [...rows],
    x: column * scale - (width >> 1),
    y: (STAGE.floor / 2) * scale - rows.length - lift,
  }));
}

/** A stretch of the stage's whole width, from a tile that repeats across it. */
function band(role: Role, tile: readonly string[], y: number, frames: Frame[] = []): Sprite {
  return painted(
    role,
    tile.map((row) => row.repeat(STAGE.width).slice(0, STAGE.width)),
    0,
    y,
    frames,
  );
}

function floorOf(role: Role, tile: readonly string[], line: string): Sprite {
  const frames = SCALES.map((scale) => ({
    rows: [line.repeat(STAGE.width * scale).slice(0, STAGE.width * scale)],
    y: (STAGE.floor / 2) * scale,
  }));
  return band(role, tile, STAGE.height - tile.length, frames);
}

const SPARKS = ['', '', '#         #', '', '', '', '', '         #', '', '#'];
const HEADSTONE = [
  '  ######  ',
  ' ######## ',
  '####kk####',
  '##kkkkkk##',
  '####kk####',
  '####kk####',
  '####kk####',
  '##########',
  '#m######m#',
  'mm#m###mmm',
];
const HEADSTONE_TEXT = ['  .-----.', ' / R.I.P \\', ' |   +   |', ' |       |', '_|_______|_'];
const SPIRIT = [' ### ', '#k#k#', '#####', '#####', '# # #'];

export function stage(): Tileset {
  const sky = SCALES.map((scale): Frame => ({ rows: ['#'], pixel: [2 * STAGE.width * scale, STAGE.height * scale] }));
  const sprites: Record<string, Sprite> = {
    dark: { role: 'shadow', frames: [], rich: sky },
    'monster-hall': band('vein', ['#########', '### ## ##', ' #  #   #', '    #    '], 0),
    'monster-floor': floorOf('rim', ['####o######', '#oo#####o##'], '__o=_'),
    'king-hall': band('rock', Array<string>(STAGE.floor).fill('  ##   '), 0),
    'king-floor': floorOf('cloak', ['i    ', '#ii##', '#####'], '~'),
    'wyrm-hall': band('rock', ['#######', '## ####', '#   f# ', '    f  '], 0),
    'wyrm-floor': floorOf('fire', ['ddddddd', '#y##r#y'], '^='),
    victor: painted('hero', VICTOR.pixels, 2, STAGE.floor - VICTOR.pixels.length, lettered(VICTOR.text, 6)),
    crown: painted('amber', CROWN.pixels, 2, 1, lettered(CROWN.text, 6, VICTOR.text.length)),
    sparks: painted('diamond', SPARKS, 0, 1, lettered(['*       *', '', '.       .'], 6, 3)),
    turf: floorOf('rim', ['##m####m#', '#########'], '_'),
    headstone: painted('dust', HEADSTONE, 9, STAGE.floor - HEADSTONE.length, lettered(HEADSTONE_TEXT, 14)),
    spirit: painted('diamond', SPIRIT, 20, 8, lettered(['.-.', 'o o', '^^^'], 23)),
  };
  for (const id of ['monster', 'king', 'wyrm'] as const) {
    const { role, pixels, text = [] } = LIKENESSES[id];
    const top = STAGE.floor - pixels.length;
    sprites[id] = painted(role, pixels, 11, top, lettered(text, 19));
    sprites[`${id}-eyes`] = painted('glow', eyesOf(pixels), 11, top);
  }
  return { sizes: SCALES.map((scale) => [STAGE.width * scale, (STAGE.height / 2) * scale]), sprites };
}

/** Only a wide panel has a guardian's, since in a narrow one it would push out the key to what is in sight. */
export function portraits(): Tileset {
  const sprites: Record<string, Sprite> = {
    headstone: sprite('dim', ['      .-------.', '     /  R.I.P  \\', '     |§§§§§§§§§|', '   __|_________|__']),
  };
  for (const [id, { role, pixels }] of Object.entries(LIKENESSES)) {
    const rich = [{ rows: [] }, pixelArt(pixels, 6)];
    sprites[id] = { role, frames: [], rich, palette: { ...paletteOf(pixels), e: 'glow' } };
  }
  return {
    sizes: [
      [22, 4],
      [28, 7],
    ],
    sprites,
  };
}
