import type { Game } from '../engine/game.ts';
import type { Row } from '../engine/scene.ts';
import type { Values } from '../engine/setup.ts';
import { label } from '../engine/widgets.ts';
import { findGame } from '../host/host.ts';
import { isOpen, latestRun } from '../host/library.ts';
import { resume } from '../host/resume.ts';
import type { Key } from '../terminal/input.ts';
import type { App } from './app.ts';
import { BrowserScreen } from './browser.ts';
import type { Canvas } from './draw/canvas.ts';
import { drawKeysLine } from './draw/chrome.ts';
import { List } from './draw/list.ts';
import { drawRow } from './draw/rows.ts';
import { ScoresScreen } from './scores.ts';
import type { Screen } from './screen.ts';
import { startWith } from './setup.ts';

const LOGO = [
  '█▀▀▄  █  █  █▄  █  ▄▀▀▀  █▀▀▀  ▄▀▀▄  █▄  █',
  '█  █  █  █  █ ▀▄█  █ ▀█  █▀▀   █  █  █ ▀▄█',
  '▀▀▀    ▀▀   ▀   ▀   ▀▀▀  ▀▀▀▀   ▀▀   ▀   ▀',
];
const PLAIN_LOGO = [' _         _  _  _      ', '| \\| ||\\ |/__|_ / \\|\\ |', '|_/|_|| \\|\\_||_ \\_/| \\|'];
const FLAME = ['title', 'wood', 'fire'];

/** Continue looks no further back than this, so that the title is as quick with a thousand runs as with none. */
const RECENT = 25;
const WIDTH = 72;

interface Entry {
  key: string;
  name: string;
  pitch: string;
  run(): void;
}

export class TitleScreen implements Screen {
  readonly steering = 'rows';
  private readonly app: App;
  private readonly list = new List();
  private readonly entries: Entry[];

  constructor(app: App) {
    const { host, go } = app;
    this.app = app;
    const last = latestRun(host.home, isOpen, { depth: RECENT });
    const lastGame = last && findGame(host, last.game);
    const extra = (game: Game, { title, pitch, values }: { title: string; pitch: string; values: Values }): Entry => ({
      key: title[0]!.toLowerCase(),
      name: title,
      pitch,
      run: () => startWith(app, game, values),
    });
    this.entries = [
      ...(last && lastGame
        ? [
            {
              key: 'c',
              name: 'Continue',
              pitch: `${lastGame.title}, seed ${last.seed}, from step ${last.steps}`,
              run: () => go.play(resume(host, last.path)),
            },
          ]
        : []),
      ...host.games.map((game, at) => ({
        key: `${at + 1}`,
        name: game.title,
        pitch: game.pitch,
        run: () => go.setup(game),
      })),
      ...host.games.flatMap((game) => (game.setup.extras ?? []).map((one) => extra(game, one))),
      {
        key: 'r',
        name: 'Runs',
        pitch: 'Resume a run or a save, or watch a replay',
        run: () => app.push(new BrowserScreen(app)),
      },
      {
        key: 'h',
        name: 'Scores',
        pitch: 'Your best, by game and settings',
        run: () => app.push(new ScoresScreen(app)),
      },
      { key: 'e', name: 'Settings', pitch: 'Name, theme, sound and keys', run: () => go.settings() },
      { key: 'q', name: 'Quit', pitch: '', run: () => app.exit() },
    ];
  }

  draw(canvas: Canvas): void {
    const { entries } = this;
    const logo = canvas.unicode ? LOGO : PLAIN_LOGO;
    const centred = (width: number): number => Math.floor((canvas.width - width) / 2);
    const top = Math.max(0, Math.floor((canvas.height - entries.length - 8) / 2));
    logo.forEach((row, y) => canvas.write(centred(logo[1]!.length), top + y, row, FLAME[y]));
    const motto: Row = [{ fill: '─' }, label(' a game for every kind of evening ', 'dim'), { fill: '─' }];
    drawRow(canvas, centred(52), top + 4, 52, motto);

    const rows = entries.map(({ key, name, pitch }, at): Row => [
      label(this.app.isFree(key, this) ? `${key} ` : '  ', 'accent', true),
      label(name.padEnd(16), /\d/.test(key) ? 'title' : 'text', true),
      label(pitch, at === this.list.selected ? 'text' : 'dim'),
    ]);
    const box = { x: centred(WIDTH), y: top + 6, width: WIDTH, height: Math.min(rows.length, canvas.height - top - 7) };
    this.list.draw(canvas, box, rows, (index) => entries[index]!.run());
    drawKeysLine(canvas, [
      ['↑↓', 'select'],
      ['Enter', 'choose', () => entries[this.list.selected]!.run()],
      ['q', 'quit', () => this.app.exit()],
    ]);
  }

  key({ name }: Key): void {
    const hot = this.entries.findIndex(({ key }) => key === name);
    if (hot >= 0) this.list.selected = hot;
    if (hot >= 0 || name === 'enter' || name === 'space') this.entries[this.list.selected]!.run();
    else if (name === 'escape') this.list.selected = this.entries.length - 1;
    else this.list.move(name, this.entries.length);
  }
}
