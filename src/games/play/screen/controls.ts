import { cellAt, positionOf, type Cell } from '../../../caves/maze.ts';
import type { Action, Controller, Controls, Overlay, Press, Ui } from '../../../engine/controls.ts';
import { isDirection } from '../../../grid/directions.ts';
import { markAt } from '../bot/hint-marks.ts';
import { explorePlain, walkTo } from '../bot/walks.ts';
import { ITEMS, type Item } from '../content/items.ts';
import { takeRefusal } from '../rules/commands.ts';
import { amountOf, holdsAnything } from '../rules/queries/loot.ts';
import { exitTo, here } from '../rules/queries/places.ts';
import { Solver } from '../rules/queries/solver.ts';
import type { View } from '../rules/view.ts';
import { itemCount } from '../text/describe.ts';
import { takeAim } from './aiming.ts';

const ACTIONS: Action[] = [
  { id: 'fire', keys: ['f'], label: 'fire', help: 'Shoot: a direction, then a distance' },
  { id: 'take-all', keys: ['g'], label: 'take all', help: 'Take everything here' },
  { id: 'pick', keys: ['p'], label: 'pick one', help: 'Take one gem or arrow' },
  { id: 'explore', keys: ['o'], label: 'explore', help: 'Walk and loot all proven-safe ground' },
  { id: 'overlay', keys: ['v'], label: 'overlay', help: 'Mark safe, doubtful and deadly places' },
  ...(['diamond', 'sapphire', 'ruby', 'emerald', 'arrow'] as const).map((item) => ({
    id: `take-${item}`,
    keys: [],
    classic: [item[0]!],
    label: 'pick up',
    help: 'Take a diamond, sapphire, ruby, emerald or arrow',
    group: 'take-one',
  })),
];

/** Marks are drawn only this near the player, so that their cost does not grow with the map. */
const MARKED_RANGE = 24;

function isInMarkedRange({ options, at }: View, cell: Cell): boolean {
  const player = positionOf(options, at);
  const { row, col } = positionOf(options, cell);
  return Math.abs(row - player.row) <= MARKED_RANGE && Math.abs(col - player.col) <= MARKED_RANGE;
}

class PlayController implements Controller {
  private readonly ui: Ui<View>;
  private readonly solver = new Solver();
  private showsSafety = false;

  constructor(ui: Ui<View>) {
    this.ui = ui;
  }

  press({ action = '' }: Press): void {
    const { ui } = this;
    if (isDirection(action)) ui.send(`move ${action}`);
    else if (action.startsWith('take-')) ui.send(action.replace('-', ' '));
    else if (action === 'fire') takeAim(ui);
    else if (action === 'pick') this.pickOne();
    else if (action === 'explore') {
      const next = explorePlain();
      ui.auto(() => next(ui.view()));
    } else if (action === 'overlay') this.toggleSafety();
  }

  click(x: number, y: number): void {
    const { ui } = this;
    const view = ui.view();
    const cell = cellAt(view.options, y, x);
    const exit = exitTo(view, cell);
    if (cell === view.at) {
      if (this.canTake()) ui.send('take all');
    } else if (exit) {
      ui.send(`move ${exit}`);
    } else {
      const walk = walkTo(view, cell);
      if (walk) ui.auto(walk);
      else ui.say('You know no safe way there.', 'warn');
    }
  }

  overlay(): Overlay {
    if (!this.showsSafety) return {};
    const view = this.ui.view();
    const reasoner = this.solver.reasonerFor(view);
    const frontier = [...reasoner.safeFrontier, ...reasoner.unsafeFrontier];
    const marked = frontier.filter((cell) => cell !== view.daylight && isInMarkedRange(view, cell));
    return { actors: marked.map((cell) => markAt(view, cell, reasoner.safetyOf(cell))) };
  }

  keys(): string[] {
    const taking = this.canTake() ? ['take-all', 'take-diamond'] : [];
    return ['move', 'fire', ...taking, 'explore', 'overlay'];
  }

  offered(): string[] {
    const taking = this.canTake() ? ['take-all', 'pick'] : [];
    return [...taking, 'fire', 'explore', 'overlay'];
  }

  private canTake(): boolean {
    return holdsAnything(here(this.ui.view()));
  }

  private toggleSafety(): void {
    this.showsSafety = !this.showsSafety;
    if (this.showsSafety) this.ui.hinted();
    this.ui.say(this.showsSafety ? 'Unvisited places are marked by what you can prove.' : 'The marks are off.');
  }

  private pickOne(): void {
    const { ui } = this;
    const nothing = takeRefusal(ui.view(), 'all');
    if (nothing) return ui.say(nothing.error, 'warn');
    const amount = (item: Item): number => amountOf(here(ui.view()), item);
    const items = ITEMS.map((item) => ({
      label: itemCount(item, amount(item)),
      key: item[0],
      run: () => void ui.send(`take ${item}`),
    }));
    ui.choose({ title: 'Take one', items, selected: ITEMS.findIndex(amount) });
  }
}

export const controls: Controls<View> = { actions: ACTIONS, attach: (ui) => new PlayController(ui) };
