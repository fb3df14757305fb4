// Screenfuls as one SVG that moves. It takes no script, since a README shows it as an image.
import { sumOf } from '../src/engine/numbers.ts';
import { BOLD, type Cells } from '../src/terminal/cells.ts';
import { webColoursOf } from '../src/terminal/palette.ts';
import { shapeOf, type Rectangle } from '../src/terminal/shapes.ts';

const [WIDE, HIGH] = [10, 20];
const FONT = 'font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="16"';

/** Rectangles by their paint, each joined to one that ends where it begins. */
class Patches {
  private readonly byPaint = new Map<string, Rectangle[]>();

  add(paint: string, x: number, [left, top, right, bottom]: Rectangle): void {
    const added = [(x + left) * WIDE, top * HIGH, (x + right) * WIDE, bottom * HIGH].map(Math.round) as Rectangle;
    const others = this.byPaint.get(paint) ?? [];
    const before = others.find(
      (one) => one[1] === added[1] && one[3] === added[3] && one[0] <= added[0] && one[2] >= added[0],
    );
    if (before) before[2] = Math.max(before[2], added[2]);
    else this.byPaint.set(paint, [...others, added]);
  }

  svg(): string {
    const outline = ([left, top, right, bottom]: Rectangle): string => `M${left} ${top}H${right}V${bottom}H${left}`;
    return [...this.byPaint].map(([paint, all]) => `<path ${paint} d="${all.map(outline).join('')}"/>`).join('');
  }
}

function rowOf({ width, characters, styles }: Cells, y: number): string {
  const [grounds, shapes] = [new Patches(), new Patches()];
  const letters = new Map<string, [x: number, character: string][]>();
  for (let x = 0; x < width; x++) {
    const [character, style] = [characters[y * width + x]!, styles[y * width + x]!];
    const [ink, ground] = webColoursOf(style);
    const shape = shapeOf(character);
    grounds.add(`fill="${ground}"`, x, [0, 0, 1, 1]);
    for (const rectangle of shape?.rectangles ?? [])
      shapes.add(`fill="${ink}"${shape!.cover < 1 ? ` opacity="${shape!.cover}"` : ''}`, x, rectangle);
    if (shape || character.trim() === '') continue;
    const paint = `fill="${ink}"${style & BOLD ? ' font-weight="bold"' : ''}`;
    letters.set(paint, [...(letters.get(paint) ?? []), [x * WIDE, character.replace(/[<>&]/, escaped)]]);
  }
  // Each letter has its own place, so the columns hold whatever font the reader has.
  const texts = [...letters].map(
    ([paint, all]) =>
      `<text ${paint} y="15" x="${all.map(([x]) => x).join(' ')}">${all.map(([, one]) => one).join('')}</text>`,
  );
  return grounds.svg() + shapes.svg() + texts.join('');
}

function escaped(character: string): string {
  return `&#${character.charCodeAt(0)};`;
}

/** The frames stand in a column that jumps upwards, and a row that several of them share is drawn once. */
export class Film {
  private readonly rowIds = new Map<string, string>();
  private readonly frames: { rows: string[]; ms: number }[] = [];
  private size = { width: 0, height: 0 };

  add(cells: Cells, ms: number): void {
    const { rowIds } = this;
    const rows = Array.from({ length: cells.height }, (_, y) => {
      const row = rowOf(cells, y);
      if (!rowIds.has(row)) rowIds.set(row, `r${rowIds.size.toString(36)}`);
      return rowIds.get(row)!;
    });
    this.frames.push({ rows, ms });
    this.size = { width: cells.width * WIDE, height: cells.height * HIGH };
  }

  svg(): string {
    const { frames } = this;
    const { width, height } = this.size;
    const before = (count: number): number => sumOf(frames.slice(0, count), ({ ms }) => ms);
    const total = before(frames.length);
    const jump = (at: number): string =>
      `${((100 * before(at)) / total).toFixed(2)}%{transform:translateY(${-at * height}px)}`;
    const style =
      `@keyframes play{${frames.map((_, at) => jump(at)).join('')}}#film{animation:play ${total}ms step-end infinite}` +
      '@media (prefers-reduced-motion:reduce){#film{animation:none}}';
    const rows = [...this.rowIds].map(([row, id]) => `<g id="${id}">${row}</g>`);
    const uses = frames.map(({ rows: ids }, at) =>
      ids.map((id, y) => `<use href="#${id}" y="${at * height + y * HIGH}"/>`).join(''),
    );
    const size = `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
    return [
      `<svg xmlns="http://www.w3.org/2000/svg" ${size} ${FONT} shape-rendering="crispEdges">`,
      `<style>${style}</style><defs>${rows.join('')}</defs><g id="film">${uses.join('')}</g></svg>\n`,
    ].join('');
  }
}
