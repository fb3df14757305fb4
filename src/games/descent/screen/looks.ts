import { isTunnel, type Cell } from '../../../caves/maze.ts';
import { carvedLook } from '../../../caves/screen/ground.ts';
import type { Look, Role } from '../../../engine/scene.ts';
import { layers } from '../../../engine/widgets.ts';
import { KINDS } from '../content/kinds.ts';
import { chipsAt, noteOn, type Chip, type Note } from '../rules/queries/notes.ts';
import { isVisited, kindAt } from '../rules/queries/places.ts';
import type { KnownFloor, View } from '../rules/view.ts';
import { INKS, stoneOf } from './colours.ts';

export const letterOf = ({ kinds }: KnownFloor, slot: number): string => KINDS[kinds[slot]!].letter;

export function groundLook(floor: KnownFloor, cell: Cell, material: Role): Look {
  return carvedLook(floor.maze, cell, floor.maze.exits[cell]!, material, isVisited(floor, cell) ? 'walls' : 'sketched');
}

/** Where a clue stands. The first two kinds keep their sides, and the third takes one that is free. */
function spotOf(slot: number, chips: readonly Chip[]): number {
  return slot < 2 ? slot : [1, 0, 2].find((spot) => spot === slot || !chips.some((chip) => chip.slot === spot))!;
}

/** Without colour, a clue that is met is no longer bold, and one that the marks defy is in capitals. */
export function chipsLook(floor: KnownFloor, chips: readonly Chip[], inks = INKS): Look {
  const looks = chips.map(({ slot, reading, state }) => {
    const [spot, text] = [spotOf(slot, chips), `${letterOf(floor, slot)}${reading}`];
    if (state === 'open') return `clue-${spot}:${inks[slot]}=${text}`;
    return state === 'met' ? `met-${spot}=${text}` : `clash-${spot}=${text.toUpperCase()}`;
  });
  return layers(...looks);
}

function visitedLook(view: View, cell: Cell, inks: readonly Role[]): Look {
  const { floor } = view;
  const chips = chipsAt(view, cell);
  const isUnread = floor.readings[cell]!.includes(null);
  const free = chips.some(({ slot }) => spotOf(slot, chips) === 1) ? 0 : 1;
  return layers(
    kindAt(floor, floor.slain, cell) && 'slain',
    isUnread && `met-${free}=~~`,
    chipsLook(floor, chips, inks),
  );
}

function hazardLook({ floor }: View, cell: Cell, { kind, isSure }: NonNullable<Note['hazard']>, ink: Role): Look {
  const wounds = floor.wounds[cell];
  return layers(`${kind}:${ink}`, !isSure && 'guess', wounds && `life=${KINDS[kind].death!.hits - wounds.length}`);
}

function unvisitedLook(view: View, cell: Cell, inks: readonly Role[]): Look {
  const { floor } = view;
  const { hazard, suspects, footing } = noteOn(view, cell);
  const loot = floor.chests.includes(cell) ? 'chest' : floor.heaps.includes(cell) && 'heap';
  if (hazard) return layers(loot, hazardLook(view, cell, hazard, inks[floor.kinds.indexOf(hazard.kind)]!));
  // Fewer than three letters stand round the middle.
  const shift = floor.kinds.length === 1 ? 1 : 0;
  const letters = suspects.map(({ slot, isHeard }) => {
    const spot = floor.kinds.length === 2 ? 2 * slot : slot + shift;
    return `${isHeard ? `heard-${spot}:${inks[slot]}` : `maybe-${spot}`}=${letterOf(floor, slot)}`;
  });
  const isClear = footing.endsWith('safe');
  return layers(
    ...letters,
    isClear && (footing === 'safe' ? 'clear' : 'clear:hero'),
    !isClear && kindAt(floor, floor.slain, cell) && 'slain',
    footing === 'doubt' && isTunnel(floor.maze.exits[cell]!) && 'unseen',
    footing.endsWith('harm') && 'in-reach',
    loot,
  );
}

/** All that is written on a place's floor. */
export function writingOn(view: View, cell: Cell, inks = INKS): Look {
  return (isVisited(view.floor, cell) ? visitedLook : unvisitedLook)(view, cell, inks);
}

function materialOf(view: View, cell: Cell): Role {
  if (isVisited(view.floor, cell)) return stoneOf(view.floor);
  return noteOn(view, cell).footing.endsWith('harm') ? 'peril' : 'untrodden';
}

export function lookOf(view: View, cell: Cell, inks = INKS): Look {
  return layers(groundLook(view.floor, cell, materialOf(view, cell)), writingOn(view, cell, inks));
}
