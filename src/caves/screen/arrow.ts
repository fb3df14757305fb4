// An arrow on the screen: where it would go, its flight, and the trail that it leaves.
import type { Actor, Beat, Frame, Look, Sprite } from '../../engine/scene.ts';
import { WAYS } from '../../grid/area.ts';
import { STEP } from '../../grid/directions.ts';
import type { Flight } from '../flight.ts';
import { NO_EXITS, bend, beside, directionOf, isTunnel, reverse, withExit } from '../maze.ts';
import type { Cell, Exits, Shape, Way } from '../maze.ts';
import { BENDS, spoke } from './ground.ts';
import { actorAt, bold, centred, drawn, initialOf, middleOf, word, type Tile } from './tiles.ts';

/** A shot, over what is known of the maze. */
export interface Course {
  shape: Shape;
  exitsAt(cell: Cell): Exits;
  from: Cell;
  aim: Way;
  flight: Flight;
}

/** A place on the way, and the headings that the arrow has as it comes and as it leaves. */
interface Leg {
  cell: Cell;
  comes?: Way;
  leaves?: Way;
}

const BEAT_MS = 45;
/** A longer flight is not a longer wait: it skips. */
const MOST_BEATS = 16;
/** Only the start of a flight is traced, since no window shows more. */
const MOST_LEGS = 60;
const TRAIL = 'trail';

/** Dark where floors are painted, and light in line art. */
const streak = (draw: (tile: Tile) => Frame): Sprite => bold(drawn('shadow', draw, draw));

export function arrowSprites(): Record<string, Sprite> {
  const sprites: Record<string, Sprite> = {
    range: { ...word('hero', '§§§'), ground: 'accent' },
    strike: word('treasure', '✶'),
  };
  const upright = (tile: Tile, rows: string[], up: number): Frame => ({
    rows,
    x: middleOf(tile.width),
    y: middleOf(tile.height) - up,
  });
  const heads = [
    (tile: Tile) => upright(tile, ['▲', '┃'], 0),
    (tile: Tile) => centred(tile, '»━▶', -1),
    (tile: Tile) => upright(tile, ['┃', '▼'], 1),
    (tile: Tile) => centred(tile, '◀━«', 1),
  ];
  for (const way of WAYS) {
    sprites[`arrow-${initialOf(way)}`] = { ...bold(drawn('hero', heads[way])), ground: 'rock' };
    sprites[`${TRAIL}-${initialOf(way)}`] = streak((tile) => spoke(tile, way, '╌', '╎'));
  }
  for (const { exits, single } of BENDS) sprites[`${TRAIL}-${exits}`] = streak((tile) => centred(tile, single));
  return sprites;
}

export function legsOf({ shape, exitsAt, from, aim, flight }: Course): Leg[] {
  const legs: Leg[] = [{ cell: from, leaves: aim }];
  for (const [at, cell] of flight.path.slice(0, MOST_LEGS).entries()) {
    const comes = legs.at(-1)!.leaves!;
    // Most arrows go straight through a cave, but not all.
    const across = [comes, ...WAYS].find((way) => beside(shape, cell, way) === flight.path[at + 1]) ?? comes;
    const onward = isTunnel(exitsAt(cell)) ? bend(exitsAt(cell), comes) : across;
    legs.push({ cell, comes, leaves: at === flight.path.length - 1 ? undefined : onward });
  }
  return legs;
}

export function legLook({ comes, leaves }: Leg, tint: string): Look {
  const ends = [...(comes === undefined ? [] : [reverse(comes)]), ...(leaves === undefined ? [] : [leaves])];
  const parts = ends.map(initialOf);
  if (ends.length === 2) parts.push(`${ends.reduce(withExit, NO_EXITS)}`);
  return parts.map((part) => `${TRAIL}-${part}${tint}`).join('|');
}

/** The line of a flight, as actors of a scene. They lie under all others, and stop short of where it ended. */
export function trailOf(course: Course, tint = ''): Record<string, Actor> {
  const actors = legsOf(course)
    .slice(0, -1)
    .map((leg, at): [string, Actor] => {
      const [x, y, look] = actorAt(course.shape, leg.cell, legLook(leg, tint));
      return [`${TRAIL}${at}`, [x, y, look, -1]];
    });
  return Object.fromEntries(actors);
}

/** The line of the farthest flight, with a number on each cave and the one aimed at in brackets. */
export function aimMarks(course: Course, distance: number): Actor[] {
  const { shape, exitsAt, from } = course;
  let caves = 0;
  return legsOf(course).map((leg) => {
    const exits = exitsAt(leg.cell);
    const line = legLook(leg, caves < distance ? ':blood' : ':rim');
    if (leg.comes === undefined || isTunnel(exits)) return actorAt(shape, leg.cell, line);
    const isAimedAt = exits === NO_EXITS ? caves < distance : caves + 1 === distance;
    caves++;
    const text = exits === NO_EXITS ? '?' : caves;
    const number = isAimedAt ? `range=[${text}]` : `range:accent=${text}`;
    return actorAt(shape, leg.cell, leg.cell === from ? line : `${line}|${number}`);
  });
}

/** The arrow goes from the middle of each place to the next in thirds, and turns in the middle. */
export function flightBeats(course: Course): Beat[] {
  const stops = legsOf(course).flatMap(({ cell, comes, leaves }) => {
    const at = (way: Way | undefined, thirds: number): Actor[] => {
      if (way === undefined) return [];
      const [x, y, look] = actorAt(course.shape, cell, `arrow-${initialOf(way)}`);
      const step = STEP[directionOf(way)];
      return [[x + step.x * thirds * 0.33, y + step.y * thirds * 0.33, look]];
    };
    return [...at(comes, -1), ...at(comes, 0), ...at(leaves, 1)];
  });
  const stride = Math.ceil(stops.length / MOST_BEATS);
  const shown = stops.filter((_, at) => (stops.length - 1 - at) % stride === 0);
  const strike = actorAt(course.shape, course.flight.path.at(-1)!, 'strike');
  return [...shown, strike].map((actor) => ({
    ms: BEAT_MS * (actor === strike ? 2 : 1),
    hides: TRAIL,
    actors: [actor],
  }));
}
