import type { Row } from '../engine/scene.ts';
import { label } from '../engine/widgets.ts';
import type { Key } from '../terminal/input.ts';
import type { App } from './app.ts';
import { boxOf, type Box } from './draw/box.ts';
import type { Canvas } from './draw/canvas.ts';
import { drawKeysLine } from './draw/chrome.ts';
import { List, drawListRow, sideways } from './draw/list.ts';
import { drawRow } from './draw/rows.ts';
import type { Screen } from './screen.ts';
import { titleLinks, titleSections, type Entry, type Section } from './title-menu.ts';

const LOGO = [
  '█▀▀▄  █  █  █▄  █  ▄▀▀▀  █▀▀▀  ▄▀▀▄  █▄  █',
  '█  █  █  █  █ ▀▄█  █ ▀█  █▀▀   █  █  █ ▀▄█',
  '▀▀▀    ▀▀   ▀   ▀   ▀▀▀  ▀▀▀▀   ▀▀   ▀   ▀',
];
const PLAIN_LOGO = [' _         _  _  _      ', '| \\| ||\\ |/__|_ / \\|\\ |', '|_/|_|| \\|\\_||_ \\_/| \\|'];
const MOTTO = 'a game for every kind of evening';
const FLAME = ['title', 'wood', 'fire'];

const WIDTH = 70;
const NAME_WIDTH = 16;
const LINK_WIDTH = 14;
/** The logo, the motto and a row of air. */
const HEAD_ROWS = 5;

/** A row of the menu: an entry, a heading, or a gap. */
type Line = Entry | Row;

function headingRow(heading: string, note?: string): Row {
  return [label(`${heading} `, 'dim'), { fill: '─' }, label(note ? ` ${note}` : '', 'treasure')];
}

export class TitleScreen implements Screen {
  readonly steering = 'rows';
  private readonly app: App;
  private readonly list = new List();
  private readonly sections: Section[];
  private readonly links: Entry[];
  private readonly entries: Entry[];

  constructor(app: App) {
    this.app = app;
    this.sections = titleSections(app);
    this.links = titleLinks(app);
    this.entries = [...this.sections.flatMap(({ entries }) => entries), ...this.links];
  }

  draw(canvas: Canvas): void {
    const spareFor = (menu: Line[]): number => canvas.height - HEAD_ROWS - menu.length - 2;
    const lines = this.lines(spareFor(this.lines(true)) >= 0);
    const top = Math.max(0, Math.floor(spareFor(lines) / 2));
    const centred = (width: number): number => Math.floor((canvas.width - width) / 2);
    const logo = canvas.unicode ? LOGO : PLAIN_LOGO;
    logo.forEach((row, y) => canvas.write(centred(logo[1]!.length), top + y, row, FLAME[y]));
    canvas.write(centred(MOTTO.length), top + logo.length, MOTTO, 'dim');

    const [x, y] = [centred(WIDTH), top + HEAD_ROWS];
    lines.forEach((line, at) => {
      if (Array.isArray(line)) drawRow(canvas, x + 2, y + at, WIDTH - 2, line);
      else this.drawEntry(canvas, boxOf(x, y + at, WIDTH, 1), line);
    });
    this.links.forEach((link, at) =>
      this.drawEntry(canvas, boxOf(x + at * LINK_WIDTH, y + lines.length, LINK_WIDTH - 2, 1), link),
    );
    drawKeysLine(canvas, [
      ['↑↓', 'select'],
      ['Enter', 'choose', () => this.entries[this.list.selected]!.run()],
      ['q', 'quit', () => this.app.exit()],
    ]);
  }

  key({ name }: Key): void {
    const hot = this.entries.findIndex(({ key }) => key === name);
    const by = sideways(name);
    if (hot >= 0) this.list.selected = hot;
    if (hot >= 0 || name === 'enter' || name === 'space') this.entries[this.list.selected]!.run();
    else if (name === 'escape') this.list.selected = this.entries.length - 1;
    else if (by && this.links.includes(this.entries[this.list.selected]!))
      this.list.move(by > 0 ? 'down' : 'up', this.entries.length);
    else this.list.move(name, this.entries.length);
  }

  private lines(hasGaps: boolean): Line[] {
    return this.sections.flatMap(({ heading, note, entries }) => [
      ...(heading ? [headingRow(heading, note)] : []),
      ...entries,
      ...(hasGaps ? [[]] : []),
    ]);
  }

  private drawEntry(canvas: Canvas, box: Box, entry: Entry): void {
    const { key, name, role, pitch } = entry;
    const isSelected = entry === this.entries[this.list.selected];
    const row: Row = [
      label(this.app.isFree(key, this) ? `${key} ` : '  ', 'accent', true),
      label(name.padEnd(NAME_WIDTH), role, true),
      pitch ? { role: isSelected ? 'text' : 'dim', ...pitch } : '',
    ];
    drawListRow(canvas, box, row, isSelected);
    canvas.onClick(box, entry.run);
  }
}
