// Each style digs floor out of solid rock. None has to join its parts up: that is done afterwards.
import { below, between, chance, pick, type Dice } from '../../../engine/dice.ts';
import type { Style } from '../content/depths.ts';
import { CODE } from '../content/terrain.ts';
import type { Level } from '../rules/state.ts';

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export function overlap(a: Box, b: Box, margin: number): boolean {
  return (
    a.x < b.x + b.width + margin &&
    b.x < a.x + a.width + margin &&
    a.y < b.y + b.height + margin &&
    b.y < a.y + a.height + margin
  );
}

export function somewhere(dice: Dice, level: Level, width: number, height: number, margin: number): Box {
  const x = between(dice, margin, level.width - width - margin);
  return { x, y: between(dice, margin, level.height - height - margin), width, height };
}

function fill(level: Level, { x, y, width, height }: Box, code = CODE.floor): void {
  for (let row = y; row < y + height; row++)
    level.terrain.fill(code, row * level.width + x, row * level.width + x + width);
}

const middle = ({ x, y, width, height }: Box): [number, number] => [x + (width >> 1), y + (height >> 1)];

const gap = (a: Box, b: Box): number => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

function corridor(level: Level, from: Box, to: Box): void {
  const [[x, y], [toX, toY]] = [middle(from), middle(to)];
  fill(level, { x: Math.min(x, toX), y, width: Math.abs(x - toX) + 1, height: 1 });
  fill(level, { x: toX, y: Math.min(y, toY), width: 1, height: Math.abs(y - toY) + 1 });
}

/** Rooms joined by corridors, with loops to retreat round. */
function halls(dice: Dice, level: Level): void {
  const rooms: Box[] = [];
  const most = 4 + level.terrain.length / 200;
  for (let tries = 0; tries < 200 && rooms.length < most; tries++) {
    const room = somewhere(dice, level, between(dice, 5, 10), between(dice, 4, 7), 1);
    if (!rooms.some((other) => overlap(room, other, 2))) rooms.push(room);
  }
  for (const room of rooms) fill(level, room);
  // Each room in turn is the nearest to those already joined, which keeps the corridors short.
  const joined = rooms.splice(0, 1);
  while (rooms.length > 0) {
    const remoteness = (room: Box): number => Math.min(...joined.map((other) => gap(room, other)));
    const room = rooms.sort((a, b) => remoteness(b) - remoteness(a)).pop()!;
    const closest = joined.toSorted((a, b) => gap(a, room) - gap(b, room));
    for (const other of closest.slice(0, chance(dice, 0.45) ? 2 : 1)) corridor(level, room, other);
    joined.push(room);
  }
}

/** Noise, smoothed until it is caverns. */
function caves(dice: Dice, level: Level): void {
  const { width, height } = level;
  let rock = level.terrain.map(() => Number(chance(dice, 0.48)));
  for (let pass = 0; pass < 4; pass++) {
    const before = rock;
    rock = before.map((_, cell) => {
      const x = cell % width;
      if (x === 0 || x === width - 1 || cell < width || cell >= width * (height - 1)) return 1;
      let walls = 0;
      for (let row = cell - width; row <= cell + width; row += width)
        walls += before[row - 1]! + before[row]! + before[row + 1]!;
      return Number(walls >= 5);
    });
  }
  level.terrain = rock.map((isRock) => (isRock ? CODE.wall : CODE.floor));
}

/** A lattice of chambers with thin walls, pillars and tombs. */
function crypt(dice: Dice, level: Level): void {
  const [across, down] = [8, 6];
  const columns = Math.floor((level.width - 1) / across);
  const rows = Math.floor((level.height - 1) / down);
  const isDug = Array.from({ length: columns * rows }, () => chance(dice, 0.72));
  const furnishings: Box[][] = [
    [],
    [1, 5].flatMap((x) => [1, 3].map((y) => ({ x, y, width: 1, height: 1 }))),
    [{ x: 2, y: 2, width: 3, height: 1 }],
    [0, 6].flatMap((x) => [0, 4].map((y) => ({ x, y, width: 1, height: 1 }))),
  ];
  isDug.forEach((dug, chamber) => {
    if (!dug) return;
    const x = 1 + (chamber % columns) * across;
    const y = 1 + Math.floor(chamber / columns) * down;
    fill(level, { x, y, width: across - 1, height: down - 1 });
    for (const part of pick(dice, furnishings)) fill(level, { ...part, x: x + part.x, y: y + part.y }, CODE.wall);
    if (x > 1 && isDug[chamber - 1] && chance(dice, 0.75))
      fill(level, { x: x - 1, y: y + 1 + below(dice, 3), width: 1, height: 1 });
    if (isDug[chamber - columns] && chance(dice, 0.6))
      fill(level, { x: x + 2 + below(dice, 2), y: y - 1, width: between(dice, 1, 2), height: 1 });
  });
}

export const STYLES: Readonly<Record<Style, (dice: Dice, level: Level) => void>> = { halls, caves, crypt };
