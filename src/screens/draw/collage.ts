import type { Frame } from '../../engine/scene.ts';
import { printable } from '../../strings/prose.ts';
import { columnsOf, padded, widthOf, withMark } from '../../strings/width.ts';
import { styleOf, type Style } from '../../terminal/cells.ts';
import type { SpriteCell } from './canvas.ts';

/** One sprite of a look, with its colours worked out. */
export interface Layer {
  frame: Frame;
  text: string;
  ink: Style;
  ground: number | undefined;
  paint: number;
  /** The colour of a pixel that is not in the sprite's own. */
  otherPaint(pixel: string): number | undefined;
  isFloor?: boolean;
  onFloor?: boolean;
}

interface Draft extends SpriteCell {
  /** The paint on each quarter, in reading order. */
  quarters?: (number | undefined)[];
  lastPaint: number;
  /** A bit for each quarter that is floor. */
  floor: number;
}

/** By the quarters that are inked, a bit for each in reading order. */
const BLOCKS = ' ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█';
const ALL_QUARTERS = 0b1111;
/** Wider than any frame, so that a row and a column make one key. */
const ROW_STRIDE = 4096;
/** The quarters that one look may paint, which is twice a poster's. A few stored bytes could otherwise ask for millions. */
const MOST_QUARTERS = 120_000;

function withText(row: string, text: string): string {
  return row.replace(/§+/g, ({ length }) =>
    padded(' '.repeat(Math.max(0, length - widthOf(text)) >> 1) + text, length),
  );
}

/** In a tie, bare ground wins. */
function commonest(colours: (number | undefined)[], ground: number | undefined): number | undefined {
  const repeated = colours.find((colour, at) => colour !== undefined && colours.includes(colour, at + 1));
  return repeated ?? (colours.includes(undefined) ? ground : colours[0]);
}

/** A cell has only two colours. The last paint is one, and whatever most of the rest shows is the other. */
function settle(draft: Draft): SpriteCell {
  const { x, y, character, isWide, ink, ground, quarters, lastPaint } = draft;
  if (!quarters) return { x, y, character, isWide, ink, ground };
  const rest: (number | undefined)[] = [];
  let inked = 0;
  for (let at = 0; at < quarters.length; at++) {
    if (quarters[at] === lastPaint) inked |= 1 << at;
    else rest.push(quarters[at]);
  }
  const paint = { x, y, isWide: false, ink: styleOf(lastPaint, 0) };
  // Paint that fills a cell is its ground, so that what is drawn over it later stands on it.
  if (inked === ALL_QUARTERS) return { ...paint, character: ' ', ground: lastPaint };
  return { ...paint, character: BLOCKS[inked], ground: commonest(rest, ground) };
}

/** Merges a look's layers, back to front. Paintings are merged by quarters of a cell, and become blocks only at the end. */
export class Collage {
  private readonly drafts = new Map<number, Draft>();
  private readonly unicode: boolean;
  private quartersLeft = MOST_QUARTERS;

  constructor(unicode: boolean) {
    this.unicode = unicode;
  }

  get cells(): SpriteCell[] {
    return Array.from(this.drafts.values(), settle);
  }

  add(layer: Layer): void {
    if (layer.frame.pixel) this.paint(layer, ...layer.frame.pixel);
    else layer.frame.rows.forEach((row, line) => this.write(layer, row, (layer.frame.y ?? 0) + line));
  }

  private draftAt(x: number, y: number): Draft {
    let draft = this.drafts.get(y * ROW_STRIDE + x);
    if (!draft) {
      draft = {
        x,
        y,
        character: undefined,
        isWide: false,
        ink: 0,
        ground: undefined,
        quarters: undefined,
        lastPaint: 0,
        floor: 0,
      };
      this.drafts.set(y * ROW_STRIDE + x, draft);
    }
    return draft;
  }

  private paint({ frame, paint, otherPaint, isFloor, onFloor }: Layer, across: number, down: number): void {
    const { rows, x: left = 0, y: top = 0 } = frame;
    for (let line = 0; line < rows.length * down; line++) {
      const row = rows[Math.floor(line / down)]!;
      const width = row.length * across;
      this.quartersLeft -= width + 1;
      if (this.quartersLeft < 0) return;
      for (let column = 0; column < width; column++) {
        const pixel = row[Math.floor(column / across)]!;
        if (pixel === ' ') continue;
        const x = left + column;
        const y = top + line;
        const quarter = (x & 1) + 2 * (y & 1);
        const other = otherPaint(pixel);
        const isOverFloor = (this.floorAt(x >> 1, y >> 1) & (1 << quarter)) !== 0;
        const goesUnder = isFloor && other !== undefined;
        if (isOverFloor ? goesUnder : onFloor) continue;
        const draft = this.draftAt(x >> 1, y >> 1);
        draft.quarters ??= [undefined, undefined, undefined, undefined];
        draft.quarters[quarter] = other ?? paint;
        if (!goesUnder || draft.floor === 0) draft.lastPaint = other ?? paint;
        if (isFloor && !goesUnder) draft.floor |= 1 << quarter;
      }
    }
  }

  private floorAt(x: number, y: number): number {
    return this.drafts.get(y * ROW_STRIDE + x)?.floor ?? 0;
  }

  private write({ frame, text, ink, ground, isFloor, onFloor }: Layer, row: string, y: number): void {
    let next = frame.x ?? 0;
    let last: Draft | undefined;
    for (const character of printable(withText(row, text))) {
      const columns = columnsOf(character);
      if (columns === 0 && this.unicode && last?.character) last.character = withMark(last.character, character);
      if (columns <= 0) continue;
      const x = next;
      next += columns;
      last = undefined;
      if (character === ' ' && ground === undefined) continue;
      if (onFloor && this.floorAt(x, y) !== ALL_QUARTERS) continue;
      last = this.draftAt(x, y);
      if (character === ' ') {
        last.ground = ground;
        continue;
      }
      last.ground = ground ?? (last.quarters && commonest(last.quarters, last.ground)) ?? last.ground;
      last.quarters = undefined;
      // A no-break space is a blank that hides what lies behind it.
      last.character = character === '\xa0' ? ' ' : character;
      last.isWide = columns === 2;
      last.ink = ink;
      if (isFloor) last.floor = ALL_QUARTERS;
    }
  }
}
