import { printable } from '../../engine/prose.ts';
import type { Look, Tileset } from '../../engine/scene.ts';
import { columnsOf, padded, widthOf, withMark } from '../../engine/width.ts';
import type { Box, Canvas } from './canvas.ts';
import type { Theme } from './theme.ts';

/** What a look does to one cell: a character, a ground, or both. */
interface Dab {
  x: number;
  y: number;
  character?: string;
  isWide?: boolean;
  ink: number;
  ground?: number;
}

/** Looks can hold counts and names, so there is no end to them. */
const MOST_LOOKS = 3000;

function withText(row: string, text: string): string {
  return row.replace(/§+/g, ({ length }) =>
    padded(' '.repeat(Math.max(0, length - widthOf(text)) >> 1) + text, length),
  );
}

/** Draws the looks of one tileset at one size, working each out only once. */
export class Sprites {
  private static latest?: Sprites;
  private readonly looks = new Map<Look, Dab[]>();
  private readonly tileset: Tileset;
  private readonly size: number;
  private readonly theme: Theme;
  private readonly unicode: boolean;

  private constructor(tileset: Tileset, size: number, { theme, unicode }: Canvas) {
    this.tileset = tileset;
    this.size = size;
    this.theme = theme;
    this.unicode = unicode;
  }

  static of(tileset: Tileset, size: number, canvas: Canvas): Sprites {
    const last = Sprites.latest;
    const fits =
      last?.tileset === tileset && last.size === size && last.theme === canvas.theme && last.unicode === canvas.unicode;
    return fits ? last : (Sprites.latest = new Sprites(tileset, size, canvas));
  }

  /** The letter or @ of a look's first layer, or else its middle character, from the corner of its tile. */
  heartOf(look: Look): { x: number; y: number } | undefined {
    const marks = this.dabsOf(look.split('|')[0]!).filter(({ character }) => character?.trim());
    return marks.find(({ character }) => /[@A-Z]/.test(character!)) ?? marks[(marks.length - 1) >> 1];
  }

  draw(canvas: Canvas, look: Look, left: number, top: number, clip: Box): void {
    for (const dab of this.dabsOf(look)) {
      const x = left + dab.x;
      const y = top + dab.y;
      if (x < clip.x || y < clip.y || x >= clip.x + clip.width || y >= clip.y + clip.height) continue;
      if (dab.ground !== undefined) canvas.setGround(x, y, dab.ground);
      if (!dab.character) continue;
      if (!dab.isWide) canvas.put(x, y, dab.character, dab.ink);
      else if (x + 1 < clip.x + clip.width) canvas.putWide(x, y, dab.character, dab.ink);
    }
  }

  private dabsOf(look: Look): Dab[] {
    let dabs = this.looks.get(look);
    if (!dabs) {
      if (this.looks.size >= MOST_LOOKS) this.looks.clear();
      this.looks.set(look, (dabs = this.compose(look)));
    }
    return dabs;
  }

  private compose(look: Look): Dab[] {
    const dabs = new Map<number, Dab>();
    for (const layer of look.split('|').slice(0, 32)) {
      const [, name = '', role, text = ''] = /^([^:=]*)(?::([^=]*))?(?:=(.*))?$/s.exec(layer)!;
      if (!Object.hasOwn(this.tileset.sprites, name)) continue;
      const sprite = this.tileset.sprites[name]!;
      const frames = (!this.unicode && sprite.ascii) || sprite.frames;
      const frame = frames[this.size] ?? frames.at(-1);
      const ink = this.theme.ink(role ?? sprite.role, sprite.bold);
      const ground = this.theme.ground(sprite.ground && !sprite.role ? (role ?? sprite.ground) : sprite.ground);
      frame?.rows.forEach((row, line) => {
        let x = frame.x ?? 0;
        const y = (frame.y ?? 0) + line;
        let last: Dab | undefined;
        for (const character of printable(withText(row, text))) {
          const columns = columnsOf(character);
          if (columns === 0 && this.unicode && last?.character) last.character = withMark(last.character, character);
          if (columns <= 0) continue;
          const dab = (last = dabs.get(y * 4096 + x) ?? { x, y, ink });
          if (ground !== undefined) dab.ground = ground;
          // A no-break space is a blank that hides what lies behind it.
          if (character !== ' ')
            Object.assign(dab, { ink, character: character === '\xa0' ? ' ' : character, isWide: columns === 2 });
          if (dab.character || dab.ground !== undefined) dabs.set(y * 4096 + x, dab);
          x += columns;
        }
      });
    }
    return [...dabs.values()];
  }
}
