import type { MenuItem } from '../engine/controls.ts';
import { label } from '../engine/widgets.ts';
import type { Key } from '../terminal/input.ts';
import type { App } from './app.ts';
import type { Canvas } from './draw/canvas.ts';
import { drawKeysLine, drawTitleBar } from './draw/chrome.ts';
import { drawRows, wrapRows } from './draw/rows.ts';
import type { Screen } from './screen.ts';

const HOW =
  'These lines give nothing away. Select them with the mouse, holding Shift (Option or Fn on a Mac). They are also printed when you quit.';

/** A daily's result at the very left of an empty page, so that selecting it takes in no frame and no margin. */
class ShareScreen implements Screen {
  private readonly app: App;
  private readonly lines: readonly string[];

  constructor(app: App, lines: readonly string[]) {
    this.app = app;
    this.lines = lines;
  }

  draw(canvas: Canvas): void {
    const { width, height } = canvas;
    const rows = [
      ...this.lines.map((line, at) => [label(line, at === 0 ? 'title' : 'text')]),
      [],
      [],
      [label(HOW, 'dim')],
    ];
    drawTitleBar(canvas, 'Share', 'paste this to a friend');
    drawRows(canvas, { x: 0, y: 3, width, height: height - 4 }, wrapRows(rows, width));
    drawKeysLine(canvas, [['Esc', 'back', () => this.app.pop()]]);
  }

  key({ name }: Key): void {
    if (['escape', 'enter', 'q'].includes(name)) this.app.pop();
  }
}

export function shareItem(app: App, linesOf: () => string[]): MenuItem {
  const run = (): void => {
    app.shared = linesOf();
    app.push(new ShareScreen(app, app.shared));
  };
  return { label: 'Share the result', key: 'c', run };
}
