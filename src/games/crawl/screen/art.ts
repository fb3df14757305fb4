import type { Art, Role, Sprite } from '../../../engine/scene.ts';
import { frames, sprite, tint } from '../../../engine/widgets.ts';
import { BREEDS, BREED_IDS } from '../content/breeds.ts';
import { KINDS } from '../content/items.ts';
import { TERRAINS, TERRAIN_IDS, type TerrainId } from '../content/terrain.ts';

/** Two columns make a tile square, and leave room beside a monster's letter for its state. */
const SIZES: [number, number][] = [[2, 1]];
const BLANK = '\xa0';

/** Where the usual stand-ins would make two kinds of ground look alike. */
const IN_ASCII: Partial<Record<TerrainId, string>> = { bars: '||', fire: '**', web: 'xx' };
/** In sight these lie on their own colour, and the rest on torchlight. */
const TINTED: readonly TerrainId[] = ['wall', 'water', 'lava', 'fire', 'grass', 'door', 'fountain'];
/** These keep their colour when out of sight. */
const LANDMARKS: readonly TerrainId[] = ['door', 'fountain', 'water', 'lava'];

const bold = (role: Role, picture: string): Sprite => ({ ...sprite(role, picture), bold: true });

export function art(): Art {
  const sprites: Record<string, Sprite> = {
    hero: { ...bold('hero', `@${BLANK}`), ground: 'accent' },
    grave: bold('danger', `†${BLANK}`),
    note: sprite('text', { rows: ['§'], x: 1 }),
    danger: tint('danger', SIZES),
    marked: { ...bold('danger', '><'), ground: 'danger' },
    cursor: { ...bold('accent', ' ◄'), ground: 'warn' },
    flight: sprite('accent', '••'),
  };
  for (const id of TERRAIN_IDS) {
    const { role, tile } = TERRAINS[id];
    const ascii = IN_ASCII[id] ? { ascii: frames(IN_ASCII[id]) } : {};
    sprites[id] = { ...sprite(role, tile), ...ascii, ground: TINTED.includes(id) ? role : 'dim' };
    sprites[`old-${id}`] = { ...sprite(LANDMARKS.includes(id) ? role : 'faint', tile), ...ascii };
  }
  sprites.stairs = sprites['old-stairs'] = bold('accent', TERRAINS.stairs.tile);
  // Without colour or shading, the floor is what shows how far the hero sees.
  sprites.floor!.ascii = frames('..');
  sprites['old-wall'] = { ...sprite('faint', '░░'), ascii: frames('##') };
  for (const [kind, { mark, role }] of Object.entries(KINDS)) sprites[`item-${kind}`] = bold(role, mark + BLANK);
  for (const id of BREED_IDS) sprites[`foe-${id}`] = bold(BREEDS[id].role, BREEDS[id].letter + BLANK);
  return { dungeon: { sizes: SIZES, sprites } };
}
