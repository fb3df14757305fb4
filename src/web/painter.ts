import { BOLD, type Cells } from '../terminal/cells.ts';
import { webColoursOf } from '../terminal/palette.ts';
import { shapeOf, type Rectangle } from '../terminal/shapes.ts';

/** Shows cells in a browser: painted on a canvas, and as text in an element that lies over it. */
export class Painter {
  private readonly picture: HTMLCanvasElement;
  private readonly text: HTMLElement;
  private readonly brush: CanvasRenderingContext2D;
  private readonly rows: string[] = [];

  constructor(picture: HTMLCanvasElement, text: HTMLElement) {
    this.picture = picture;
    this.text = text;
    this.brush = picture.getContext('2d')!;
  }

  show(cells: Cells): void {
    const { picture, rows } = this;
    const { width, height, characters, changedRows } = cells;
    const [across, down] = [picture.clientWidth, picture.clientHeight].map((size) =>
      Math.round(size * devicePixelRatio),
    );
    if (picture.width !== across || picture.height !== down) {
      Object.assign(picture, { width: across, height: down });
      changedRows.fill(1);
    }
    for (let y = 0; y < height; y++) {
      if (!changedRows[y]) continue;
      this.paintRow(cells, y);
      rows[y] = characters.slice(y * width, (y + 1) * width).join('');
    }
    changedRows.fill(0);
    this.text.textContent = rows.join('\n');
  }

  private paintRow({ width, height, characters, styles }: Cells, y: number): void {
    const { brush, picture } = this;
    const [wide, high] = [picture.width / width, picture.height / height];
    // Edges fall on whole pixels, or seams would show between cells. A line stays at least one pixel thick.
    const fill = (x: number, [left, top, right, bottom]: Rectangle): void => {
      const [fromX, fromY] = [Math.round((x + left) * wide), Math.round((y + top) * high)];
      const [toX, toY] = [Math.round((x + right) * wide), Math.round((y + bottom) * high)];
      brush.fillRect(fromX, fromY, Math.max(1, toX - fromX), Math.max(1, toY - fromY));
    };
    // A letter that spilt into another row would stay there, since that row may not be painted again.
    brush.save();
    brush.beginPath();
    brush.rect(0, Math.round(y * high), picture.width, Math.round((y + 1) * high) - Math.round(y * high));
    brush.clip();
    brush.textAlign = 'center';
    const row = Array.from(styles.subarray(y * width, (y + 1) * width), (style, x) => {
      const [ink, ground] = webColoursOf(style);
      brush.fillStyle = ground;
      fill(x, [0, 0, 1, 1]);
      return { ink, weight: style & BOLD ? 'bold' : '', character: characters[y * width + x]! };
    });
    const { fontFamily } = getComputedStyle(this.text);
    row.forEach(({ ink, weight, character }, x) => {
      if (character.trim() === '') return;
      const shape = shapeOf(character);
      brush.fillStyle = ink;
      brush.globalAlpha = shape?.cover ?? 1;
      if (shape) return shape.rectangles.forEach((rectangle) => fill(x, rectangle));
      const room = wide * (row[x + 1]?.character === '' ? 2 : 1);
      brush.font = `${weight} ${high * 0.82}px ${fontFamily}`;
      brush.fillText(character, x * wide + room / 2, (y + 0.77) * high, room);
    });
    brush.restore();
  }
}
