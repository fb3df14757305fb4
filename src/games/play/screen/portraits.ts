// What is seen close up, at the foot of the side panel: the monster at any size, and on a large screen the cave too.
import { ARCHER, ARCHER_PALETTE, CROWN } from '../../../caves/screen/archer.ts';
import { HOWLING, MONSTER_PALETTE, ROARING, SLAIN, type Likeness } from '../../../caves/screen/monster.ts';
import { blob, pixelArt, slab } from '../../../caves/screen/painting.ts';
import { NOTHING } from '../../../caves/screen/tiles.ts';
import type { Frame, Look, Role, Sprite, Tileset } from '../../../engine/scene.ts';
import { layers } from '../../../engine/widgets.ts';
import { exitTo, here } from '../rules/queries/places.ts';
import type { View } from '../rules/view.ts';
import { heapOf } from './looks.ts';

const WIDE = { width: 30, height: 11 };
const NARROW = 22;
/** Where rows are short the monster is cropped, towards its eyes: each is the first row kept, and how many are. */
const CROPS = [
  [1, 4],
  [1, 6],
  [0, 7],
  [0, 8],
] as const;

function monster({ pixels, text }: Likeness): Sprite {
  const margin = (WIDE.width - NARROW) / 2;
  const standing = pixelArt(pixels, margin, 2 * WIDE.height - 1 - pixels.length);
  const cropped = <T>(rows: T[], perRow: number): T[][] =>
    CROPS.map(([first, kept]) =>
      rows.length > kept * perRow ? rows.slice(first * perRow, (first + kept) * perRow) : rows,
    );
  return {
    role: 'monster',
    palette: MONSTER_PALETTE,
    frames: [...cropped(text, 1).map((rows) => ({ rows })), { rows: text, x: margin }],
    rich: [...cropped(pixels, 2).map((rows) => pixelArt(rows)), standing],
  };
}

/** Part of the cave, which only the largest size shows. */
function scenery(role: Role, frame: Frame, palette?: Sprite['palette']): Sprite {
  return { role, frames: [], rich: [...CROPS.map(() => NOTHING), frame], ...(palette && { palette }) };
}

/** The crowned archer from the top down, for the panels that have no room for the cave. */
function champion(): Sprite {
  const crowned = ARCHER.pixels.map((row, at) => (CROWN[at] ? row.slice(0, 4) + CROWN[at] + row.slice(9) : row));
  const cropped = CROPS.map(([, kept]) => pixelArt(crowned.slice(0, 2 * kept), (NARROW - crowned[0]!.length) >> 1));
  return { role: 'amber', palette: { ...ARCHER_PALETTE, r: 'blood' }, frames: [], rich: [...cropped, NOTHING] };
}

const GEM = [' #o ', '####', ' ## '];

export function portraits(): Tileset {
  const [across, down] = [2 * WIDE.width, 2 * WIDE.height];
  const sprites = {
    roaring: monster(ROARING),
    howling: monster(HOWLING),
    slain: monster(SLAIN),
    champion: champion(),
    rock: scenery('rock', slab([0, across], [0, down])),
    vault: scenery('rim', blob([2, across - 2], [1, 2 * down - 8], 2.6, '0102001')),
    light: scenery('cave', blob([4, 34], [3, down + 2], 2)),
    flare: scenery('glow', blob([6, 22], [5, 14], 2)),
    floor: scenery('rock', slab([0, across], [down - 2, down])),
    mouth: scenery('shadow', blob([36, 54], [8, 2 * down - 12], 2.4)),
    archer: scenery('cloak', pixelArt(ARCHER.pixels, 5, down - 2 - ARCHER.pixels.length), ARCHER_PALETTE),
    crown: scenery('amber', pixelArt(CROWN, 9, 6), { r: 'blood' }),
    eyes: scenery('amber', pixelArt(['##  ##', ' #  # '], 19.5, 11)),
    mist: scenery(
      'haze',
      pixelArt(
        ['                    #######  ', '  ####     ###  ###########', '#########################'],
        2,
        down - 5,
      ),
    ),
    reek: scenery(
      'reek',
      pixelArt(
        [
          '                ####',
          '             #####      ##',
          '',
          '   ###        ###  #######',
          '#########  ################',
          '  #########################',
        ],
        2,
        down - 8,
      ),
    ),
    gem: scenery('ruby', pixelArt(GEM, 16, down - 5), { o: 'bone' }),
    quiver: scenery('wood', pixelArt(['f     o ', ' f#####oo', 'f     o'], 20, down - 5), { f: 'danger', o: 'bone' }),
  };
  // The cave's shapes run on below the floor, and are cut off there.
  for (const { rich } of Object.values(sprites)) {
    const frame = rich!.at(-1)!;
    if (frame.pixel) frame.rows = frame.rows.slice(0, Math.ceil((down - frame.y!) / frame.pixel[1]));
  }
  return {
    sizes: [...CROPS.map(([, kept]): [number, number] => [NARROW, kept]), [WIDE.width, WIDE.height]],
    sprites,
  };
}

export function monsterPortrait(likeness: 'roaring' | 'howling' | 'slain'): Look {
  return `rock|vault|floor|${likeness}`;
}

/** The player's own cave, as it smells. */
export function calmPortrait(view: View): Look {
  const { smell, arrows, treasure } = here(view);
  const [gem] = heapOf(treasure);
  const isWon = view.outcome === 'won';
  const seesDaylight = isWon || (view.daylight !== null && exitTo(view, view.daylight) !== undefined);
  return layers(
    'rock|vault|light|flare',
    seesDaylight ? 'mouth:sunlight' : 'mouth',
    smell === 'strong' && !seesDaylight && 'eyes',
    smell === 'faint' && 'mist',
    smell === 'strong' && 'reek',
    'floor|archer',
    isWon && 'crown|champion',
    gem && `gem:${gem}`,
    arrows > 0 && 'quiver',
  );
}

export function portraitOf(view: View): Look {
  const { monster: met } = here(view);
  if (view.lastShot === 'wound') return monsterPortrait('howling');
  if (view.lastShot === 'kill') return monsterPortrait('slain');
  if (met === 'none' || view.outcome === 'won') return calmPortrait(view);
  return monsterPortrait(met === 'dead' ? 'slain' : 'roaring');
}
