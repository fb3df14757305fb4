import { beside, cellAt, opens, wayOf, type Cell } from '../../../caves/maze.ts';
import type { Beacons, Controller, Controls, Overlay, Press, Ui } from '../../../engine/controls.ts';
import { isDirection, type Direction } from '../../../grid/directions.ts';
import { explorePlain, walkTo } from '../bot/walks.ts';
import { ITEMS, type Item } from '../content/items.ts';
import type { Mark } from '../content/marks.ts';
import { takeRefusal } from '../rules/commands.ts';
import { amountOf, holdsAnything } from '../rules/queries/loot.ts';
import { exitTo, here } from '../rules/queries/places.ts';
import { tracesOf } from '../rules/queries/traces.ts';
import type { View } from '../rules/view.ts';
import { itemCount } from '../text/describe.ts';
import { takeAim } from './aiming.ts';
import { ACTIONS } from './bindings.ts';
import { showOverview } from './overview.ts';
import { panBy } from './panning.ts';
import { Pointer, markOf, pointingAt, toggleMark } from './pointer.ts';
import { Verdicts } from './verdicts.ts';

class PlayController implements Controller {
  private readonly ui: Ui<View>;
  private readonly verdicts = new Verdicts();
  private showsVerdicts = false;
  /** Where the mouse rests, until the next key. */
  private hovered?: Cell;
  /** Exploring may end far from any way on, so the key that finds one is offered next. */
  private hasJustExplored = false;

  constructor(ui: Ui<View>) {
    this.ui = ui;
  }

  press({ action = '' }: Press): void {
    const { ui, hovered } = this;
    const mark = markOf(action);
    this.hovered = undefined;
    this.hasJustExplored = action === 'explore';
    if (isDirection(action)) this.step(action);
    else if (action.startsWith('take-')) ui.send(action.replace('-', ' '));
    else if (mark) this.mark(mark, hovered);
    else if (action === 'fire') takeAim(ui);
    else if (action === 'pick') this.pickOne();
    else if (action === 'explore') this.explore();
    else if (action === 'look') this.startPointing(hovered);
    else if (action === 'next-way') this.startPointing().toNextWay();
    else if (action === 'overview') showOverview(ui);
    else if (action === 'overlay') this.toggleVerdicts();
    else panBy(ui, action);
  }

  click(x: number, y: number): void {
    const { ui } = this;
    const view = ui.view();
    const cell = cellAt(view.options, y, x);
    const exit = exitTo(view, cell);
    this.hovered = undefined;
    if (cell === view.at) {
      if (this.canTake()) ui.send('take all');
    } else if (exit) {
      this.step(exit);
    } else {
      const walk = walkTo(view, cell);
      if (walk) ui.auto(walk);
      else ui.say('You know no safe way there.', 'warn');
    }
  }

  otherClick(x: number, y: number): void {
    toggleMark(this.ui, cellAt(this.ui.view().options, y, x));
  }

  point(tile: [x: number, y: number] | undefined): void {
    this.hovered = tile && cellAt(this.ui.view().options, tile[1], tile[0]);
  }

  overlay(): Overlay {
    const backing = this.backing();
    if (this.hovered === undefined) return backing;
    const { actors = [], prompt } = pointingAt(this.ui.view(), this.hovered);
    return { ...backing, actors: [...actors, ...(backing.actors ?? [])], prompt };
  }

  backing(): Overlay {
    const view = this.ui.view();
    const beacons: Beacons[] = [
      { cells: [view.at], text: '@', role: 'hero' },
      { cells: view.daylight === null ? [] : [view.daylight], text: '☼', role: 'treasure' },
      { cells: tracesOf(view).frontier, text: '?', role: 'hero' },
    ];
    return { beacons, actors: this.showsVerdicts ? this.verdicts.overlay(view) : [] };
  }

  keys(): string[] {
    const taking = this.canTake() ? ['take-all', 'take-diamond'] : [];
    return ['move', 'fire', ...taking, this.hasJustExplored ? 'next-way' : 'explore', 'look'];
  }

  offered(): string[] {
    const taking = this.canTake() ? ['take-all', 'pick'] : [];
    return [...taking, 'fire', 'explore', 'look', 'mark-monster', 'mark-safe', 'next-way', 'overview', 'overlay'];
  }

  private canTake(): boolean {
    return holdsAnything(here(this.ui.view()));
  }

  private step(direction: Direction): void {
    const { ui } = this;
    const view = ui.view();
    const way = wayOf(direction);
    const go = (): void => void ui.send(`move ${direction}`);
    const danger = opens(here(view).exits, way) && this.verdicts.dangerIn(view, beside(view.options, view.at, way));
    if (danger) ui.confirm(`${danger} to the ${direction}. Go in all the same?`, go);
    else go();
  }

  private explore(): void {
    const next = explorePlain();
    this.ui.auto(() => next(this.ui.view()));
  }

  private mark(mark: Mark, hovered: Cell | undefined): void {
    if (hovered === undefined || this.ui.view().places[hovered]) return void this.startPointing(undefined, mark);
    toggleMark(this.ui, hovered, mark);
    this.hovered = hovered;
  }

  private startPointing(cell?: Cell, placing?: Mark): Pointer {
    const { ui } = this;
    const pointer = new Pointer(ui, this, cell ?? ui.view().at, placing);
    if (cell === undefined) ui.camera.follow();
    ui.enter(pointer);
    return pointer;
  }

  private toggleVerdicts(): void {
    this.showsVerdicts = !this.showsVerdicts;
    this.ui.say(this.showsVerdicts ? 'Each way on shows what can be proven of it.' : 'The overlay is off.');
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
