import type { Art, Look, Sprite, Tileset } from '../../engine/scene.ts';
import { BOLD, styleOf } from '../../terminal/cells.ts';
import { boxOf, type Box } from './box.ts';
import type { Canvas, SpriteCell } from './canvas.ts';
import { Collage, type Layer } from './collage.ts';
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
const LAYER = /^([^:=]*)(?::([^=]*))?(?:=(.*))?$/s;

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

const NO_TILES: Tileset = { sizes: [[1, 1]], sprites: {} };

export function tilesetOf(art: Art, name: string): Tileset {
  return (Object.hasOwn(art, name) && art[name]) || NO_TILES;
}

/** The looks of one tileset at one size, each worked out only once. */
export class Sprites {
  private static readonly known = new WeakMap<Tileset, Sprites[]>();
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
    const bySize = Sprites.known.get(tileset) ?? [];
    const last = bySize[size];
    if (last?.theme === canvas.theme && last.unicode === canvas.unicode) return last;
    Sprites.known.set(tileset, bySize);
    return (bySize[size] = new Sprites(tileset, size, canvas));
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
    const collage = new Collage(this.unicode);
    for (const part of look.split('|').slice(0, MOST_LAYERS)) {
      const [, name = '', role, text = ''] = LAYER.exec(part)!;
      const layer = Object.hasOwn(this.tileset.sprites, name) && this.layerOf(this.tileset.sprites[name]!, role, text);
      if (layer) collage.add(layer);
    }
    const { cells } = collage;
    this.hasWide ||= cells.some(({ isWide }) => isWide);
    const bounds = boundsOf(cells);
    const [width, height] = this.tileset.sizes[this.size]!;
    const across = Math.max(0, -bounds.x, bounds.x + bounds.width - width);
    const down = Math.max(0, -bounds.y, bounds.y + bounds.height - height);
    return { cells, bounds, overhang: { across, down } };
  }

  private layerOf(sprite: Sprite, role: string | undefined, text: string): Layer | undefined {
    const { theme, unicode } = this;
    const isRich = unicode && theme.colours === 256;
    const rich = isRich ? sprite.rich : undefined;
    const frames = rich || (!unicode && sprite.ascii) || sprite.frames;
    const frame = frames[this.size] ?? frames.at(-1);
    if (!frame || (frame.pixel && !rich)) return undefined;
    const { palette, isFloor, onFloor } = sprite;
    const own = role ?? sprite.role;
    const isTint = sprite.ground && !sprite.role;
    return {
      frame,
      text,
      ink: rich ? styleOf(theme.paint(own), 0, sprite.bold ? BOLD : 0) : theme.ink(own, sprite.bold),
      ground: theme.ground(isTint ? (role ?? sprite.ground) : sprite.ground),
      paint: theme.paint(own),
      otherPaint: (pixel) => palette?.[pixel] && theme.paint(palette[pixel]),
      isFloor,
      onFloor,
    };
  }
}
