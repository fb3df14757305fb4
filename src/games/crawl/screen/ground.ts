// How squares look, with what lies on them.
import type { Look, Sprite } from '../../../engine/scene.ts';
import { frames, layers, sprite } from '../../../engine/widgets.ts';
import { columnOf, rowOf } from '../../../grid/area.ts';
import { ITEMS, KINDS, type ItemKind } from '../content/items.ts';
import { TERRAINS, TERRAIN_IDS, type TerrainId } from '../content/terrain.ts';
import type { View } from '../rules/view.ts';
import { opaque } from './tile.ts';
import { stoneOf, wallLook } from './walls.ts';

type Large = [top: string, bottom: string];

/** Any other is its small tile, four times over. */
// prettier-ignore
const LARGE: Partial<Record<TerrainId, Large>> = {
  floor: [' ·  ', '    '],     door: ['╔++╗', '║++║'],      doorway: ["┌''┐", '│  │'],   stairs: ['█▄>>', '███▄'],
  grass: ['"\\"/', '\\"/"'],   stubble: [' ,  ', '   ,'],   brambles: ['&╮&&', '╰&&╯'],  oil: [':: :', ' :::'],
  fire: [' ▲ ▲', '▲▲▲▲'],      ash: [' `  ', '   `'],       water: ['~~  ', '  ~~'],     lava: ['≡≡~≡', '~≡≡≡'],
  web: ['╲╳╳╱', '╱╳╳╲'],       spikes: [' ^^ ', '^^^^'],    firetrap: [' ** ', '^^^^'],  rune: [' ?? ', '^^^^'],
  fountain: ['°{}°', '╰──╯'],  basin: [' {_ ', '╰──╯'],     stall: ['▄██▄', '│$$│'],     altar: ['    ', '═╦╦═'],
};

/** Each has its small tile's mark in it. */
// prettier-ignore
const LARGE_ITEMS: Readonly<Record<ItemKind, Large>> = {
  weapon: ['o)─►', ''],    bow: ['─}─►', ''],      armour: ['┌[]┐', ' └┘ '], charm: ['╲ ╱ ', ' ]  '],
  food: [' %% ', '╰──╯'],  potion: [' ┬  ', '(!) '], scroll: ['╭─╮ ', '╰?╯ '], thrown: ['  ,*', ' () '],
  tool: ['o\\  ', '  \\ '], key: ['o-┬┐', ''],       arrows: [' ///', '/// '], gold: [' $$ ', '$$$$'],
  treasure: ['\\YY/', '▀▀▀▀'],
};

/** Where the usual stand-ins would make two kinds of ground look alike. */
const IN_ASCII: Partial<Record<TerrainId, [small: string, large: Large]>> = {
  // Without colour or shading, the floor is what shows how far the hero sees.
  floor: ['..', ['. . ', '. . ']],
  bars: ['||', ['||||', '||||']],
  fire: ['**', [' * *', '****']],
  web: ['xx', ['\\xx/', '/xx\\']],
  altar: ['TT', ['    ', '=TT=']],
  stairs: ['>>', ['_>>>', ' |_>']],
  stall: ['$$', ['/~~\\', '|$$|']],
};

/** In sight these lie on their own colour, and the rest on torchlight. */
const TINTED: readonly TerrainId[] = ['water', 'lava', 'fire', 'grass', 'stall', 'altar', 'stairs'];
/** These keep their colour when out of sight. */
const LANDMARKS: readonly TerrainId[] = ['door', 'fountain', 'water', 'lava', 'stall', 'altar', 'stairs'];
const BOLD: readonly TerrainId[] = ['door', 'stairs', 'stall', 'fountain'];

export function groundSprites(): Record<string, Sprite> {
  const sprites: Record<string, Sprite> = {};
  for (const id of TERRAIN_IDS.filter((one) => one !== 'wall' && one !== 'unknown')) {
    const { role, tile } = TERRAINS[id];
    const plain = sprite(role, tile, LARGE[id] ?? [tile + tile, tile + tile]);
    if (BOLD.includes(id)) plain.bold = true;
    if (IN_ASCII[id]) plain.ascii = frames(...IN_ASCII[id]);
    sprites[id] = { ...plain, ground: TINTED.includes(id) ? role : 'dim' };
    sprites[`old-${id}`] = { ...plain, role: LANDMARKS.includes(id) ? role : 'faint' };
  }
  delete sprites['old-floor']!.ascii;
  for (const [kind, large] of Object.entries(LARGE_ITEMS)) {
    const { mark, role } = KINDS[kind as ItemKind];
    sprites[`item-${kind}`] = { ...sprite(role, opaque(`${mark} `), large.map(opaque)), bold: true };
  }
  return sprites;
}

function groundLook({ chart, theme }: View, terrain: TerrainId, cell: number): Look {
  const isLit = chart.lit[cell];
  if (terrain === 'wall')
    return isLit ? wallLook(theme, columnOf(chart, cell), rowOf(chart, cell)) : `old-wall:${stoneOf(theme)}`;
  if (!isLit) return `old-${terrain}`;
  return terrain === 'floor' ? `floor:${stoneOf(theme)}` : terrain;
}

export function squareLook(view: View, cell: number): Look {
  const { chart } = view;
  const terrain = TERRAIN_IDS[chart.terrain[cell]!]!;
  if (terrain === 'unknown') return '';
  const item = chart.items[cell];
  const ground = groundLook(view, terrain, cell);
  return item ? layers(ground, `item-${ITEMS[item].kind}`) : ground;
}
