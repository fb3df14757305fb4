import { Fault, UsageFault } from '../engine/faults.ts';
import type { Game } from '../engine/game.ts';
import type { Row } from '../engine/scene.ts';
import type { Field, Values, SetupContext } from '../engine/setup.ts';
import { label } from '../engine/widgets.ts';
import { dailySeed } from '../host/days.ts';
import { checkText, freshSeed } from '../host/invocation.ts';
import { begin } from '../host/launch.ts';
import { furthestReached } from '../host/reached.ts';
import { setupContext } from '../host/setup-context.ts';
import { capital } from '../strings/prose.ts';
import { clipped } from '../strings/width.ts';
import type { Key } from '../terminal/input.ts';
import type { App } from './app.ts';
import { chooseFor } from './chooser.ts';
import type { Canvas } from './draw/canvas.ts';
import { drawKeysLine, drawTitleBar, pageBox } from './draw/chrome.ts';
import { List, cycled, sideways, travel } from './draw/list.ts';
import { drawRows, rowWidth, wrapRows } from './draw/rows.ts';
import { edited, fieldRow, pasted } from './popups/typing.ts';
import type { Screen } from './screen.ts';

const SHARED_FIELDS: Field[] = [
  { id: 'name', label: 'Name', kind: 'text', help: 'Shown in play and in the scores.' },
  {
    id: 'seed',
    label: 'Seed',
    kind: 'text',
    help: 'The same seed and settings give the same game. Left or right gives the seed of the day.',
  },
];
const LABEL_WIDTH = 20;
/** Where a field has a gloss, its value gets this much room. */
const VALUE_WIDTH = 12;

function contextOf(app: App, game: Game): SetupContext {
  return setupContext(furthestReached(app.host.home, game.id));
}

/** Starts a game from typed values, which may also hold `name`, `seed` and `record`. */
export function startWith(app: App, game: Game, values: Values): void {
  const name = checkText('name', values.name ?? app.settings.name);
  const seed = checkText('seed', values.seed ?? freshSeed());
  const start = { seed, name, ...game.setup.resolve(values, contextOf(app, game)) };
  app.go.play(begin(app.host, game, start, { record: values.record, progress: app.progress() }));
}

/** A game's settings as a form, checked at every key. */
export class SetupScreen implements Screen {
  private readonly app: App;
  private readonly game: Game;
  private readonly context: SetupContext;
  private readonly fields: Field[];
  /** Row 0 is Start, and the fields follow. */
  private readonly list = new List();
  private values: Values = {};
  /** What the fields left blank come to. */
  private implied: Values = {};
  private problem?: Fault;
  private isAsking = false;

  constructor(app: App, game: Game, values: Values) {
    this.app = app;
    this.game = game;
    this.context = contextOf(app, game);
    this.fields = [...game.setup.fields.filter((field) => !field.flagOnly), ...SHARED_FIELDS];
    this.change(values);
  }

  /** Asks what the game must ask, then starts. Backing out leaves the form. */
  ask(): void {
    const field = this.fields.find(({ id, question }) => question && this.values[id] === undefined);
    if (field && !this.problem) this.choose(field, () => this.ask());
    else this.start();
  }

  draw(canvas: Canvas): void {
    const { game, field, problem } = this;
    drawTitleBar(canvas, game.title, 'new game');
    // A question over the form would show two cursors and half a paragraph.
    if (this.isAsking) return;
    const box = pageBox(canvas, 76);
    const room = box.width - LABEL_WIDTH - 4;
    const rows: Row[] = [
      [label('Start', problem ? 'faint' : 'good', true)],
      ...this.fields.map((one): Row => {
        const isWrong = problem instanceof UsageFault && problem.field === one.id;
        return [
          label(`${one.label}${isWrong ? ' !' : ''}`.padEnd(LABEL_WIDTH), isWrong ? 'danger' : 'text'),
          ...this.glossed(one, isWrong, room),
        ];
      }),
    ];
    const chosen = field?.choices?.(this.values, this.context).find(({ value }) => value === this.shown(field));
    const help: Row[] = problem
      ? [[label(capital(problem.message), 'danger')]]
      : [[label(field?.help ?? game.about[0] ?? '', 'dim')], [chosen?.detail ?? '']];

    const y = Math.max(box.y, Math.floor((canvas.height - rows.length - 8) / 2));
    canvas.write(box.x + 2, y, game.pitch, 'title');
    this.list.draw(canvas, { ...box, y: y + 2, height: rows.length }, rows, (index) => {
      const wasSelected = index === this.list.selected;
      this.list.selected = index;
      if (index === 0) this.ask();
      else if (wasSelected || this.field!.kind === 'toggle') this.turn(this.field!, 1);
    });
    const helpY = y + rows.length + 3;
    drawRows(
      canvas,
      { x: box.x + 2, y: helpY, width: box.width - 2, height: canvas.height - 1 - helpY },
      wrapRows(help, box.width - 2),
    );
    drawKeysLine(canvas, [
      ['↑↓', 'select'],
      ['←→', 'change, or type'],
      ['Enter', field?.kind === 'pick' ? 'choose' : 'start', () => this.key({ type: 'key', name: 'enter' })],
      ['Esc', 'back', () => this.app.pop()],
    ]);
  }

  key(key: Key): void {
    const { field } = this;
    const name = key.name === 'tab' ? 'down' : key.name === 'shift+tab' ? 'up' : key.name;
    const isTyping = key.text !== undefined || ['backspace', 'delete', 'ctrl+u'].includes(name);
    const by = sideways(name);
    // No number holds a letter, so there one that moves goes on moving.
    const steers = !/\d/.test(key.text ?? '') && (by ?? travel(name)) !== undefined;
    if (name === 'escape') this.app.pop();
    else if (name === 'enter' && field?.kind !== 'pick') this.ask();
    else if (field && isTyping && (field.kind === 'text' || (field.kind === 'number' && !steers))) {
      this.set(field, edited(this.values[field.id] ?? '', key));
    } else if (field && (by || name === 'space' || name === 'enter')) this.turn(field, by ?? 1);
    else this.list.move(name, this.fields.length + 1);
  }

  settle(isInUse: boolean): void {
    this.isAsking = !isInUse;
  }

  paste(text: string): void {
    const { field } = this;
    if (field?.kind === 'text' || field?.kind === 'number') this.set(field, pasted(this.values[field.id] ?? '', text));
  }

  get takesLetters(): boolean {
    return this.field?.kind === 'text';
  }

  private get field(): Field | undefined {
    return this.fields[this.list.selected - 1];
  }

  private shown({ id }: Field): string {
    return this.values[id] ?? this.implied[id] ?? '';
  }

  private glossed(field: Field, isWrong: boolean, room: number): Row {
    if (!field.gloss) return this.valueRow(field, room);
    const value = this.valueRow(field, VALUE_WIDTH - 1);
    const gloss = isWrong ? '' : field.gloss(this.shown(field));
    return [
      ...value,
      ' '.repeat(Math.max(1, VALUE_WIDTH - rowWidth(value))),
      label(clipped(gloss, room - VALUE_WIDTH), 'dim'),
    ];
  }

  private valueRow(field: Field, room: number): Row {
    const value = this.shown(field);
    const isSet = this.values[field.id] !== undefined;
    const isTyped = field.kind === 'text' || field.kind === 'number';
    if (isTyped && field === this.field) return fieldRow(this.values[field.id] ?? '', clipped(value, room), room);
    const text = field.kind === 'toggle' ? (value === 'true' ? 'yes' : 'no') : clipped(value || 'none', room - 4);
    const shown = label(text, isSet ? 'hero' : 'dim', isSet);
    return field === this.field ? [label('◂ ', 'accent'), shown, label(' ▸', 'accent')] : [shown];
  }

  private turn(field: Field, by: number): void {
    const value = this.shown(field);
    if (field.kind === 'toggle') this.set(field, `${value !== 'true'}`);
    else if (field.kind === 'number') this.set(field, `${Math.max(0, (parseInt(value, 10) || 0) + by)}`);
    else if (field.kind === 'pick') this.choose(field, () => (this.list.selected = 0));
    else if (field.id === 'seed') this.set(field, value === dailySeed() ? '' : dailySeed());
    else if (field.choices)
      this.set(
        field,
        cycled(
          field.choices(this.values, this.context).map((choice) => choice.value),
          value,
          by,
        ),
      );
  }

  private choose(field: Field, then: () => void): void {
    chooseFor(this.app, field, field.choices?.(this.values, this.context) ?? [], this.shown(field), (value) => {
      this.set(field, value);
      then();
    });
  }

  private set({ id }: Field, value: string): void {
    this.change({ ...this.values, [id]: value === '' ? undefined : value });
  }

  private change(values: Values): void {
    const { setup } = this.game;
    this.values = values;
    this.checking(() => {
      this.implied = {
        ...setup.values(setup.resolve(values, this.context).options),
        name: this.app.settings.name,
        seed: 'random',
      };
    });
  }

  private start(): void {
    this.checking(() => startWith(this.app, this.game, this.values));
  }

  private checking(work: () => void): void {
    try {
      this.problem = undefined;
      work();
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      this.problem = error;
    }
  }
}
