import { isTunnel, type Cell } from '../../../caves/maze.ts';
import { carvedLook } from '../../../caves/screen/ground.ts';
import type { Look, Role } from '../../../engine/scene.ts';
import { layers } from '../../../engine/widgets.ts';
import { KINDS } from '../content/kinds.ts';
import { chipsAt, lurkersAt, noteOn, type Chip, type Note } from '../rules/queries/notes.ts';
import { frontierOf, isVisited, kindAt } from '../rules/queries/places.ts';
import type { KnownFloor, View } from '../rules/view.ts';
import { inksOf, stoneOf } from './colours.ts';

const SPOTS_BY_COUNT = [[], ['middle'], ['left', 'right'], ['first', 'middle', 'last']];
const SPOTS_BY_HERO = ['west', 'east', 'aside'];

/** Where so many clues stand in a place. */
export function spotsFor(floor: KnownFloor, cell: Cell, clues: number): string[] {
  return cell === floor.at ? SPOTS_BY_HERO.slice(0, clues) : SPOTS_BY_COUNT[clues]!;
}

export const letterOf = ({ kinds }: KnownFloor, slot: number): string => KINDS[kinds[slot]!].letter;

export function groundLook(floor: KnownFloor, cell: Cell, material: Role): Look {
  const exits = floor.maze.exits[cell]!;
  const outline = isVisited(floor, cell) ? 'walls' : 'sketched';
  return carvedLook(floor.maze, cell, exits, material === 'untrodden' && isTunnel(exits) ? 'byway' : material, outline);
}

/** Without colour, a clue that is met is no longer bold, and one that the marks defy is in capitals. */
export function chipsLook(
  floor: KnownFloor,
  cell: Cell,
  chips: readonly Chip[],
  inks: readonly Role[],
  isUnread = false,
): Look {
  const spots = spotsFor(floor, cell, chips.length + Number(isUnread));
  const looks = chips.map(({ slot, reading, state }, at) => {
    const text = `${letterOf(floor, slot)}${reading}`;
    if (state === 'open') return `clue-${spots[at]}:${inks[slot]}=${text}`;
    return state === 'met' ? `met-${spots[at]}=${text}` : `clash-${spots[at]}=${text.toUpperCase()}`;
  });
  return layers(...looks, isUnread && `met-${spots[chips.length]}=~~`);
}

function visitedLook(view: View, cell: Cell, inks: readonly Role[]): Look {
  const { floor } = view;
  const clues = chipsLook(floor, cell, chipsAt(view, cell), inks, floor.readings[cell]!.includes(null));
  return clues || layers(kindAt(floor, floor.slain, cell) && 'slain');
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
  const isBare = isTunnel(floor.maze.exits[cell]!);
  const isWayOn = frontierOf(floor).includes(cell);
  const isExposed = isWayOn && footing === 'doubt' && lurkersAt(view, cell).length > 0;
  // Far tunnels are mostly clear, and saying so on each would bury the ways on.
  if (isBare && isClear && !isWayOn) return layers(loot);
  return layers(
    ...letters,
    isClear && (footing === 'safe' ? 'clear' : 'clear:hero'),
    !isClear && kindAt(floor, floor.slain, cell) && 'slain',
    footing === 'doubt' && isBare && 'unseen',
    isExposed && (letters.length > 0 ? 'exposed' : 'exposed-middle'),
    footing.endsWith('harm') && 'in-reach',
    loot,
  );
}

/** All that is written on a place's floor. */
export function writingOn(view: View, cell: Cell, inks = inksOf(view.floor.kinds)): Look {
  return (isVisited(view.floor, cell) ? visitedLook : unvisitedLook)(view, cell, inks);
}

function materialOf(view: View, cell: Cell): Role {
  if (isVisited(view.floor, cell)) return stoneOf(view.floor);
  return noteOn(view, cell).footing.endsWith('harm') ? 'peril' : 'untrodden';
}

export function lookOf(view: View, cell: Cell, inks = inksOf(view.floor.kinds)): Look {
  return layers(groundLook(view.floor, cell, materialOf(view, cell)), writingOn(view, cell, inks));
}
