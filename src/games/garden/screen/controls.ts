import type { Action, Controller, Controls, Ui, Mode, Overlay, Press } from '../../../engine/controls.ts';
import { clamp } from '../../../engine/numbers.ts';
import type { Row } from '../../../engine/scene.ts';
import { GAP, label, layers } from '../../../engine/widgets.ts';
import { STEP, isDirection } from '../../../grid/directions.ts';
import { capital } from '../../../strings/prose.ts';
import { COLS, ROWS } from '../content/lawn.ts';
import { plantsAt } from '../content/levels.ts';
import { PLANTS, PLANT_KINDS, type PlantKind } from '../content/plants.ts';
import { ZOMBIES } from '../content/zombies.ts';
import { lockRefusal, purchaseRefusal, spell } from '../rules/commands.ts';
import { hasSunOn, zombieOn } from '../rules/queries/areas.ts';
import { canBuy, plantAt } from '../rules/queries/plants.ts';
import type { Lawn, Square, View } from '../rules/view.ts';
import { describeActivity, describeCost, describeEffect } from '../text/describe.ts';
import { almanac } from './almanac.ts';
import { HOUSE_WIDTH } from './geometry.ts';

const ACTIONS: Action[] = [
  ...PLANT_KINDS.map((kind, at) => ({
    id: `choose-${kind}`,
    keys: [`${at + 1}`],
    label: 'seed',
    help: 'Choose a seed',
    group: 'choose',
  })),
  { id: 'plant', keys: ['space'], label: 'plant', help: 'Plant at the cursor' },
  { id: 'collect', keys: ['g'], label: 'sun', help: 'Collect all the sun on the lawn' },
  { id: 'dig', keys: ['x'], label: 'dig', help: 'Dig a plant up' },
  { id: 'fast', keys: ['f'], label: 'fast', help: 'Double the speed, or go back' },
  { id: 'almanac', keys: ['i'], label: 'almanac', help: 'What each plant and zombie does' },
];

/** The plant on a square or else a zombie, with how it is faring. */
function occupantNote(lawn: Lawn, square: Square): string {
  const plant = plantAt(lawn, square.row, square.col);
  if (plant) return `${PLANTS[plant.kind].name} ${describeActivity(plant) ?? plant.health} `;
  const zombie = zombieOn(lawn, square);
  return zombie ? `${ZOMBIES[zombie.kind].name} ${zombie.health + zombie.armour} ` : '';
}

class LawnController implements Controller {
  private readonly ui: Ui<View>;
  private cursor: Square = { row: 2, col: 0 };
  private seed: PlantKind = 'sun-maker';
  private isFast = false;

  constructor(ui: Ui<View>) {
    this.ui = ui;
  }

  /** A button or the list of actions sends no key, and must then ask what a key takes as given. */
  press({ key, action = '' }: Press): void {
    const { ui } = this;
    const kind = PLANT_KINDS.find((one) => action === `choose-${one}`);
    if (isDirection(action)) this.move(action);
    else if (kind) this.choose(kind);
    else if (action === 'plant') return key ? this.plant() : this.openSeedMenu();
    else if (action === 'dig') return key ? this.dig() : ui.enter(this.diggingMode());
    else if (action === 'collect') this.collect();
    else if (action === 'fast') this.toggleSpeed();
    else if (action === 'almanac') ui.show('Almanac', almanac(this.lawn.level));
  }

  click(x: number, y: number): void {
    if (!this.aim(x, y)) return;
    const { row, col } = this.cursor;
    if (hasSunOn(this.lawn, this.cursor)) this.collect();
    // A click on a plant only looks at it: it was most likely meant for sun that has just gone.
    else if (!plantAt(this.lawn, row, col)) this.plant();
  }

  overlay(): Overlay {
    const { lawn, seed, cursor } = this;
    if (lawn.result) return {};
    const isClear = !plantAt(lawn, cursor.row, cursor.col) && !zombieOn(lawn, cursor);
    const role = canBuy(lawn, seed) ? 'hero' : 'dim';
    // Its name and not its picture, which without colour would pass for a plant.
    const tag = isClear && `tag:${role}=${PLANTS[seed].name}`;
    return { ...this.cursorOverlay(layers(tag, 'cursor')), prompt: [this.caption()], selected: `choose-${seed}` };
  }

  keys(): string[] {
    return ['move', `choose-${PLANT_KINDS[0]}`, 'plant', ...(this.ui.view().options.autoCollect ? [] : ['collect'])];
  }

  offered(): string[] {
    return [...(this.lawn.tokens.length > 0 ? ['collect'] : []), 'plant', 'dig', 'fast', 'almanac'];
  }

  private get lawn(): Lawn {
    return this.ui.view().lawn;
  }

  private cursorOverlay(look: string): Overlay {
    const [x, y] = [this.cursor.col + HOUSE_WIDTH, this.cursor.row];
    return { actors: [[x, y, look]], cursor: [x, y] };
  }

  /** The seed in hand, then whatever is under the cursor. */
  private caption(): Row {
    const { lawn, cursor } = this;
    const { name, summary } = PLANTS[this.seed];
    return [
      label(`▶ ${name} `, 'accent', true),
      label(summary, 'dim'),
      GAP,
      label(occupantNote(lawn, cursor)),
      label(`${cursor.row},${cursor.col}`, 'dim'),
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

  private choose(kind: PlantKind): void {
    const locked = lockRefusal(this.lawn, kind);
    if (locked) this.ui.say(locked.error, 'warn');
    else this.seed = kind;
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
    this.ui.pace(this.isFast ? 2 : 1);
  }

  private openSeedMenu(): void {
    const kinds = plantsAt(this.lawn.level);
    const items = kinds.map((kind, at) => ({
      label: [PLANTS[kind].name.padEnd(10), label(PLANTS[kind].summary, 'dim')],
      key: `${at + 1}`,
      detail: [[`${capital(describeEffect(kind))}.`], [label(describeCost(kind), 'dim')]],
      disabled: purchaseRefusal(this.lawn, kind)?.error,
      run: () => {
        this.seed = kind;
        this.plant();
      },
    }));
    const title = `Plant at row ${this.cursor.row}, column ${this.cursor.col}`;
    this.ui.choose({ title, items, selected: kinds.indexOf(this.seed) });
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
      overlay: () => ({ ...this.cursorOverlay('spade'), prompt: [[label('Dig up which plant?', 'accent', true)]] }),
      keys: () => ['move', ['Enter', 'dig']],
    };
  }
}

export const controls: Controls<View> = { actions: ACTIONS, attach: (ui) => new LawnController(ui) };
