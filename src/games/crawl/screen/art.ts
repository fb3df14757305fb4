import type { Art, Role, Sprite, Tileset } from '../../../engine/scene.ts';
import { frames, sprite } from '../../../engine/widgets.ts';
import { figureSprites } from './figures.ts';
import { portraits, stage } from './finale-art.ts';
import { groundSprites } from './ground.ts';
import { SIZES } from './tile.ts';
import { wallSprites } from './walls.ts';

const bold = (role: Role, small: string, large: string[]): Sprite => ({ ...sprite(role, small, large), bold: true });

/** What is laid over squares: the marks of a big attack, the cursor, and the parts of an aim. */
function markSprites(): Record<string, Sprite> {
  return {
    marked: { ...bold('monster', '><', ['>\xa0\xa0<', '>\xa0\xa0<']), ground: 'peril' },
    cursor: { ...bold('accent', ' ◄', ['   ◄', '    ']), ground: 'warn' },
    flight: { ...sprite('accent', '••', [' •• ']), ascii: frames('--', [' -- ']) },
    splash: { ...bold('treasure', '░░', ['░░░░', '░░░░']), ascii: frames('%%', ['%%%%', '%%%%']), ground: 'warn' },
    target: { ...bold('treasure', ' ◄', ['   ◄', '    ']), ground: 'warn' },
    landing: { ...bold('hero', '[]', ['┌\xa0\xa0┐', '└\xa0\xa0┘']), ground: 'warn' },
  };
}

function dungeonTiles(): Tileset {
  return { sizes: SIZES, sprites: { ...wallSprites(), ...groundSprites(), ...figureSprites(), ...markSprites() } };
}

let made: Art | undefined;

/** A launch asks twice, for the screen and for the run file. Its first frame has no need of the endings' pictures. */
export function art(): Art {
  let posters: Tileset | undefined;
  return (made ??= {
    dungeon: dungeonTiles(),
    get posters() {
      return (posters ??= stage());
    },
    portraits: portraits(),
  });
}
