import type { MenuItem } from '../engine/controls.ts';
import type { Role, Row } from '../engine/scene.ts';
import { label } from '../engine/widgets.ts';
import { shortPath } from '../host/home.ts';
import { isUnfinished, listRuns, type Listing } from '../host/library.ts';
import { resume } from '../host/resume.ts';
import { RUN_COLUMNS, runCells } from '../host/tables.ts';
import { located } from '../host/whereabouts.ts';
import { readTape } from '../recording/read.ts';
import { count } from '../strings/prose.ts';
import { clipped, columns, widthOf } from '../strings/width.ts';
import type { Key } from '../terminal/input.ts';
import type { App } from './app.ts';
import type { Canvas } from './draw/canvas.ts';
import { drawKeysLine, drawTitleBar, pageBox } from './draw/chrome.ts';
import { List } from './draw/list.ts';
import { MenuPopup } from './popups/menu.ts';
import { pageItem } from './replay/offer.ts';
import type { Screen } from './screen.ts';

const WIDEST_CELL = 16;

function roleOf({ outcome, damage }: Listing): Role {
  return damage ? 'warn' : ({ won: 'good', lost: 'dim', playing: 'text' } as const)[outcome];
}

/** A run's line of the table. Notes that do not fit go under it, as does a seed that its column cuts. */
function entryOf(run: Listing, line: string, width: number): Row[] {
  const notes = runCells(run).at(-1)!;
  const fits = widthOf(line) <= width;
  const under = [...(fits ? [] : [notes]), ...(widthOf(run.seed) > WIDEST_CELL ? [`seed ${run.seed}`] : [])];
  const first = fits ? line : line.slice(0, line.length - notes.length).trimEnd();
  return [first, ...under.map((text) => `  ${text}`)].map((text) => [label(text, roleOf(run))]);
}

/** Runs, named saves and the shipped samples. */
export class BrowserScreen implements Screen {
  readonly steering = 'rows';
  private readonly app: App;
  private readonly list = new List();
  private readonly unreadable: string[] = [];
  private readonly runs: Listing[];
  private readonly heads: string;
  private readonly lines: string[];

  constructor(app: App) {
    this.app = app;
    this.runs = listRuns(app.host.home, (message) => this.unreadable.push(message)).map((run) =>
      located(app.host, run),
    );
    const [heads, ...lines] = columns([RUN_COLUMNS, ...this.runs.map(runCells)], WIDEST_CELL);
    this.heads = heads!;
    this.lines = lines;
  }

  draw(canvas: Canvas): void {
    const box = pageBox(canvas);
    const run = this.runs[this.list.selected];
    const bad = this.unreadable.length;
    drawTitleBar(canvas, 'Runs', count(this.runs.length, 'file'), bad ? `${bad} unreadable: u says why` : '');
    canvas.write(box.x + 2, box.y, run ? this.heads : 'Nothing has been played yet.', 'title');
    const entries = this.runs.map((one, at) => entryOf(one, this.lines[at]!, box.width - 2));
    this.list.drawEntries(canvas, { ...box, y: box.y + 1, height: box.height - 2 }, entries, (index) => {
      this.list.selected = index;
      this.open();
    });
    if (run)
      canvas.write(
        box.x + 2,
        box.y + box.height,
        clipped(`${run.id} · ${run.name} · ${count(run.steps, 'step')}`, box.width),
        'dim',
      );
    drawKeysLine(canvas, [
      ['↑↓', 'select'],
      ['Enter', 'resume or watch', () => this.open()],
      ['Esc', 'back', () => this.app.pop()],
    ]);
  }

  key({ name }: Key): void {
    if (name === 'escape' || name === 'q') this.app.pop();
    else if (name === 'enter' || name === 'space') this.open();
    else if (name === 'u' && this.unreadable.length > 0) this.app.tell('Files that cannot be read', this.unreadable);
    else this.list.move(name, this.runs.length);
  }

  private open(): void {
    const { app } = this;
    const run = this.runs[this.list.selected];
    if (!run) return;
    const items: MenuItem[] = [
      { label: 'Watch the replay', key: 'v', run: () => app.go.replay(run.path) },
      pageItem(app, () => readTape(run.path)),
    ];
    const text = run.save === null ? 'Resume' : 'Start a new run from this save';
    if (isUnfinished(run)) items.unshift({ label: text, key: 'r', run: () => app.go.play(resume(app.host, run.path)) });
    const damage = run.damage ? [[label(`This file is ${run.damage}.`, 'warn')]] : [];
    const intro = [[label(shortPath(run.path), 'dim')], ...damage, []];
    app.push(new MenuPopup(app, { title: run.save ?? run.id, intro, items }));
  }
}
