import { Fault } from '../engine/faults.ts';
import type { Game } from '../engine/game.ts';
import type { Row } from '../engine/scene.ts';
import { label } from '../engine/widgets.ts';
import { shortPath } from '../host/home.ts';
import { LAYOUTS } from '../host/keymap.ts';
import { THEMES, type Settings } from '../host/settings-schema.ts';
import { storeSetting } from '../host/settings.ts';
import { capital } from '../strings/prose.ts';
import type { Key } from '../terminal/input.ts';
import type { App } from './app.ts';
import type { Canvas } from './draw/canvas.ts';
import { drawKeysLine, drawTitleBar, pageBox } from './draw/chrome.ts';
import { List, cycled, sideways } from './draw/list.ts';
import { drawRows, wrapRows } from './draw/rows.ts';
import { TypingPopup } from './popups/typing.ts';
import { chooseBinding } from './rebind.ts';
import type { Screen } from './screen.ts';

interface Entry {
  name: string;
  value: string;
  turn(by: number): void;
}

export class SettingsScreen implements Screen {
  private readonly app: App;
  private readonly game?: Game;
  private readonly list = new List();
  private unstored?: string;

  /** Opened from a game, it offers only that game's keys. */
  constructor(app: App, game?: Game) {
    this.app = app;
    this.game = game;
    if (!app.flags.mute) app.speaker.tryOut();
  }

  draw(canvas: Canvas): void {
    const { app } = this;
    const box = pageBox(canvas, 70);
    const entries = this.entries();
    drawTitleBar(canvas, 'Settings');
    const rows = entries.map(({ name, value }): Row => [name.padEnd(24), label(value, 'hero', true)]);
    this.list.draw(canvas, { ...box, height: rows.length }, rows, (index) => {
      this.list.selected = index;
      entries[index]!.turn(1);
    });
    const sound = app.flags.mute ? { text: 'Sound is off, because of --mute.' } : app.speaker.status;
    const notes: Row[] = [
      ...[this.unstored ?? app.mistakes[0] ?? []].flat().map((text) => [label(text, 'warn')]),
      [label(sound.text, 'isTrouble' in sound ? 'warn' : 'dim')],
      [label(`Kept in ${shortPath(app.host.home.settings)}`, 'dim')],
    ];
    const y = box.y + rows.length + 1;
    drawRows(
      canvas,
      { x: box.x + 2, y, width: box.width - 2, height: canvas.height - 1 - y },
      wrapRows(notes, box.width - 2),
    );
    drawKeysLine(canvas, [
      ['↑↓', 'select'],
      ['Enter', 'change', () => entries[this.list.selected]!.turn(1)],
      ['Esc', 'back', () => app.pop()],
    ]);
  }

  key({ name }: Key): void {
    const entries = this.entries();
    const by = name === 'enter' || name === 'space' ? 1 : sideways(name);
    if (name === 'escape' || name === 'q') this.app.pop();
    else if (by) entries[this.list.selected]!.turn(by);
    else this.list.move(name, entries.length);
  }

  private entries(): Entry[] {
    const { app } = this;
    const { settings } = app;
    const askName = (): void => {
      const done = (name: string): void => this.change('name', name);
      app.push(
        new TypingPopup(app, { title: 'Name', question: 'Your name in new games:', suggestion: settings.name, done }),
      );
    };
    const toggle = (name: 'effects' | 'music' | 'animations' | 'cursor'): Entry => ({
      name: capital(name),
      value: settings[name] ? 'on' : 'off',
      turn: () => this.change(name, !settings[name]),
    });
    return [
      { name: 'Name', value: settings.name, turn: askName },
      { name: 'Theme', value: settings.theme, turn: (by) => this.change('theme', cycled(THEMES, settings.theme, by)) },
      toggle('effects'),
      toggle('music'),
      {
        name: 'Key layout',
        value: settings.layout,
        turn: (by) => this.change('layout', cycled(LAYOUTS, settings.layout, by)),
      },
      toggle('cursor'),
      toggle('animations'),
      ...(this.game ? [this.game] : app.host.games).map((game) => ({
        name: `Keys of ${game.title}`,
        value: '...',
        turn: () => chooseBinding(app, game, (keys) => this.change('keys', keys)),
      })),
    ];
  }

  private change<Name extends keyof Settings>(name: Name, value: Settings[Name]): void {
    this.app.settings[name] = value;
    this.app.applySettings();
    try {
      storeSetting(this.app.host, name, value);
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      this.unstored = `${error.message} Changes last until you quit.`;
    }
  }
}
