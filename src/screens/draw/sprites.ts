import type { Frame, Look, Tileset } from '../../engine/scene.ts';
import { printable } from '../../strings/prose.ts';
import { columnsOf, padded, widthOf, withMark } from '../../strings/width.ts';
import { boxOf, type Box } from './box.ts';
import type { Canvas, SpriteCell } from './canvas.ts';
import type { Theme } from './theme.ts';

/** A look with its layers merged. Places count from the corner of its tile. */
export interface Picture {
  cells: SpriteCell[];
  bounds: Box;
  /** How far it reaches outside its tile. */
  overhang: { across: number; down: number };
}

/** Looks can hold counts and names, so there is no end to them. */
const MOST_LOOKS = 3000;
const MOST_LAYERS = 32;
/** Wider than any frame, so that a row and a column make one key. */
const ROW_STRIDE = 4096;
const LAYER = /^([^:=]*)(?::([^=]*))?(?:=(.*))?$/s;

function withText(row: string, text: string): string {
  return row.replace(/§+/g, ({ length }) =>
    padded(' '.repeat(Math.max(0, length - widthOf(text)) >> 1) + text, length),
  );
}

function boundsOf(cells: readonly SpriteCell[]): Box {
  let [left, top, right, bottom] = [0, 0, 0, 0];
  for (const { x, y, isWide } of cells) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x + (isWide ? 2 : 1));
    bottom = Math.max(bottom, y + 1);
  }
  return boxOf(left, top, right - left, bottom - top);
}

/** The looks of one tileset at one size, each worked out only once. */
export class Sprites {
  private static latest?: Sprites;
  /** Some look so far has had a character two columns wide. */
  hasWide = false;
  private readonly pictures = new Map<Look, Picture>();
  private readonly hearts = new Map<Look, SpriteCell | undefined>();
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

  /** The letter or @ of a look's first layer, or else its middle character. */
  heartOf(look: Look): SpriteCell | undefined {
    if (this.hearts.has(look)) return this.hearts.get(look);
    const marks = this.pictureOf(look.split('|')[0]!).cells.filter(({ character }) => character?.trim());
    const heart = marks.find(({ character }) => /[@A-Z]/.test(character!)) ?? marks[(marks.length - 1) >> 1];
    if (this.hearts.size >= MOST_LOOKS) this.hearts.clear();
    this.hearts.set(look, heart);
    return heart;
  }

  pictureOf(look: Look): Picture {
    const known = this.pictures.get(look);
    if (known) return known;
    if (this.pictures.size >= MOST_LOOKS) this.pictures.clear();
    const picture = this.compose(look);
    this.pictures.set(look, picture);
    return picture;
  }

  private compose(look: Look): Picture {
    const merged = new Map<number, SpriteCell>();
    for (const layer of look.split('|').slice(0, MOST_LAYERS)) {
      const [, name = '', role, text = ''] = LAYER.exec(layer)!;
      if (!Object.hasOwn(this.tileset.sprites, name)) continue;
      const sprite = this.tileset.sprites[name]!;
      const frames = (!this.unicode && sprite.ascii) || sprite.frames;
      const frame = frames[this.size] ?? frames.at(-1);
      const ink = this.theme.ink(role ?? sprite.role, sprite.bold);
      const isTint = sprite.ground && !sprite.role;
      const ground = this.theme.ground(isTint ? (role ?? sprite.ground) : sprite.ground);
      if (frame) this.addLayer(merged, frame, text, ink, ground);
    }
    const cells = [...merged.values()];
    const bounds = boundsOf(cells);
    const [width, height] = this.tileset.sizes[this.size]!;
    const across = Math.max(0, -bounds.x, bounds.x + bounds.width - width);
    const down = Math.max(0, -bounds.y, bounds.y + bounds.height - height);
    return { cells, bounds, overhang: { across, down } };
  }

  private addLayer(merged: Map<number, SpriteCell>, frame: Frame, text: string, ink: number, ground?: number): void {
    frame.rows.forEach((row, line) => {
      let x = frame.x ?? 0;
      const y = (frame.y ?? 0) + line;
      let last: SpriteCell | undefined;
      for (const character of printable(withText(row, text))) {
        const columns = columnsOf(character);
        if (columns === 0 && this.unicode && last?.character) last.character = withMark(last.character, character);
        if (columns <= 0) continue;
        last = merged.get(y * ROW_STRIDE + x) ?? { x, y, character: undefined, isWide: false, ink, ground };
        last.ground = ground ?? last.ground;
        if (character !== ' ') {
          // A no-break space is a blank that hides what lies behind it.
          last.character = character === '\xa0' ? ' ' : character;
          last.isWide = columns === 2;
          last.ink = ink;
          this.hasWide ||= last.isWide;
        }
        if (last.character || last.ground !== undefined) merged.set(y * ROW_STRIDE + x, last);
        x += columns;
      }
    });
  }
}
