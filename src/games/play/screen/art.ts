import { fogSprites } from '../../../caves/screen/fog.ts';
import { bold, centred, drawn, middleOf, word } from '../../../caves/screen/tiles.ts';
import { cavesTileset } from '../../../caves/screen/tileset.ts';
import type { Art, Role, Sprite } from '../../../engine/scene.ts';
import { portraits } from './portraits.ts';
import { posters } from './posters.ts';

/** A word on the tile's first or last row, on a ground of its own. */
function banner(role: Role, text: string, edge: 'top' | 'bottom'): Sprite {
  const down = (height: number): number => (edge === 'top' ? 0 : height - 1) - middleOf(height);
  return { ...bold(drawn(role, (tile) => centred(tile, text, 0, down(tile.height)))), ground: role };
}

/** A sign to the right of a monster. */
function aside(role: Role, text: string): Sprite {
  return bold(drawn(role, (tile) => centred(tile, text, tile.isGrand ? 6 : 3)));
}

export function art(): Art {
  const caves = cavesTileset({
    ...fogSprites(),
    daylight: { ...word('treasure', 'OUT', '\xa0OUT\xa0'), ground: 'treasure' },
    'way-out': banner('treasure', 'OUT', 'bottom'),
    'way-in': banner('accent', 'IN', 'bottom'),
    grave: banner('danger', 'R.I.P.', 'bottom'),
    growl: banner('danger', 'GRRR...', 'top'),
    howl: aside('danger', '!'),
    'far-howl': word('danger', '→m!', '»→ m!'),
    query: aside('dim', '?'),
    spent: word('good', '→ok', '»→ ok'),
    claws: word('danger', '╱╱╱', '╱╱╱╱╱'),
    verdict: { ...banner('accent', '§§§§§§', 'bottom'), ground: 'shadow' },
  });
  return { caves, portraits: portraits(), posters: posters() };
}
