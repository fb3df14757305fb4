import type { Mode, Ui } from '../../../engine/controls.ts';
import { label } from '../../../engine/widgets.ts';
import { beside, columnOf, rowOf } from '../../../grid/area.ts';
import { DIRECTIONS, isDirection } from '../../../grid/directions.ts';
import { landmarks, sights } from '../rules/queries/sights.ts';
import type { View } from '../rules/view.ts';
import { cellLines } from '../text/describe.ts';
import { actorAt } from './tile.ts';

/** A cursor that tells what is under it. It starts on the nearest monster, or else the nearest thing of note. */
export function looking(ui: Ui<View>, travel: (cell: number) => void): Mode {
  const view = ui.view();
  const { chart, hero } = view;
  const { foes, items, ground } = sights(view);
  const stops = [...new Set([...foes, ...items, ...ground, ...landmarks(view), hero.at])];
  let cursor = stops[0]!;
  return {
    press({ action }) {
      if (isDirection(action)) {
        const next = beside(chart, cursor, DIRECTIONS.indexOf(action));
        if (next >= 0) cursor = next;
      } else if (action === 'look') cursor = stops[(stops.indexOf(cursor) + 1) % stops.length]!;
      else if (action === 'confirm') {
        ui.leave();
        if (cursor !== hero.at) travel(cursor);
      }
    },
    click: (x, y) => void (cursor = y * chart.width + x),
    overlay: () => ({
      actors: [actorAt(view, cursor, 'cursor')],
      prompt: cellLines(view, cursor).map(([text, role]) => [label(text, role)]),
      // Following the cursor keeps it clear of a long account, and lets it roam the remembered map.
      focus: [columnOf(chart, cursor), rowOf(chart, cursor)],
    }),
    keys: () => ['move', 'look', ['Enter', 'walk there']],
  };
}
