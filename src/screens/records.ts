import type { Row } from '../engine/scene.ts';
import { label } from '../engine/widgets.ts';
import { daysPlayed, readDailies } from '../host/daily.ts';
import { streakOf, type Streak } from '../host/days.ts';
import { recordsOf, type GameRecord } from '../host/records.ts';
import { RECORD_COLUMNS, recordCells, recordNotes } from '../host/tables.ts';
import { count } from '../strings/prose.ts';
import { clipped, columns } from '../strings/width.ts';
import type { Key } from '../terminal/input.ts';
import type { App } from './app.ts';
import type { Canvas } from './draw/canvas.ts';
import { drawKeysLine, drawTitleBar, pageBox } from './draw/chrome.ts';
import { drawRows } from './draw/rows.ts';
import type { Screen } from './screen.ts';

const NOTE = 'Finished, scored runs count; retries of a daily do not.';

/** What all of a player's runs add up to, game by game. */
export class RecordsScreen implements Screen {
  private readonly app: App;
  private readonly records: GameRecord[];
  private readonly days: Streak;

  constructor(app: App) {
    this.app = app;
    this.records = recordsOf(app.host, app.progress());
    this.days = streakOf(daysPlayed(readDailies(app.host.home)));
  }

  draw(canvas: Canvas): void {
    const { app, records, days } = this;
    const box = pageBox(canvas, 76);
    const streak = days.best > 0 ? `daily streak ${count(days.current, 'day')}, best ${days.best}` : '';
    const [heads, ...lines] = columns([RECORD_COLUMNS, ...records.map((one) => recordCells(app.host, one))], 16);
    const hasRoom = box.height >= 3 * records.length + 2;
    const games = records.flatMap((record, at): Row[] => {
      const { title } = app.host.games[at]!;
      const isPlayed = record.runs > 0;
      return [
        [
          label(title, isPlayed ? 'title' : 'dim', isPlayed),
          label(lines[at]!.slice(title.length), isPlayed ? 'text' : 'dim'),
        ],
        [label(clipped(`  ${recordNotes(record)}`, box.width), 'dim')],
        ...(hasRoom ? [[]] : []),
      ];
    });
    drawTitleBar(canvas, 'Records', '', streak);
    drawRows(canvas, box, [[label(heads!, 'accent')], ...games, [label(NOTE, 'dim')]]);
    drawKeysLine(canvas, [['Esc', 'back', () => app.pop()]]);
  }

  key({ name }: Key): void {
    if (['escape', 'enter', 'q'].includes(name)) this.app.pop();
  }
}
