import { flight, type Flight } from '../../../../caves/flight.ts';
import { WAY_COUNT, bend, isTunnel, opens, reverse, type Cell, type Maze, type Way } from '../../../../caves/maze.ts';
import { WAYS } from '../../../../grid/area.ts';
import { LONGEST_SHOT, type Death } from '../../content/kinds.ts';

export const TURNS = ['left', 'right'] as const;
export type Turn = (typeof TURNS)[number];

export interface Aim {
  from: Cell;
  aim: Way;
  distance: number;
}

/** A shot that comes down in a cave. */
export interface Shot extends Aim {
  isBent: boolean;
  /** The way that it is going as it lands. */
  heading: Way;
}

function plainFlight(maze: Maze, from: Cell, aim: Way, distance: number): Flight {
  return flight(maze, (cell) => maze.exits[cell]!, from, aim, distance);
}

/** A turning arrow takes the first passage on that side out of a cave that it flies through. */
export function flightOf(maze: Maze, { from, aim, distance }: Aim, turn: Turn | null = null): Flight {
  for (let caves = 1; turn && caves < distance; caves++) {
    const start = plainFlight(maze, from, aim, caves);
    if (start.end !== 'landed') break;
    const cave = start.path.at(-1)!;
    const onward = (start.heading + (turn === 'right' ? 1 : WAY_COUNT - 1)) % WAY_COUNT;
    if (!opens(maze.exits[cave]!, onward)) continue;
    const rest = plainFlight(maze, cave, onward, distance - caves);
    return { ...rest, path: [...start.path, ...rest.path] };
  }
  return plainFlight(maze, from, aim, distance);
}

/** Undefined for an arrow that breaks on a wall. */
export function landingOf(maze: Maze, aim: Aim, turn: Turn | null = null): { cave: Cell; shot: Shot } | undefined {
  const { path, end, heading } = flightOf(maze, aim, turn);
  if (end !== 'landed') return undefined;
  const stride = path[0]! - aim.from;
  const isBent = path.some((cell, at) => at > 0 && cell - path[at - 1]! !== stride);
  return { cave: path.at(-1)!, shot: { ...aim, isBent, heading } };
}

/** Every plain shot that lands in a cave. A flight runs the same both ways, so they are found by flying out of it. */
export function shotsInto(maze: Maze, cave: Cell): Shot[] {
  const shots: Shot[] = [];
  for (const out of WAYS) {
    if (!opens(maze.exits[cave]!, out)) continue;
    let going: Way = out;
    let [distance, isBent] = [1, false];
    for (const from of plainFlight(maze, cave, out, LONGEST_SHOT).path) {
      shots.push({ from, aim: reverse(going), distance, isBent, heading: reverse(out) });
      const exits = maze.exits[from]!;
      if (isTunnel(exits)) going = bend(exits, going);
      else distance++;
      isBent ||= going !== out;
    }
  }
  return shots;
}

/** What a wound is remembered by. */
export function woundOf({ eachBy }: Death, shot: Shot): number {
  return eachBy === 'passage' ? reverse(shot.heading) : shot.distance;
}

/** Why a shot that lands on a beast does it no harm. */
export type Foil = 'too-near' | 'straight' | 'same-wound' | 'guarded';

export function foilOf(death: Death, shot: Shot, wounds: readonly number[], isGuarded: boolean): Foil | undefined {
  if (death.isGuarded && isGuarded) return 'guarded';
  if (shot.distance < (death.leastDistance ?? 1)) return 'too-near';
  if (death.needsBend && !shot.isBent) return 'straight';
  if (death.eachBy && wounds.includes(woundOf(death, shot))) return 'same-wound';
  return undefined;
}
