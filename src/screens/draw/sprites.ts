import type { Look, Tileset } from '../../engine/scene.ts';
import { printable } from '../../strings/prose.ts';
import { columnsOf, padded, widthOf, withMark } from '../../strings/width.ts';
import type { Box, Canvas } from './canvas.ts';
import type { Theme } from './theme.ts';

/** What a look does to one cell: a character, a ground, or both. */
interface SpriteCell {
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
  private readonly looks = new Map<Look, SpriteCell[]>();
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
    const marks = this.cellsOf(look.split('|')[0]!).filter(({ character }) => character?.trim());
    return marks.find(({ character }) => /[@A-Z]/.test(character!)) ?? marks[(marks.length - 1) >> 1];
  }

  draw(canvas: Canvas, look: Look, left: number, top: number, clip: Box): void {
    for (const cell of this.cellsOf(look)) {
      const x = left + cell.x;
      const y = top + cell.y;
      if (x < clip.x || y < clip.y || x >= clip.x + clip.width || y >= clip.y + clip.height) continue;
      if (cell.ground !== undefined) canvas.setGround(x, y, cell.ground);
      if (!cell.character) continue;
      if (!cell.isWide) canvas.put(x, y, cell.character, cell.ink);
      else if (x + 1 < clip.x + clip.width) canvas.putWide(x, y, cell.character, cell.ink);
    }
  }

  private cellsOf(look: Look): SpriteCell[] {
    let cells = this.looks.get(look);
    if (!cells) {
      if (this.looks.size >= MOST_LOOKS) this.looks.clear();
      this.looks.set(look, (cells = this.compose(look)));
    }
    return cells;
  }

  private compose(look: Look): SpriteCell[] {
    const cells = new Map<number, SpriteCell>();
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
        let last: SpriteCell | undefined;
        for (const character of printable(withText(row, text))) {
          const columns = columnsOf(character);
          if (columns === 0 && this.unicode && last?.character) last.character = withMark(last.character, character);
          if (columns <= 0) continue;
          const cell = (last = cells.get(y * 4096 + x) ?? { x, y, ink });
          if (ground !== undefined) cell.ground = ground;
          // A no-break space is a blank that hides what lies behind it.
          if (character !== ' ')
            Object.assign(cell, { ink, character: character === '\xa0' ? ' ' : character, isWide: columns === 2 });
          if (cell.character || cell.ground !== undefined) cells.set(y * 4096 + x, cell);
          x += columns;
        }
      });
    }
    return [...cells.values()];
  }
}
