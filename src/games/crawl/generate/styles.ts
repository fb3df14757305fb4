// Each style digs floor out of solid rock. None has to join its parts up: that is done afterwards.
import { between, chance, pick, type Dice } from '../../../engine/dice.ts';
import type { Point } from '../../../grid/directions.ts';
import { CODE } from '../content/terrain.ts';
import type { Style } from '../content/themes.ts';
import type { Level } from '../rules/state.ts';
import { fill, overlap, somewhere, type Box } from './boxes.ts';

const HALLS = { leastRooms: 4, squaresForEachMore: 150, tries: 200, apart: 2, loopOdds: 0.45 } as const;
/** A square becomes rock when so many of the nine around and under it are. */
const CAVES = { rockOdds: 0.48, passes: 4, rockAmongNine: 5 } as const;
/** A chamber's size counts one of its walls. */
const CRYPT = { across: 8, down: 6, dugOdds: 0.72, westDoorOdds: 0.75, northDoorOdds: 0.6 } as const;

function middleOf({ x, y, width, height }: Box): Point {
  return { x: x + Math.floor(width / 2), y: y + Math.floor(height / 2) };
}

const gap = (a: Box, b: Box): number => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

/** Along the row of one room's middle, and then the column of the other's. */
function digCorridor(level: Level, fromRoom: Box, toRoom: Box): void {
  const from = middleOf(fromRoom);
  const to = middleOf(toRoom);
  fill(level, { x: Math.min(from.x, to.x), y: from.y, width: Math.abs(from.x - to.x) + 1, height: 1 });
  fill(level, { x: to.x, y: Math.min(from.y, to.y), width: 1, height: Math.abs(from.y - to.y) + 1 });
}

function placeRooms(dice: Dice, level: Level): Box[] {
  const rooms: Box[] = [];
  const most = HALLS.leastRooms + level.terrain.length / HALLS.squaresForEachMore;
  for (let tries = 0; tries < HALLS.tries && rooms.length < most; tries++) {
    const width = between(dice, 5, 10);
    const height = between(dice, 4, 7);
    const room = somewhere(dice, level, width, height, 1);
    if (!rooms.some((other) => overlap(room, other, HALLS.apart))) rooms.push(room);
  }
  return rooms;
}

/**
 * Rooms joined by corridors. Each room in turn is the nearest to those already joined, which keeps the corridors short.
 * Some get a second corridor, since a tree would leave no loop to retreat round.
 */
function halls(dice: Dice, level: Level): void {
  const waiting = placeRooms(dice, level);
  for (const room of waiting) fill(level, room);
  const joined = waiting.splice(0, 1);
  const remoteness = (room: Box): number => Math.min(...joined.map((other) => gap(room, other)));
  while (waiting.length > 0) {
    waiting.sort((a, b) => remoteness(b) - remoteness(a));
    const room = waiting.pop()!;
    const closest = joined.toSorted((a, b) => gap(a, room) - gap(b, room));
    const corridors = chance(dice, HALLS.loopOdds) ? 2 : 1;
    for (const other of closest.slice(0, corridors)) digCorridor(level, room, other);
    joined.push(room);
  }
}

/** Each square takes the side of the most around it. `rock` is 1 for rock, and the edge stays rock. */
function smoothed({ width, height }: Level, rock: number[]): number[] {
  const after = Array<number>(rock.length).fill(1);
  const inRowOfThree = (middle: number): number => rock[middle - 1]! + rock[middle]! + rock[middle + 1]!;
  for (let y = 1; y < height - 1; y++) {
    for (let x = 1; x < width - 1; x++) {
      const cell = y * width + x;
      const amongNine = inRowOfThree(cell - width) + inRowOfThree(cell) + inRowOfThree(cell + width);
      if (amongNine < CAVES.rockAmongNine) after[cell] = 0;
    }
  }
  return after;
}

/** Noise, smoothed until it is caverns. */
function caves(dice: Dice, level: Level): void {
  let rock = level.terrain.map(() => Number(chance(dice, CAVES.rockOdds)));
  for (let pass = 0; pass < CAVES.passes; pass++) rock = smoothed(level, rock);
  level.terrain = rock.map((isRock) => (isRock ? CODE.wall : CODE.floor));
}

function pillars(columns: number[], rows: number[]): Box[] {
  return columns.flatMap((x) => rows.map((y) => ({ x, y, width: 1, height: 1 })));
}

/** A lattice of chambers with thin walls. Each is bare, or has pillars, a tomb or cut corners. */
function crypt(dice: Dice, level: Level): void {
  const { across, down } = CRYPT;
  const columns = Math.floor((level.width - 1) / across);
  const rows = Math.floor((level.height - 1) / down);
  const isDug = Array.from({ length: columns * rows }, () => chance(dice, CRYPT.dugOdds));
  const tomb = { x: 2, y: 2, width: 3, height: 1 };
  const furnishings: Box[][] = [[], pillars([1, 5], [1, 3]), [tomb], pillars([0, 6], [0, 4])];
  for (let chamber = 0; chamber < isDug.length; chamber++) {
    if (!isDug[chamber]) continue;
    const column = chamber % columns;
    const x = 1 + column * across;
    const y = 1 + Math.floor(chamber / columns) * down;
    fill(level, { x, y, width: across - 1, height: down - 1 });
    for (const part of pick(dice, furnishings)) fill(level, { ...part, x: x + part.x, y: y + part.y }, CODE.wall);

    // Doors keep to the middle of a wall, clear of any corner that is cut.
    const hasWestNeighbour = column > 0 && isDug[chamber - 1];
    if (hasWestNeighbour && chance(dice, CRYPT.westDoorOdds))
      fill(level, { x: x - 1, y: y + between(dice, 1, 3), width: 1, height: 1 });
    const hasNorthNeighbour = isDug[chamber - columns];
    if (hasNorthNeighbour && chance(dice, CRYPT.northDoorOdds))
      fill(level, { x: x + between(dice, 2, 3), y: y - 1, width: between(dice, 1, 2), height: 1 });
  }
}

export const STYLES: Readonly<Record<Style, (dice: Dice, level: Level) => void>> = { halls, caves, crypt };
