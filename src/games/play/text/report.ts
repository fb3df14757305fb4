import { exitNames, kindOf, positionOf, type Cell } from '../../../caves/maze.ts';
import { treasureAt } from '../rules/queries/loot.ts';
import { hasOldSmell, tracesOf } from '../rules/queries/traces.ts';
import type { Dungeon, View } from '../rules/view.ts';

function placeReport(view: View, cell: Cell): object {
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

export function chartOf(view: View): object {
  const { options, places, marks } = view;
  const traces = tracesOf(view);
  const unvisited = [...new Set([...traces.frontier, ...Object.keys(marks).map(Number)])];
  return {
    visited: Object.keys(places).map((cell) => ({
      ...placeReport(view, Number(cell)),
      oldSmell: hasOldSmell(view, Number(cell)),
    })),
    marks: unvisited.flatMap((cell) => {
      const mark = marks[cell] ?? traces.traceAt(cell);
      return mark ? { ...positionOf(options, cell), mark } : [];
    }),
  };
}

/** The whole dungeon, secrets and all. */
export function wholeChartOf(dungeon: Dungeon, seed: string): object {
  const { rows, cols, wrapped, fair } = dungeon;
  const locations = dungeon.exits.map((exits, cell) => ({
    ...positionOf(dungeon, cell),
    exits: exitNames(exits),
    arrows: dungeon.arrows[cell],
    monster: dungeon.lairs[cell] === 1,
    treasure: treasureAt(dungeon, cell),
  }));
  const start = positionOf(dungeon, dungeon.start);
  const end = positionOf(dungeon, dungeon.end);
  return { rows, cols, wrapped, seed, fair, start, end, locations };
}
