import { NO_EXITS, isTunnel, type Cell } from '../../../caves/maze.ts';
import { overview, type Spot } from '../../../caves/screen/overview.ts';
import type { Mode, Ui } from '../../../engine/controls.ts';
import { label } from '../../../engine/widgets.ts';
import { STEP, isDirection } from '../../../grid/directions.ts';
import { holdsAnything } from '../rules/queries/loot.ts';
import { holdsLivingMonster } from '../rules/queries/places.ts';
import { hasOldSmell, noteAt, tracesOf } from '../rules/queries/traces.ts';
import type { View } from '../rules/view.ts';
import { panBy } from './panning.ts';

type Looks = Omit<Spot, 'cell' | 'exits'>;

function visitedLooks(view: View, cell: Cell): Looks {
  const place = view.places[cell]!;
  if (cell === view.at) return { sign: '@', role: 'hero', rank: 6 };
  if (holdsLivingMonster(place)) return { sign: 'm', role: 'danger', rank: 4 };
  if (holdsAnything(place)) return { sign: place.arrows > 0 ? '»' : '◆', role: 'treasure', rank: 2 };
  if (place.smell === 'none') return { sign: undefined, role: isTunnel(place.exits) ? 'wood' : 'title', rank: 0 };
  if (hasOldSmell(view, cell)) return { sign: place.smell === 'faint' ? '.' : ':', role: 'dim', rank: 1 };
  return { sign: place.smell === 'faint' ? '~' : '%', role: 'smell', rank: 1 };
}

function unvisitedLooks(view: View, cell: Cell): Looks {
  if (cell === view.daylight) return { sign: '☼', role: 'treasure', rank: 5 };
  const note = noteAt(view, cell);
  if (note === 'monster' || note === 'howl') return { sign: note === 'howl' ? 'm' : 'M', role: 'danger', rank: 4 };
  return note && note !== 'far-howl' ? { sign: '+', role: 'good', rank: 3 } : { sign: '?', role: 'accent', rank: 3 };
}

function spotsOf(view: View): Spot[] {
  const visited = Object.entries(view.places).map(([cell, { exits }]) => ({ cell: Number(cell), exits }));
  const unvisited = new Set([...tracesOf(view).frontier, ...Object.keys(view.marks).map(Number)]);
  return [
    ...visited.map((spot) => ({ ...spot, ...visitedLooks(view, spot.cell) })),
    ...[...unvisited].map((cell) => ({ cell, exits: NO_EXITS, ...unvisitedLooks(view, cell) })),
  ];
}

const KEY = [label('@ you  ? a way on  ~ faint  % strong  M monster  + safe  ░ the window', 'dim')];

/** What is known, and at a second press the whole maze, where that is more. */
export function showOverview(ui: Ui<View>): void {
  const view = ui.view();
  const spots = spotsOf(view);
  let showsAll = false;
  const sheetOf = (wantsAll: boolean): ReturnType<typeof overview> =>
    overview(view.options, spots, wantsAll, (isAll) => (showsAll = isAll));
  let sheet = sheetOf(false);
  const mode: Mode = {
    press({ action = '' }) {
      if (isDirection(action)) ui.camera.stride(STEP[action].x, STEP[action].y);
      else if (action === 'overview' && !showsAll) sheet = sheetOf(true);
      else if (action === 'overview' || action === 'confirm') ui.leave();
      else panBy(ui, action);
    },
    click(x, y) {
      ui.camera.centreOn(x, y);
      ui.leave();
    },
    overlay: () => ({ sheet, prompt: [KEY] }),
    keys: () => [['Arrows', 'move the window'], ['Enter', 'look there'], ...(showsAll ? [] : ['overview'])],
  };
  ui.enter(mode);
}
