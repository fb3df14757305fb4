import type { Action, Controller, Controls, Ui, Overlay, Press } from '../../../engine/controls.ts';
import { DIRECTIONS, isDirection } from '../../../grid/directions.ts';
import { explore } from '../bot/bot.ts';
import { ITEMS, type Item } from '../content/presets.ts';
import { takeRefusal } from '../rules/apply.ts';
import { Solver } from '../rules/queries/solver.ts';
import { amountOf, exitTo, here, holdsAnything, markAt, type View } from '../rules/view.ts';
import { itemCount } from '../text/narration.ts';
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

class Player implements Controller {
  private readonly ui: Ui<View>;
  private readonly solver = new Solver();
  private showsVerdicts = false;

  constructor(ui: Ui<View>) {
    this.ui = ui;
  }

  press({ action = '' }: Press): void {
    const { ui } = this;
    if (isDirection(action)) ui.send(`move ${action}`);
    else if (action.startsWith('take-')) ui.send(action.replace('-', ' '));
    else if (action === 'fire') takeAim(ui);
    else if (action === 'pick') this.pickOne();
    else if (action === 'explore') ui.auto(() => explore(this.solver, ui.view()));
    else if (action === 'overlay') this.toggleVerdicts();
  }

  click(x: number, y: number): void {
    const { ui } = this;
    const view = ui.view();
    const cell = y * view.options.cols + x;
    const exit = exitTo(view, cell);
    if (cell === view.at) return void (holdsAnything(here(view)) && ui.send('take all'));
    if (exit) return void ui.send(`move ${exit}`);

    const route = this.solver.route(view, (one) => one === cell);
    if (!route) return ui.say('You know no safe way there.', 'warn');
    // The last step into the unknown, into a monster or out of the dungeon is the player's own to take.
    const isSure = view.places[cell] !== undefined && this.solver.reasoner(view).verdict(cell) === 'safe';
    const left = isSure ? route.directions : route.directions.slice(0, -1);
    ui.auto(() => {
      const direction = left.shift();
      return direction === undefined
        ? { stop: isSure ? '' : 'You stop next door. The last step is yours.' }
        : { command: `move ${DIRECTIONS[direction]}` };
    });
  }

  overlay(): Overlay {
    if (!this.showsVerdicts) return {};
    const view = this.ui.view();
    const mind = this.solver.reasoner(view);
    const [x, y] = markAt(view, view.at, '');
    const marks = [...mind.open, ...mind.closed]
      .filter((cell) => cell !== view.daylight)
      .map((cell) => markAt(view, cell, mind.verdict(cell)));
    return { actors: marks.filter((mark) => Math.max(Math.abs(mark[0] - x), Math.abs(mark[1] - y)) <= MARKED_RANGE) };
  }

  keys(): string[] {
    return [
      'move',
      'fire',
      ...(holdsAnything(here(this.ui.view())) ? ['take-all', 'take-diamond'] : []),
      'explore',
      'overlay',
    ];
  }

  offered(): string[] {
    return [...(holdsAnything(here(this.ui.view())) ? ['take-all', 'pick'] : []), 'fire', 'explore', 'overlay'];
  }

  private toggleVerdicts(): void {
    this.showsVerdicts = !this.showsVerdicts;
    if (this.showsVerdicts) this.ui.hinted();
    this.ui.say(this.showsVerdicts ? 'Unvisited places are marked by what you can prove.' : 'The marks are off.');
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

export const controls: Controls<View> = { actions: ACTIONS, attach: (ui) => new Player(ui) };
