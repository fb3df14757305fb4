import { beside, cellAt, directionOf, opens, through, wayOf, type Cell } from '../../../caves/maze.ts';
import type { Controller, Controls, MenuItem, Mode, Overlay, Press, Ui } from '../../../engine/controls.ts';
import { label } from '../../../engine/widgets.ts';
import { WAYS } from '../../../grid/area.ts';
import { isDirection, type Direction } from '../../../grid/directions.ts';
import { explore, strideTo } from '../bot/walks.ts';
import { RELICS, type RelicId } from '../content/relics.ts';
import { spentRefusal } from '../rules/commands.ts';
import { isVisited, nameOf, visitedOf } from '../rules/queries/places.ts';
import type { View } from '../rules/view.ts';
import { stepWarning } from '../text/describe.ts';
import { relicText } from '../text/terms.ts';
import { Aiming } from './aiming.ts';
import { ACTIONS } from './bindings.ts';
import { Lessons } from './lessons.ts';
import { lightsAt } from './lights.ts';
import { mark, markingOf, type Marking } from './marking.ts';
import { Pointer, type Errand } from './pointer.ts';
import { openStairs } from './stairs.ts';

class DescentController implements Controller {
  private readonly ui: Ui<View>;
  /** Where the mouse rests, until the next key. */
  private hovered?: Cell;
  /** The last floor whose new kinds were taught. */
  private taught = 0;

  constructor(ui: Ui<View>) {
    this.ui = ui;
    this.stepped();
  }

  press(press: Press): boolean {
    const { ui, hovered } = this;
    const { action } = press;
    const view = ui.view();
    const marking = markingOf(view, press);
    const takesStairs = action === 'stairs' || (action === 'confirm' && view.floor.isCleared);
    this.hovered = undefined;
    if (marking && hovered !== undefined && !isVisited(view.floor, hovered)) this.markHovered(hovered, marking);
    else if (isDirection(action)) this.step(action);
    else if (typeof marking === 'string') this.askForCave(marking);
    else if (takesStairs) openStairs(ui);
    else if (action === 'fire') ui.enter(new Aiming(ui));
    else if (action === 'explore') ui.auto(() => explore(ui.view()));
    else if (action === 'look') this.startPointing(hovered);
    else if (action === 'next-clue') this.startPointing().toNextClue();
    else if (action === 'relics') this.openRelics();
    else if (action === 'bestiary') ui.enter(new Lessons(ui));
    return takesStairs;
  }

  click(x: number, y: number): void {
    const { ui } = this;
    const { maze, at } = ui.view().floor;
    const cell = cellAt(maze, y, x);
    const exit = WAYS.find((way) => through(maze, at, way) === cell);
    this.hovered = undefined;
    if (exit !== undefined) this.step(directionOf(exit));
    else ui.auto(() => strideTo(ui.view(), cell));
  }

  otherClick(x: number, y: number): void {
    mark(this.ui, cellAt(this.ui.view().floor.maze, y, x), 'any');
  }

  point(tile: [x: number, y: number] | undefined): void {
    this.hovered = tile && cellAt(this.ui.view().floor.maze, tile[1], tile[0]);
  }

  overlay(): Overlay {
    if (this.hovered === undefined) return {};
    const { actors, caption } = lightsAt(this.ui.view(), this.hovered);
    return { actors, prompt: [caption] };
  }

  keys(): ReturnType<Mode['keys']> {
    if (this.ui.view().floor.isCleared) return [['Enter', 'stairs'], 'move', 'explore', 'look'];
    return ['move', 'explore', 'look', 'fire'];
  }

  offered(): string[] {
    const relics = this.ui.view().relics.length > 0 ? ['relics'] : [];
    return ['fire', 'explore', 'look', 'next-clue', 'mark-hazard', 'mark-safe', ...relics, 'bestiary'];
  }

  /** The monster is taught on floor 1 as it is played. Every other kind stops the player for a moment. */
  stepped(): void {
    const { floor } = this.ui.view();
    if (floor.depth === this.taught) return;
    this.taught = floor.depth;
    this.hovered = undefined;
    const isFresh = floor.depth > 1 && visitedOf(floor).length === 1 && floor.newKinds.length > 0;
    if (isFresh) this.ui.enter(new Lessons(this.ui, floor.newKinds));
  }

  private step(direction: Direction): void {
    const { ui } = this;
    const view = ui.view();
    const { maze, at } = view.floor;
    const way = wayOf(direction);
    const go = (): void => void ui.send(`move ${direction}`);
    const warning = opens(maze.exits[at]!, way) && stepWarning(view, beside(maze, at, way));
    if (warning) ui.confirm(`${warning} Go ${direction} all the same?`, go);
    else go();
  }

  private markHovered(cell: Cell, marking: Marking): void {
    mark(this.ui, cell, marking);
    this.hovered = cell;
  }

  private askForCave(marking: Marking): void {
    const run = (cell: Cell): boolean => mark(this.ui, cell, marking);
    this.startPointing(undefined, { question: 'Mark which cave?', deed: 'mark and go on', run });
  }

  private startPointing(cell?: Cell, errand?: Errand): Pointer {
    const pointer = new Pointer(this.ui, this, cell ?? this.ui.view().floor.at, errand);
    this.ui.enter(pointer);
    return pointer;
  }

  private openRelics(): void {
    const { ui } = this;
    const view = ui.view();
    if (view.relics.length === 0) return ui.say('You have no relic yet. They are sold at the stairs.', 'warn');
    const itemOf = (relic: RelicId): MenuItem => ({
      label: [RELICS[relic].name.padEnd(20), label(RELICS[relic].use ? 'use' : '', 'accent')],
      detail: [[relicText(view, relic)]],
      disabled: RELICS[relic].use && spentRefusal(view, relic)?.error,
      run: () => this.use(relic),
    });
    const usableFirst = view.relics.toSorted((one, other) => Number(!RELICS[one].use) - Number(!RELICS[other].use));
    ui.choose({ title: 'Relics', items: usableFirst.map(itemOf) });
  }

  private use(relic: RelicId): void {
    const { ui } = this;
    const { use, name } = RELICS[relic];
    const run = (cell: Cell): boolean => ui.send(`use ${relic} ${nameOf(ui.view().floor.maze, cell).toLowerCase()}`);
    if (use === 'at-once') ui.send(`use ${relic}`);
    else if (use === 'with-a-shot') ui.enter(new Aiming(ui, 'left'));
    else if (use) this.startPointing(undefined, { question: `${name}: which cave?`, deed: 'shine it here', run });
  }
}

export const controls: Controls<View> = { actions: ACTIONS, attach: (ui) => new DescentController(ui) };
