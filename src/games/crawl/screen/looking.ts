import type { Mode, Ui } from '../../../engine/controls.ts';
import { sumOf } from '../../../engine/numbers.ts';
import type { Line } from '../../../engine/scene.ts';
import { rowsOf } from '../../../engine/widgets.ts';
import { beside, columnOf, rowOf } from '../../../grid/area.ts';
import { DIRECTIONS, isDirection } from '../../../grid/directions.ts';
import { landmarks, sights } from '../rules/queries/sights.ts';
import type { View } from '../rules/view.ts';
import { cellLines } from '../text/describe.ts';
import { actorAt } from './tile.ts';

/** What the log can rise to in the smallest window. A line is counted short, for the room that wrapping wastes. */
const LOG_ROOM = { rows: 8, columns: 42 } as const;
const MORE: Line = ['Enter tells the rest.', 'accent'];

const fitsLog = (lines: Line[]): boolean =>
  sumOf(lines, ([text]) => Math.ceil(text.length / LOG_ROOM.columns)) <= LOG_ROOM.rows;

/** In the log, or on a page where the log would lose its beginning. */
export function readAbout(ui: Ui<View>, lines: Line[]): void {
  if (fitsLog(lines)) for (const [text, role] of lines) ui.say(text, role ?? 'text');
  else ui.show('Look', rowsOf(lines));
}

/** A cursor that tells what is under it. It starts on the nearest monster, or else the nearest thing of note. */
export function looking(ui: Ui<View>, travel: (cell: number) => void): Mode {
  const view = ui.view();
  const { chart, hero } = view;
  const { foes, items, ground } = sights(view);
  const stops = [...new Set([...foes, ...items, ...ground, ...landmarks(view), hero.at])];
  let cursor = stops[0]!;
  const lines = (): Line[] => cellLines(view, cursor);
  /** The square whose page was last opened. There Enter goes back to walking. */
  let read: number | undefined;
  const hasMore = (): boolean => cursor !== read && !fitsLog(lines());
  const readMore = (): void => {
    read = cursor;
    readAbout(ui, lines());
  };
  const prompt = (): Line[] => (fitsLog(lines()) ? lines() : [lines()[0]!, ...(hasMore() ? [MORE] : [])]);
  return {
    press({ action }) {
      if (isDirection(action)) {
        const next = beside(chart, cursor, DIRECTIONS.indexOf(action));
        if (next >= 0) cursor = next;
      } else if (action === 'look') cursor = stops[(stops.indexOf(cursor) + 1) % stops.length]!;
      else if (action === 'confirm' && hasMore()) readMore();
      else if (action === 'confirm') {
        ui.leave();
        if (cursor !== hero.at) travel(cursor);
      }
    },
    click: (x, y) => void (cursor = y * chart.width + x),
    overlay: () => ({
      actors: [actorAt(view, cursor, 'cursor')],
      prompt: rowsOf(prompt()),
      // Following the cursor keeps it clear of a long account, and lets it roam the remembered map.
      focus: [columnOf(chart, cursor), rowOf(chart, cursor)],
    }),
    keys: () => ['move', 'look', ['Enter', hasMore() ? 'read more' : 'walk there']],
  };
}
