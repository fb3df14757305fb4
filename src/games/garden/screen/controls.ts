import type { Action, Controller, Controls, Ui, Mode, Overlay, Press } from '../../../engine/controls.ts';
import { clamp } from '../../../engine/numbers.ts';
import type { Label, Row } from '../../../engine/scene.ts';
import { secondsLeft } from '../../../engine/time.ts';
import { GAP, label } from '../../../engine/widgets.ts';
import { STEP, isDirection } from '../../../grid/directions.ts';
import { COLS, ROWS } from '../content/lawn.ts';
import { PLANTS, USUAL_KINDS, type PlantKind } from '../content/plants.ts';
import { ZOMBIES } from '../content/zombies.ts';
import { choiceRefusal, purchaseRefusal, seedRefusal, spell } from '../rules/commands.ts';
import { hasSunOn, zombieOn } from '../rules/queries/areas.ts';
import { obstacleAt, plantAt } from '../rules/queries/plants.ts';
import type { Lawn, Square, View } from '../rules/view.ts';
import { describeActivity } from '../text/describe.ts';
import { almanac, seedItem } from './almanac.ts';
import { HOUSE_WIDTH } from './geometry.ts';
import { slotAction } from './panels.ts';
import { previewOf } from './preview.ts';
import { Shed } from './shed.ts';

/** A try starts with the sun-maker in hand. */
const FIRST_SLOT = USUAL_KINDS.indexOf('sun-maker');

const ACTIONS: Action[] = [
  ...USUAL_KINDS.map((_, slot) => ({
    id: slotAction(slot),
    keys: [`${slot + 1}`],
    label: 'seed',
    help: 'Choose a seed',
    group: 'choose',
  })),
  { id: 'plant', keys: ['space'], label: 'plant', help: 'Plant at the cursor' },
  { id: 'collect', keys: ['g'], label: 'sun', help: 'Collect all the sun on the lawn' },
  { id: 'dig', keys: ['x'], label: 'dig', help: 'Dig a plant up' },
  { id: 'fast', keys: ['f'], label: 'fast', help: 'Double the speed, or go back' },
  { id: 'shed', keys: ['b'], label: 'shed', help: 'Bring other seeds, before you plant' },
  { id: 'almanac', keys: ['i'], label: 'almanac', help: 'What each plant and zombie does' },
];

/** The plant on a square or else a zombie, with how it is faring. */
function occupantNote(lawn: Lawn, square: Square): string {
  const plant = plantAt(lawn, square.row, square.col);
  if (plant) return `${PLANTS[plant.kind].name} ${describeActivity(plant) ?? plant.health}`;
  const obstacle = obstacleAt(lawn, square.row, square.col);
  if (obstacle) return obstacle.kind;
  const zombie = zombieOn(lawn, square);
  return zombie ? `${ZOMBIES[zombie.kind].name} ${zombie.health + zombie.armour}` : '';
}

/** What a seed does, or else what it is waiting for. */
function seedNote(lawn: Lawn, kind: PlantKind): Label {
  const { price, summary } = PLANTS[kind];
  if (lawn.waits[kind] > 0) return label(`is ready in ${secondsLeft(lawn.waits[kind])} s`, 'warn');
  return lawn.sun < price ? label(`needs ${price - lawn.sun} more sun`, 'warn') : label(summary, 'dim');
}

class LawnController implements Controller {
  private readonly ui: Ui<View>;
  private cursor: Square = { row: 2, col: 0 };
  private slot = FIRST_SLOT;
  private isFast = false;
  /** While it is open it takes the keys, and the clock is held. */
  private shed?: Shed;
  /** The try that was last seen, to know when another starts. */
  private seen?: Lawn;

  constructor(ui: Ui<View>) {
    this.ui = ui;
    this.stepped();
  }

  stepped(): void {
    const { lawn } = this;
    if (lawn !== this.seen) {
      this.seen = lawn;
      this.slot = FIRST_SLOT;
      // Digging would keep the keys from the shed.
      this.ui.leave();
      if (lawn.mayBring) this.openShed();
    }
    // A hint can plant while it is open.
    if (this.shed && !lawn.mayBring) this.closeShed();
  }

  /** A button or the list of actions sends no key, and must then ask what a key takes as given. */
  press(press: Press): boolean | void {
    const { ui } = this;
    const { key, action = '' } = press;
    const slot = USUAL_KINDS.findIndex((_, at) => action === slotAction(at));
    if (action === 'almanac') return ui.show('Almanac', almanac(this.lawn));
    if (this.shed) return this.shed.press(press);
    if (isDirection(action)) this.move(action);
    else if (slot >= 0) this.choose(slot);
    else if (action === 'plant') return key ? this.plant() : this.openSeedMenu();
    else if (action === 'dig') return key ? this.dig() : ui.enter(this.diggingMode());
    else if (action === 'collect') this.collect();
    else if (action === 'fast') this.toggleSpeed();
    else if (action === 'shed') this.openShed();
  }

  click(x: number, y: number): void {
    if (this.shed) return this.shed.click(x, y);
    if (!this.aim(x, y)) return;
    const { row, col } = this.cursor;
    if (hasSunOn(this.lawn, this.cursor)) this.collect();
    // A click on a plant only looks at it: it was most likely meant for sun that has just gone.
    else if (!plantAt(this.lawn, row, col)) this.plant();
  }

  overlay(): Overlay {
    const { lawn, seed, cursor } = this;
    if (this.shed) return this.shed.overlay();
    if (lawn.result) return {};
    const actors = previewOf(lawn, seed, cursor);
    return { actors, cursor: this.tile, prompt: [this.caption()], selected: slotAction(this.slot) };
  }

  keys(): ReturnType<Mode['keys']> {
    if (this.shed) return this.shed.keys();
    const collect = this.ui.view().options.autoCollect ? [] : ['collect'];
    return ['move', slotAction(0), 'plant', ...collect, ...(this.lawn.mayBring ? ['shed'] : [])];
  }

  offered(): string[] {
    const { tokens, mayBring } = this.lawn;
    return [
      ...(tokens.length > 0 ? ['collect'] : []),
      'plant',
      'dig',
      'fast',
      'almanac',
      ...(mayBring ? ['shed'] : []),
    ];
  }

  private get lawn(): Lawn {
    return this.ui.view().lawn;
  }

  private get seed(): PlantKind {
    return this.lawn.seeds[this.slot]!;
  }

  /** The cursor's, on the board. */
  private get tile(): [x: number, y: number] {
    return [this.cursor.col + HOUSE_WIDTH, this.cursor.row];
  }

  /** The seed in hand, then whatever is under the cursor. */
  private caption(): Row {
    const { lawn, seed, cursor } = this;
    return [
      label(`▶ ${PLANTS[seed].name} `, 'accent', true),
      seedNote(lawn, seed),
      GAP,
      label(` ${occupantNote(lawn, cursor)}`),
      label(` ${cursor.row},${cursor.col}`, 'dim'),
      label(this.isFast ? ' 2×' : '', 'warn', true),
    ];
  }

  private move(direction: keyof typeof STEP): void {
    const { x, y } = STEP[direction];
    this.cursor = { row: clamp(this.cursor.row + y, 0, ROWS - 1), col: clamp(this.cursor.col + x, 0, COLS - 1) };
  }

  /** Moves the cursor to a tile of the board, if that is on the lawn. */
  private aim(x: number, y: number): boolean {
    const col = x - HOUSE_WIDTH;
    if (col < 0 || col >= COLS) return false;
    this.cursor = { row: y, col };
    return true;
  }

  private choose(slot: number): void {
    if (slot < this.lawn.seeds.length) this.slot = slot;
    else this.ui.say(seedRefusal(this.lawn, USUAL_KINDS[slot]!)!.error, 'warn');
  }

  private plant(): void {
    this.ui.send(spell({ verb: 'plant', kind: this.seed, ...this.cursor }));
  }

  private dig(): void {
    const { row, col } = this.cursor;
    const plant = plantAt(this.lawn, row, col);
    const isDug = this.ui.send(spell({ verb: 'dig', row, col }));
    if (isDug) this.ui.say(`You dig up the ${PLANTS[plant!.kind].name}.`, 'warn');
  }

  private collect(): void {
    this.ui.send('collect');
  }

  private toggleSpeed(): void {
    this.isFast = !this.isFast;
    this.setPace();
  }

  private setPace(): void {
    const usual = this.isFast ? 2 : 1;
    this.ui.pace(this.shed ? 0 : usual);
  }

  private openShed(): void {
    const refusal = choiceRefusal(this.lawn);
    if (refusal) return this.ui.say(refusal.error, 'warn');
    this.shed = new Shed(this.ui, () => this.closeShed());
    this.setPace();
  }

  private closeShed(): void {
    this.shed = undefined;
    this.setPace();
  }

  private openSeedMenu(): void {
    const items = this.lawn.seeds.map((kind, slot) => ({
      ...seedItem(kind, slot),
      disabled: purchaseRefusal(this.lawn, kind)?.error,
      run: () => {
        this.slot = slot;
        this.plant();
      },
    }));
    const title = `Plant at row ${this.cursor.row}, column ${this.cursor.col}`;
    this.ui.choose({ title, items, selected: this.slot });
  }

  private diggingMode(): Mode {
    const finish = (): void => {
      this.ui.leave();
      this.dig();
    };
    return {
      press: ({ action = '' }) => {
        if (isDirection(action)) this.move(action);
        else if (action === 'collect') this.collect();
        else if (['confirm', 'dig', 'plant'].includes(action)) finish();
      },
      click: (x, y) => {
        if (this.aim(x, y)) finish();
      },
      overlay: () => ({
        actors: [[...this.tile, 'spade']],
        cursor: this.tile,
        prompt: [[label('Dig up which plant?', 'accent', true)]],
      }),
      keys: () => ['move', ['Enter', 'dig']],
    };
  }
}

export const controls: Controls<View> = { actions: ACTIONS, attach: (ui) => new LawnController(ui) };
