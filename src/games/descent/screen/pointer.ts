import { NOWHERE, beside, cellAt, positionOf, wayOf, type Cell } from '../../../caves/maze.ts';
import type { Mode, Overlay, Press, Ui } from '../../../engine/controls.ts';
import { label } from '../../../engine/widgets.ts';
import { isDirection } from '../../../grid/directions.ts';
import { hidingRefusal } from '../rules/commands.ts';
import { chipsAt } from '../rules/queries/notes.ts';
import { isVisited, visitedOf } from '../rules/queries/places.ts';
import type { View } from '../rules/view.ts';
import { lightsAt } from './lights.ts';
import { letterOf } from './looks.ts';
import { mark, markingOf, slotPressed } from './marking.ts';

/** What the pointer is for, when it is not only for looking. */
export interface Errand {
  question: string;
  /** What Enter does, for the line of keys. */
  deed: string;
  /** Returns true when the errand is done. */
  run(cell: Cell): boolean;
}

/** A pointer on the chart, to look and to mark with. */
export class Pointer implements Mode {
  private readonly ui: Ui<View>;
  private readonly beneath: Required<Pick<Mode, 'press' | 'click'>>;
  private readonly errand?: Errand;
  private cell: Cell;
  /** The one slot whose clue is lit. */
  private only?: number;

  constructor(ui: Ui<View>, beneath: Pointer['beneath'], cell: Cell, errand?: Errand) {
    this.ui = ui;
    this.beneath = beneath;
    this.cell = cell;
    this.errand = errand;
  }

  press(press: Press): void {
    const { ui, cell, errand } = this;
    const { action = '' } = press;
    const view = ui.view();
    const { maze, at } = view.floor;
    const [slot, marking] = [slotPressed(view, press), markingOf(view, press)];
    // Digits also move, on a keypad, so they are looked at first.
    if (slot !== undefined && isVisited(view.floor, cell))
      return void (this.only = slot === this.only ? undefined : slot);
    if (marking) return void mark(ui, cell, marking);
    if (isDirection(action)) return this.moveTo(beside(maze, cell, wayOf(action)));
    if (action === 'next-clue') return this.toNextClue();
    if (action === 'confirm' && errand) return this.runErrand(errand);
    if (action === '') return;

    ui.leave();
    const { row, col } = positionOf(maze, cell);
    if (action === 'confirm' && cell !== at) this.beneath.click(col, row);
    else if (action !== 'confirm' && action !== 'look') this.beneath.press(press);
  }

  click(x: number, y: number): void {
    this.point([x, y]);
    if (this.errand) this.runErrand(this.errand);
    else this.otherClick(x, y);
  }

  otherClick(x: number, y: number): void {
    this.point([x, y]);
    if (!hidingRefusal(this.ui.view(), this.cell)) mark(this.ui, this.cell, 'any');
  }

  point(tile: [x: number, y: number] | undefined): void {
    if (tile) this.moveTo(cellAt(this.ui.view().floor.maze, tile[1], tile[0]));
  }

  overlay(): Overlay {
    const { errand, cell } = this;
    const view = this.ui.view();
    const { actors, caption } = lightsAt(view, cell, this.only);
    const { row, col } = positionOf(view.floor.maze, cell);
    const isAsking = errand && hidingRefusal(view, cell);
    return {
      actors: isAsking ? actors.slice(-1) : actors,
      prompt: [isAsking ? [label(errand.question, 'accent', true)] : caption],
      focus: [col, row],
    };
  }

  keys(): ReturnType<Mode['keys']> {
    const view = this.ui.view();
    const { floor } = view;
    const enter: [string, string] = ['Enter', this.errand?.deed ?? 'walk'];
    const many = floor.kinds.length > 1;
    if (hidingRefusal(view, this.cell)) {
      const narrowing: [string, string][] =
        many && isVisited(floor, this.cell) ? [[`1-${floor.kinds.length}`, 'one clue']] : [];
      return ['move', 'next-clue', ...narrowing, enter];
    }
    const without = floor.kinds.map((_, slot): [string, string] => [`${slot + 1}`, `no ${letterOf(floor, slot)}`]);
    return ['mark-hazard', 'mark-safe', ...(many ? without : []), enter, 'next-clue'];
  }

  /** In reading order, and one clue at a time. */
  toNextClue(): void {
    const view = this.ui.view();
    const open = visitedOf(view.floor).flatMap((cell) =>
      chipsAt(view, cell).flatMap(({ slot, state }) => (state === 'met' ? [] : [{ cell, slot }])),
    );
    const isLater = ({ cell, slot }: (typeof open)[number]): boolean =>
      cell > this.cell || (cell === this.cell && slot > (this.only ?? -1));
    const next = open.find(isLater) ?? open[0];
    if (!next) return this.ui.say('No clue is open.', 'warn');
    [this.cell, this.only] = [next.cell, next.slot];
  }

  private moveTo(cell: Cell): void {
    if (cell !== NOWHERE && cell !== this.cell) [this.cell, this.only] = [cell, undefined];
  }

  private runErrand(errand: Errand): void {
    if (errand.run(this.cell)) this.ui.leave();
  }
}
