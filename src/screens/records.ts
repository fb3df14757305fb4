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

const NOTE: Row = [
  label('●', 'good'),
  label(' won  ', 'dim'),
  label('×', 'danger'),
  label(' lost. Unscored runs and retries of a daily are left out.', 'dim'),
];
/** The column of names, under which the latest runs are shown. */
const NAME_WIDTH = 16;

/** A game's row of the table, and two under it, or one where rows are short. */
function rowsOf(title: string, line: string, record: GameRecord, width: number, hasRoom: boolean): Row[] {
  const isPlayed = record.runs > 0;
  const notes = recordNotes(record);
  const squeezed = notes.length > 1 && !hasRoom ? [notes.join('; ').replace('Commonest death', 'Death')] : notes;
  const [first = isPlayed ? '' : 'No finished run yet', second = ''] = squeezed;
  const latest = record.latest.map((outcome) => (outcome === 'won' ? label('●', 'good') : label('×', 'danger')));
  const note = (text: string, taken: number): Row => [
    ' '.repeat(NAME_WIDTH - taken),
    label(clipped(text, width - NAME_WIDTH), 'dim'),
  ];
  return [
    [label(title, 'title', isPlayed), label(line.slice(title.length), isPlayed ? 'text' : 'faint')],
    [...latest, ...note(first, latest.length)],
    ...(hasRoom ? [note(second, 0)] : []),
  ];
}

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
    const games = records.flatMap((record, at) =>
      rowsOf(app.host.games[at]!.title, lines[at]!, record, box.width, hasRoom),
    );
    drawTitleBar(canvas, 'Records', '', streak);
    drawRows(canvas, box, [[label(heads!, 'accent')], ...games, NOTE]);
    drawKeysLine(canvas, [['Esc', 'back', () => app.pop()]]);
  }

  key({ name }: Key): void {
    if (['escape', 'enter', 'q'].includes(name)) this.app.pop();
  }
}
