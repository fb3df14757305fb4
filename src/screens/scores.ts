import { label } from '../engine/widgets.ts';
import { fileOf, isUnranked, scoreTables, type Table } from '../host/scores.ts';
import { SCORE_COLUMNS, scoreCells, tableHeading } from '../host/tables.ts';
import { columns } from '../strings/width.ts';
import type { Key } from '../terminal/input.ts';
import type { App } from './app.ts';
import type { Canvas } from './draw/canvas.ts';
import { drawKeysLine, drawTitleBar, pageBox } from './draw/chrome.ts';
import { List, sideways } from './draw/list.ts';
import { drawRow } from './draw/rows.ts';
import type { Screen } from './screen.ts';

/** One table at a time, for each game, settings and revision, or for each daily. */
export class ScoresScreen implements Screen {
  private readonly app: App;
  private readonly all: Table[];
  private readonly list = new List();
  private showsDailies: boolean;
  private page = 0;

  constructor(app: App) {
    this.app = app;
    this.all = scoreTables(app.host.home);
    this.showsDailies = this.all[0]?.day !== undefined;
  }

  draw(canvas: Canvas): void {
    const box = pageBox(canvas);
    const table = this.tables[this.page];
    drawTitleBar(
      canvas,
      this.showsDailies ? 'Daily scores' : 'Scores',
      table ? `table ${this.page + 1} of ${this.tables.length}` : '',
    );
    drawKeysLine(canvas, [
      ['←→', this.showsDailies ? 'day and game' : 'game and settings', () => this.turn(1)],
      ['Tab', this.showsDailies ? 'other seeds' : 'dailies', () => this.swap()],
      ['↑↓', 'select'],
      ['Enter', 'watch', () => this.watch()],
      ['Esc', 'back', () => this.app.pop()],
    ]);
    const none = this.showsDailies
      ? 'No daily is finished yet.'
      : `No ${this.all.length > 0 ? 'other ' : ''}scores yet. Finish a game to set one.`;
    if (!table) return void canvas.write(box.x + 2, box.y, none, 'dim');
    const [title, detail] = tableHeading(this.app.host, table);
    drawRow(canvas, box.x + 2, box.y, box.width - 2, [label(`${title}  `, 'title', true), detail]);
    const [heads, ...lines] = columns([SCORE_COLUMNS, ...table.scores.map(scoreCells)], 16);
    canvas.write(box.x + 2, box.y + 2, heads!, 'dim');
    const rows = lines.map((line, rank) => [
      label(line, isUnranked(table.scores[rank]!) ? 'dim' : rank === 0 ? 'treasure' : 'text'),
    ]);
    this.list.draw(
      canvas,
      { ...box, y: box.y + 3, height: box.height - 3 },
      rows,
      (index) => (this.list.selected = index),
    );
  }

  key({ name }: Key): void {
    const by = sideways(name);
    if (name === 'escape' || name === 'q') this.app.pop();
    else if (name === 'enter') this.watch();
    else if (name === 'tab') this.swap();
    else if (by) this.turn(by);
    else this.list.move(name, this.tables[this.page]?.scores.length ?? 0);
  }

  private get tables(): Table[] {
    return this.all.filter(({ day }) => (day !== undefined) === this.showsDailies);
  }

  private swap(): void {
    this.showsDailies = !this.showsDailies;
    this.page = this.list.selected = 0;
  }

  private turn(by: number): void {
    this.page = (this.page + by + this.tables.length) % this.tables.length || 0;
    this.list.selected = 0;
  }

  private watch(): void {
    const score = this.tables[this.page]?.scores[this.list.selected];
    if (score) this.app.go.replay(fileOf(this.app.host.home, score));
  }
}
