import { exitNames, positionOf, type Cell } from '../../../caves/maze.ts';
import { RELICS } from '../content/relics.ts';
import { isLastFloor, payOf, priceOf, usesLeft } from '../rules/queries/kit.ts';
import { marksOn } from '../rules/queries/notes.ts';
import { groundOf, kindAt, nameOf } from '../rules/queries/places.ts';
import type { View } from '../rules/view.ts';

function placeReport(view: View, cell: Cell): object {
  const { floor } = view;
  const readings = floor.readings[cell];
  const cave = groundOf(floor).chart.bits[cell]!;
  return {
    ...positionOf(floor.maze, cell),
    name: nameOf(floor.maze, cell),
    exits: exitNames(floor.maze.exits[cell]!),
    clues: readings ? Object.fromEntries(floor.kinds.map((kind, slot) => [kind, readings[slot]])) : null,
    slain: kindAt(floor, floor.slain, cell),
    seen: kindAt(floor, floor.seen, cell),
    hits: floor.wounds[cell]?.length ?? 0,
    ruledOut: floor.kinds.filter((_, slot) => (floor.ruledOut[slot]! & cave) !== 0),
    marks: marksOn(view, cell),
    treasure: floor.chests.includes(cell) ? 'chest' : floor.heaps.includes(cell) ? 'gems' : null,
  };
}

export function reportOf(view: View): object {
  const { floor, stairs, options, hearts, mostHearts, arrows, gems, relics, sworn } = view;
  const { depth, maze, kinds, left } = floor;
  const usable = relics.filter((relic) => RELICS[relic].use);
  return {
    floor: depth,
    way: floor.way,
    lastFloor: isLastFloor(view),
    rank: options.rank,
    rows: maze.rows,
    cols: maze.cols,
    ...positionOf(maze, floor.at),
    hearts,
    mostHearts,
    arrows,
    gems,
    relics,
    uses: Object.fromEntries(usable.map((relic) => [relic, usesLeft(view, relic)])),
    vows: floor.vows,
    nextVows: sworn,
    kinds: kinds.map((kind, slot) => ({ kind, left: left[slot] })),
    cleared: floor.isCleared,
    ways: (stairs?.ways ?? []).map((way) => ({ ...way, pay: payOf(view, depth + 1, way.way, sworn) })),
    offers: (stairs?.offers ?? []).map((relic) => ({ relic, price: priceOf(view, relic) })),
    places: maze.exits.map((_, cell) => placeReport(view, cell)),
  };
}
