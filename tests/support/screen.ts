import type { Game } from '../../src/engine/game.ts';
import type { Run } from '../../src/engine/run.ts';
import type { Values } from '../../src/engine/setup.ts';
import type { Host } from '../../src/host/host.ts';
import { begin } from '../../src/host/launch.ts';
import { App, type Exit, type LaunchFlags } from '../../src/screens/app.ts';
import { routes } from '../../src/screens/routes.ts';
import { widthOf } from '../../src/strings/width.ts';
import type { Cells } from '../../src/terminal/cells.ts';
import type { Input } from '../../src/terminal/input.ts';
import type { Abilities, Terminal, TerminalEvents } from '../../src/terminal/terminal.ts';
import { hostOf, startOf } from './host.ts';

export interface Rigging extends LaunchFlags, Partial<Abilities> {
  width?: number;
  height?: number;
}

const opened: App[] = [];
afterEach(() => opened.splice(0).forEach((app) => app.close()));

/** The full-screen program on a terminal that is only memory. Use Jest's fake timers to move its clocks. */
export class FakeScreen implements Terminal {
  readonly app: App;
  readonly abilities: Abilities;
  width: number;
  height: number;
  cells!: Cells;
  exited?: Exit;
  private events!: TerminalEvents;

  constructor(host: Host, first: (app: App) => void, rigging: Rigging = {}) {
    const { width = 80, height = 24, colours = 256, unicode = true, classic } = rigging;
    this.width = width;
    this.height = height;
    this.abilities = { colours, unicode, modern: true, marksPastes: true };
    this.app = new App(host, this, { mute: true, classic }, routes, (why) => (this.exited = why));
    opened.push(this.app);
    this.app.open(() => first(this.app));
  }

  open(events: TerminalEvents) {
    this.events = events;
  }

  /** Like a real terminal, it takes only the rows that are said to have changed. */
  show(cells: Cells) {
    const { width, height } = cells;
    const isSameSize = this.cells?.width === width && this.cells.height === height;
    const characters = isSameSize ? [...this.cells.characters] : Array<string>(width * height).fill(' ');
    const styles = isSameSize ? this.cells.styles.slice() : new Int32Array(width * height);
    cells.changedRows.forEach((isChanged, y) => {
      if (!isChanged) return;
      characters.splice(y * width, width, ...cells.characters.slice(y * width, (y + 1) * width));
      styles.set(cells.styles.subarray(y * width, (y + 1) * width), y * width);
    });
    this.cells = { ...cells, characters, styles };
  }

  forget() {}

  suspend() {}

  close() {}

  get run(): Run {
    return this.app.session!.run;
  }

  get lines(): string[] {
    const { width, height, characters } = this.cells;
    return Array.from({ length: height }, (_, y) => characters.slice(y * width, (y + 1) * width).join(''));
  }

  get text(): string {
    return this.lines.join('\n');
  }

  send(input: Input): this {
    this.events.input([input]);
    return this;
  }

  /** Keys by name: characters, `space`, `enter`, `escape`, `up`, `shift+left` and so on. */
  press(...names: string[]): this {
    for (const name of names) {
      const text = name === 'space' ? ' ' : [...name].length === 1 ? name : undefined;
      this.send({ type: 'key', name: name.toLowerCase(), text });
    }
    return this;
  }

  type(text: string): this {
    return this.press(...[...text].map((character) => (character === ' ' ? 'space' : character)));
  }

  /** Where some text first stands on the screen. */
  find(text: string): { x: number; y: number } {
    const y = this.lines.findIndex((line) => line.includes(text));
    if (y < 0) throw new Error(`"${text}" is not on the screen:\n${this.text}`);
    return { x: widthOf(this.lines[y]!.split(text)[0]!), y };
  }

  click(where: string | { x: number; y: number }): this {
    return this.send({ type: 'click', ...(typeof where === 'string' ? this.find(where) : where) });
  }

  resize(width: number, height: number): this {
    this.width = width;
    this.height = height;
    this.events.resize();
    return this;
  }
}

/** A new game in play. `stage` may arrange its state before the first frame. */
export function playing<State>(
  game: Game<any, State & { dice: any }, any, any>,
  {
    values = {},
    seed = '1',
    stage,
    ...rigging
  }: Rigging & { values?: Values; seed?: string; stage?: (state: State) => void } = {},
): FakeScreen {
  const host = hostOf(game);
  const session = begin(host, game, startOf(game, values, seed));
  if (stage) {
    stage(session.run.state as State);
    session.run.view = game.view(session.run.state as never);
    session.run.repaint();
  }
  return new FakeScreen(host, (app) => app.go.play(session), rigging);
}
