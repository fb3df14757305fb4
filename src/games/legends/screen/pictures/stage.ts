// Posters, which take the board's place at a great moment, and the champions' portraits.
import { blob } from '../../../../caves/screen/painting.ts';
import type { Frame, Sprite, Tileset } from '../../../../engine/scene.ts';
import { CLASS_IDS } from '../../content/heroes.ts';
import { band, skylines, wash, type Stage } from './backdrop.ts';
import { CHAMPION_LIKENESSES } from './champions.ts';
import { DRAWINGS } from './drawings.ts';
import { FAINTED, HEROES } from './heroes.ts';
import { drawingAt, figure, paintingAt, type Footing } from './likeness.ts';
import { POSTER } from './shared.ts';

const FEET = 12;

const SCALES = [1, 2];
const STAGES = SCALES.map((scale): Stage => ({ width: POSTER.width * scale, feet: FEET * scale, scale }));

/** A figure stands at its actor's column. */
const FOOTINGS = STAGES.map(({ feet, scale }): Footing => ({ column: 0, row: feet, scale }));

const HILLS = [
  '      #                                  ##     ',
  '    ####                               #####    ',
  '  ########   #                    #  #########  ',
  '##################            ##################',
  ...Array<string>(9).fill('#'.repeat(POSTER.width)),
];
const SPARKS = ['     #', '', ' #', '', '      #'];
const BEAM = Array<string>(2 * FEET - 6).fill('#######');

/** Paint that a terminal without it shows as a few characters. */
function flourish(pixels: readonly string[], lift: number, drawing: string): Sprite {
  const raised = FOOTINGS.map((footing) => ({ ...footing, row: footing.row - lift * footing.scale }));
  return {
    role: 'amber',
    frames: raised.map((footing) => drawingAt(drawing, { ...footing, row: footing.row - 3 })),
    rich: raised.map((footing) => paintingAt(pixels, footing)),
  };
}

function sun(): Sprite {
  const rich = STAGES.map(({ scale }): Frame => blob([-14 * scale, 14 * scale], [4 * scale, 18 * scale]));
  const frames = STAGES.map((): Frame => ({ rows: ['\\   |   /', "  .-'-.", '-(     )-'], x: -4, y: 1 }));
  return { role: 'amber', frames, rich };
}

export function posters(): Tileset {
  const line = STAGES.map(({ width, feet, scale }): Frame => ({
    rows: ['^'.repeat(width), ...Array<string>(2 * scale - 1).fill('\xa0'.repeat(width))],
    y: feet,
  }));
  const sprites: Record<string, Sprite> = {
    sky: wash('backcloth', STAGES, ({ feet }) => [0, feet]),
    dawn: band('roof', ['# ', '  ', '##', ' #', ...Array<string>(14).fill('##')], 0, STAGES),
    hills: band('crag', HILLS, 0, STAGES),
    ground: { ...wash('pasture', STAGES, ({ feet, scale }) => [feet, POSTER.height * scale]), frames: line },
    ...skylines(STAGES),
    sun: sun(),
    sparks: flourish(SPARKS, 5, '\n  *\n*     *\n'),
    beam: flourish(BEAM, -1, '\n^   ^\n  ^\n|   |\n  |\n'),
    fainted: figure(FAINTED, DRAWINGS.fainted, FOOTINGS),
    words: {
      role: 'treasure',
      bold: true,
      frames: STAGES.map(({ width, scale }) => ({ rows: ['§'.repeat(width)], y: scale })),
    },
  };
  for (const id of CLASS_IDS) {
    sprites[id] = figure(HEROES[id], DRAWINGS[id], FOOTINGS);
  }
  for (const [id, likeness] of Object.entries(CHAMPION_LIKENESSES)) {
    sprites[id] = figure(likeness, [likeness.drawing], FOOTINGS);
    // With no palette, every pixel takes the colour that a look gives it.
    sprites[`${id}-shape`] = { ...sprites[id], palette: {} };
  }
  return { sizes: SCALES.map((scale) => [POSTER.width * scale, POSTER.height * scale]), sprites };
}

/** Only a wide panel has one, since in a narrow one it would push out the key to the map. */
export function portraits(): Tileset {
  const footing: Footing = { column: 12, row: 7, scale: 1 };
  const sprites = Object.entries(CHAMPION_LIKENESSES).map(([id, one]) => [id, figure(one, [one.drawing], [footing])]);
  return { sizes: [[24, 7]], sprites: Object.fromEntries(sprites) };
}
