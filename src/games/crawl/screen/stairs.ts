// Which way down. Every way of reaching a staircase by hand shows its label first.
import type { MenuItem, Ui } from '../../../engine/controls.ts';
import type { Row } from '../../../engine/scene.ts';
import { GAP, label } from '../../../engine/widgets.ts';
import { bearingOf } from '../../../grid/area.ts';
import { count } from '../../../strings/prose.ts';
import { pathTo } from '../bot/paths.ts';
import { THEMES } from '../content/themes.ts';
import type { Exit, View } from '../rules/view.ts';
import { put } from './questions.ts';
import { stoneOf } from './walls.ts';

/** The way round can be much longer than it looks, and the bell counts every step. */
function distanceTo(view: View, at: number): string {
  const path = pathTo(view, (cell) => cell === at, new Set());
  return path && !path.obstacle ? `${count(path.cells.length, 'step')} away` : bearingOf(view.chart, view.hero.at, at);
}

function labelRows(view: View, { at, theme }: Exit): Row[] {
  const { dangers, rewards } = THEMES[theme];
  return [
    [label('Beware ', 'dim'), label(dangers, 'monster')],
    [label('Find   ', 'dim'), label(rewards, 'treasure')],
    [label(`Stairs ${distanceTo(view, at)}`, 'dim')],
  ];
}

/** Lists the known staircases, with `preferred` selected, and hands the choice to `go`. */
export function chooseStairs(ui: Ui<View>, preferred: Exit | undefined, go: (exit: Exit) => void): void {
  const view = ui.view();
  const { exits, depth } = view;
  const selected = Math.max(
    0,
    exits.findIndex(({ at }) => at === preferred?.at),
  );
  const items = exits.map((exit, index): MenuItem => ({
    label: [label(THEMES[exit.theme].name, stoneOf(exit.theme), true), GAP],
    key: String(index + 1),
    detail: labelRows(view, exit),
    run: () => go(exit),
  }));
  const note = exits.length === 1 ? 'You have not found the other staircase.' : 'There is no way back up.';
  put(ui, {
    title: `Down to depth ${depth + 1}`,
    intro: [[label(note, 'dim')], []],
    items,
    selected,
    spread: true,
    asks: 'suddenly',
  });
}
