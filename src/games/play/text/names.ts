// How a sentence names a place: by where it lies, or by a letter that the screen puts on it.
import { kindOf, positionOf, type Cell } from '../../../caves/maze.ts';
import { bearing } from '../../../grid/directions.ts';
import type { View } from '../rules/view.ts';

export type Namer = (cell: Cell) => string;

/** Where a place lies from the player, the short way round: "1 north, 2 east". */
function offsetTo(view: View, cell: Cell): string {
  const { rows, cols, wrapped } = view.options;
  const from = positionOf(view.options, view.at);
  const to = positionOf(view.options, cell);
  const shortest = (by: number, side: number): number => {
    const isShorterRound = wrapped && Math.abs(by) * 2 > side;
    return isShorterRound ? by - Math.sign(by) * side : by;
  };
  return bearing(shortest(to.col - from.col, cols), shortest(to.row - from.row, rows));
}

function nounFor(view: View, cell: Cell): string {
  const place = view.places[cell];
  return place ? kindOf(place.exits) : 'place';
}

/** "the cave 1 north, 2 east", for text, where nothing can be lit. */
export function byBearing(view: View): Namer {
  return (cell) => `the ${nounFor(view, cell)} ${offsetTo(view, cell)}`;
}

export const letterOf = (index: number): string => String.fromCharCode('A'.charCodeAt(0) + index);

/** "cave A". Each place gets the next letter when it is first named, and is added to `named`. */
export function byLetter(view: View, named: Cell[]): Namer {
  return (cell) => {
    if (!named.includes(cell)) named.push(cell);
    return `${nounFor(view, cell)} ${letterOf(named.indexOf(cell))}`;
  };
}
