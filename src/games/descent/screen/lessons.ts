// A kind's picture and sentence, laid over the chart: when it is first met, and in the bestiary.
import { positionOf } from '../../../caves/maze.ts';
import type { Mode, Overlay, Press, Ui } from '../../../engine/controls.ts';
import type { Actor } from '../../../engine/scene.ts';
import { label } from '../../../engine/widgets.ts';
import { KINDS, isMaster, type KindId } from '../content/kinds.ts';
import { specimenOf } from '../rules/queries/specimen.ts';
import type { View } from '../rules/view.ts';
import { inksOf, stoneOf } from './colours.ts';
import { chipsLook, groundLook, lookOf } from './looks.ts';
import { beastPortrait } from './portraits.ts';

function pictureOf(view: View, kind: KindId, title: string): Actor[] {
  const { maze, kinds } = view.floor;
  const specimen = specimenOf(view, kind);
  const { floor } = specimen;
  const inks = [inksOf(kinds)[kinds.indexOf(kind)] ?? inksOf([kind])[0]!];
  const [left, middle] = [(maze.cols - floor.maze.cols) / 2, (maze.cols - 1) / 2];
  const top = (maze.rows - floor.maze.rows) / 2;
  const covers = maze.exits.map((_, cell): Actor => [cell % maze.cols, Math.floor(cell / maze.cols), 'cover']);
  const places = floor.maze.exits.map((_, cell): Actor => {
    const { row, col } = positionOf(floor.maze, cell);
    const reading = floor.readings[cell]?.[0];
    // On a real floor a clue fades once its beast is found, but here it is the point.
    const clue =
      reading &&
      `${groundLook(floor, cell, stoneOf(floor))}|${chipsLook(floor, cell, [{ slot: 0, reading, state: 'open' }], inks)}`;
    return [left + col, top + row, clue || lookOf(specimen, cell, inks)];
  });
  const { sense, letter } = KINDS[kind];
  const legend = `${letter}: its ${sense.name}    red or !: it hurts you`;
  return [
    ...covers,
    ...places,
    [middle, top - 1, `banner:${inks[0]}=${title}`],
    [middle, top + floor.maze.rows, `banner:dim=${legend}`],
  ];
}

export class Lessons implements Mode {
  private readonly ui: Ui<View>;
  private readonly kinds: readonly KindId[];
  private readonly isBestiary: boolean;
  private page = 0;

  /** With no kinds named it is the bestiary, which begins with those of this floor. */
  constructor(ui: Ui<View>, newKinds?: readonly KindId[]) {
    const { floor, met } = ui.view();
    this.ui = ui;
    this.kinds = newKinds ?? [...new Set([...floor.kinds, ...met])];
    this.isBestiary = !newKinds;
  }

  press({ action }: Press): void {
    const { length } = this.kinds;
    const isBack = action === 'west' || action === 'north';
    if (!this.isBestiary) return isBack ? undefined : this.click();
    if (action === 'confirm' || action === 'bestiary') this.ui.leave();
    else this.page = (this.page + (isBack ? length - 1 : 1)) % length;
  }

  click(): void {
    if (this.page + 1 < this.kinds.length) this.page++;
    else this.ui.leave();
  }

  overlay(): Overlay {
    const { page, kinds } = this;
    const kind = kinds[page]!;
    const news = isMaster(kind) ? 'The master of the deep' : 'Something new';
    const title = this.isBestiary ? `The ${kind}, ${page + 1} of ${kinds.length}` : `${news}: the ${kind}`;
    return {
      actors: pictureOf(this.ui.view(), kind, title),
      portrait: beastPortrait(kind, 'hollow'),
      prompt: [[label(KINDS[kind].lesson, 'accent', true)]],
    };
  }

  keys(): ReturnType<Mode['keys']> {
    return this.isBestiary
      ? [
          ['←→', 'turn the page'],
          ['Enter', 'close'],
        ]
      : [['Enter', 'go on']];
  }
}
