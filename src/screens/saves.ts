import type { Game } from '../engine/game.ts';
import type { Row } from '../engine/scene.ts';
import { label } from '../engine/widgets.ts';
import { listSaves, type Listing } from '../host/library.ts';
import { resume } from '../host/resume.ts';
import { day } from '../host/tables.ts';
import { located } from '../host/whereabouts.ts';
import { capital, count } from '../strings/prose.ts';
import type { Key } from '../terminal/input.ts';
import type { App } from './app.ts';
import type { Canvas } from './draw/canvas.ts';
import { drawKeysLine, drawTitleBar, pageBox } from './draw/chrome.ts';
import { List } from './draw/list.ts';
import { drawRows, wrapRows } from './draw/rows.ts';
import type { Screen } from './screen.ts';

function entryOf({ save, where, score, started, seed, damage }: Listing): Row[] {
  return [
    [label(save!, 'title', true)],
    ...(where ? [[capital(where)]] : []),
    [label(`Score ${score}, saved ${day(started)}, seed ${seed}`, 'dim')],
    ...(damage ? [[label(`This file is ${damage}.`, 'warn')]] : []),
  ];
}

/** One game's named saves, the newest first, to load. */
export class SavesScreen implements Screen {
  readonly steering = 'rows';
  private readonly app: App;
  private readonly game: Game;
  private readonly list = new List();
  private readonly unreadable: string[] = [];
  private readonly saves: Listing[];

  constructor(app: App, game: Game) {
    this.app = app;
    this.game = game;
    this.saves = listSaves(app.host.home, (message) => this.unreadable.push(message))
      .filter((save) => save.game === game.id)
      .map((save) => located(app.host, save));
  }

  draw(canvas: Canvas): void {
    const { game, saves, unreadable } = this;
    const box = pageBox(canvas);
    const advice =
      saves.length > 0
        ? 'Loading starts a new run. The save stays as it is, and so does the run that you leave.'
        : `${game.title} has no saves yet. Save in the menu makes one.`;
    const above = wrapRows([[label(advice, 'dim')], []], box.width - 2);
    const trouble = unreadable.length > 0 ? `${unreadable.length} unreadable: u says why` : '';
    drawTitleBar(canvas, 'Load', `${game.title}, ${count(saves.length, 'save')}`, trouble);
    drawRows(canvas, { ...box, x: box.x + 2, width: box.width - 2 }, above);
    const listBox = { ...box, y: box.y + above.length, height: box.height - above.length };
    this.list.drawEntries(canvas, listBox, saves.map(entryOf), (index) => this.load(index));
    drawKeysLine(canvas, [
      ['↑↓', 'select'],
      ['Enter', 'load', () => this.load(this.list.selected)],
      ['Esc', 'back', () => this.app.pop()],
    ]);
  }

  key({ name }: Key): void {
    if (name === 'escape' || name === 'q') this.app.pop();
    else if (name === 'enter' || name === 'space') this.load(this.list.selected);
    else if (name === 'u' && this.unreadable.length > 0) this.app.tell('Files that cannot be read', this.unreadable);
    else this.list.move(name, this.saves.length);
  }

  private load(index: number): void {
    const save = this.saves[index];
    if (save) this.app.go.play(resume(this.app.host, save.path));
  }
}
