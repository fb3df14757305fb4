import { markCommand, nextMark } from '../../../caves/marks.ts';
import { NOWHERE, beside, cellAt, positionOf, wayOf, type Cell } from '../../../caves/maze.ts';
import { actorAt } from '../../../caves/screen/tiles.ts';
import type { Mode, Overlay, Press, Ui } from '../../../engine/controls.ts';
import { label } from '../../../engine/widgets.ts';
import { isDirection } from '../../../grid/directions.ts';
import { routeTo } from '../bot/walks.ts';
import { MARKS, type Mark } from '../content/marks.ts';
import { tracesOf } from '../rules/queries/traces.ts';
import type { View } from '../rules/view.ts';
import { MARK_NAMES } from '../text/describe.ts';
import { lightsAt } from './lights.ts';
import { panBy } from './panning.ts';

export function markOf(action: string): Mark | undefined {
  return MARKS.find((mark) => action === `mark-${mark}`);
}

/** Sets a mark, or rubs it out if it is there. With none named, it steps through them all. */
export function toggleMark(ui: Ui<View>, cell: Cell, wanted?: Mark): boolean {
  const { options, marks } = ui.view();
  const mark = nextMark(wanted ? [wanted] : MARKS, marks[cell]);
  return ui.send(markCommand(options, { cell, mark }));
}

export function pointingAt(view: View, cell: Cell): Overlay {
  const { actors, caption } = lightsAt(view, cell);
  const { row, col } = positionOf(view.options, cell);
  return {
    actors: [...actors, actorAt(view.options, cell, 'pointer')],
    prompt: [[label(`${row},${col} `, 'accent', true), caption]],
  };
}

/** What the pointer needs of the controls beneath it. */
export interface Beneath extends Required<Pick<Mode, 'press' | 'click'>> {
  /** What is drawn whatever the mode. */
  backing(): Overlay;
}

/** A pointer on the map, to look with. Given a mark, it is there to place that, and then goes. */
export class Pointer implements Mode {
  private readonly ui: Ui<View>;
  private readonly beneath: Beneath;
  private readonly placing?: Mark;
  private cell: Cell;
  /** The ways on that have been shown since the round of them began. */
  private readonly toured = new Set<Cell>();

  constructor(ui: Ui<View>, beneath: Beneath, cell: Cell, placing?: Mark) {
    this.ui = ui;
    this.beneath = beneath;
    this.cell = cell;
    this.placing = placing;
  }

  press(press: Press): void {
    const { ui, placing } = this;
    const { action = '' } = press;
    const mark = markOf(action) ?? (action === 'confirm' ? placing : undefined);
    if (isDirection(action)) return this.moveTo(beside(ui.view().options, this.cell, wayOf(action)));
    if (mark) return this.mark(mark);
    if (action === 'next-way') return this.toNextWay();
    if (action === '' || panBy(ui, action)) return;

    ui.leave();
    ui.camera.follow();
    const { row, col } = positionOf(ui.view().options, this.cell);
    if (action === 'confirm' && this.cell !== ui.view().at) this.beneath.click(col, row);
    else if (action !== 'confirm' && action !== 'look') this.beneath.press(press);
  }

  click(x: number, y: number): void {
    this.point([x, y]);
    if (this.placing) this.mark(this.placing);
    else this.otherClick(x, y);
  }

  otherClick(x: number, y: number): void {
    this.point([x, y]);
    if (!this.ui.view().places[this.cell]) toggleMark(this.ui, this.cell);
  }

  point(tile: [x: number, y: number] | undefined): void {
    if (tile) this.cell = cellAt(this.ui.view().options, tile[1], tile[0]);
  }

  overlay(): Overlay {
    const view = this.ui.view();
    const backing = this.beneath.backing();
    const { actors = [], prompt } = pointingAt(view, this.cell);
    const { row, col } = positionOf(view.options, this.cell);
    const question = this.placing && this.cell === view.at && `Mark which place as ${MARK_NAMES[this.placing]}?`;
    return {
      ...backing,
      actors: [...actors, ...(backing.actors ?? [])],
      prompt: question ? [[label(question, 'accent', true)]] : prompt,
      cursor: [col, row],
    };
  }

  keys(): ReturnType<Mode['keys']> {
    const enter = this.placing ? `mark as ${MARK_NAMES[this.placing]}` : 'walk there';
    return ['move', ['Enter', enter], 'mark-monster', 'mark-safe', 'next-way'];
  }

  /** The nearest unexplored exit that has not had its turn. */
  toNextWay(): void {
    const view = this.ui.view();
    const next = (): Cell | undefined => routeTo(view, (cell) => !view.places[cell] && !this.toured.has(cell))?.goal;
    if (next() === undefined) this.toured.clear();
    const cell = next();
    if (cell === undefined) return this.ui.say('No way on can be reached.', 'warn');
    this.toured.add(cell);
    this.ui.say(`Way on ${this.toured.size} of ${tracesOf(view).frontier.size}, the nearest first.`);
    this.moveTo(cell);
  }

  private moveTo(cell: Cell): void {
    if (cell === NOWHERE) return;
    const view = this.ui.view();
    this.cell = cell;
    this.ui.camera.reveal([actorAt(view.options, cell, ''), ...lightsAt(view, cell).actors]);
  }

  private mark(mark: Mark): void {
    if (toggleMark(this.ui, this.cell, mark) && this.placing) this.ui.leave();
  }
}
