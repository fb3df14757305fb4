import type { Commands } from '../../../engine/game.ts';
import { sumOf } from '../../../engine/numbers.ts';
import type { Actor } from '../../../engine/scene.ts';
import { DIRECTIONS, type Direction } from '../../../grid/directions.ts';
import { GEMS, ITEMS, LONGEST_SHOT, POINTS, gemCount, type Item } from '../content/presets.ts';
import { beside, exitNames, kindOf, opens, positionOf } from './queries/maze.ts';
import type { Known, Place, State } from './state.ts';

/** What the player knows. The dungeon itself is revealed only when the game is over. */
export type View = Readonly<Known> & { readonly revealed?: Pick<State, 'dungeon' | 'wounds'> };

export function viewOf({ known, dungeon, wounds }: State): View {
  return known.outcome === 'playing' ? known : { ...known, revealed: { dungeon, wounds } };
}

export function here(view: View): Place {
  return view.places[view.at]!;
}

/** The exit that leads to a place, if it is next door. */
export function exitTo(view: View, cell: number): Direction | undefined {
  return DIRECTIONS.find((_, way) => opens(here(view).exits, way) && beside(view.options, view.at, way) === cell);
}

export function markAt(view: View, cell: number, look: string): Actor {
  const { row, col } = positionOf(view.options, cell);
  return [col, row, look];
}

export function amountOf(place: Pick<Place, 'arrows' | 'treasure'>, item: Item): number {
  return item === 'arrow' ? place.arrows : place.treasure[item];
}

export function holdsAnything(place: Place): boolean {
  return place.arrows > 0 || gemCount(place.treasure) > 0;
}

export function scoreOf(view: View): number {
  const gems = sumOf(GEMS, (gem) => view.haul[gem] * POINTS.gems[gem]);
  const win =
    view.outcome === 'won' ? POINTS.win + Math.round((POINTS.marksman * view.hits) / Math.max(1, view.shots)) : 0;
  return Math.max(0, gems + view.slain * POINTS.kill + win + view.maulings * POINTS.mauling);
}

export function commandsOf(view: View): Commands {
  const place = here(view);
  const exits = exitNames(place.exits);
  const distances = Array.from({ length: view.quiver > 0 ? LONGEST_SHOT : 0 }, (_, index) => index + 1);
  const items = ITEMS.filter((item) => amountOf(place, item) > 0);
  return {
    list: [
      ...exits.map((exit) => `move ${exit}`),
      ...exits.flatMap((exit) => distances.map((distance) => `shoot ${exit} ${distance}`)),
      ...(items.length > 0 ? [...items, 'all'] : []).map((item) => `take ${item}`),
    ],
  };
}

function placeReport(view: View, cell: number): object {
  const { exits, smell, monster, arrows, treasure } = view.places[cell]!;
  return {
    ...positionOf(view.options, cell),
    kind: kindOf(exits),
    exits: exitNames(exits),
    smell,
    monster,
    here: { arrows, treasure },
  };
}

export function reportOf(view: View): object {
  const { rows, cols, wrapped, difficulty } = view.options;
  return {
    ...placeReport(view, view.at),
    lastShot: view.lastShot,
    health: view.health,
    carried: { arrows: view.quiver, treasure: view.haul },
    daylight: view.daylight === null ? null : positionOf(view.options, view.daylight),
    slain: view.slain,
    dungeon: { rows, cols, wrapped, monsters: difficulty, fair: view.fair },
  };
}

export function knownChart(view: View): object {
  return { visited: Object.keys(view.places).map((cell) => placeReport(view, Number(cell))) };
}
