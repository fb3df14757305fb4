import { between, pick, shuffle, type Dice } from '../../../engine/dice.ts';
import { GROUND, HEIGHT } from '../content/field.ts';
import { cellOf, cellsIn, contains, grown, pointOf, type Box } from '../rules/queries/field.ts';
import { NEIGHBOURS, build, type Draft } from './draft.ts';

/** From the town hall to the main yard's west and east walls, and from the field's edge to its north and south ones. */
const YARD_REACH = [5, 7] as const;
const YARD_MARGIN = [1, 3] as const;
const WING_WIDTH = [7, 9] as const;
const WING_HEIGHT = [8, 10] as const;
/** From the town hall to the wall of its keep, which leaves one tile between them. */
const KEEP_REACH = 2;

/** Each box includes its walls, and a wing shares a side with the main yard. */
export interface Yards {
  main: Box;
  wings: Box[];
}

function drawWing(dice: Dice, main: Box, side: 'west' | 'east'): Box {
  const width = between(dice, ...WING_WIDTH);
  const height = between(dice, ...WING_HEIGHT);
  const top = between(dice, main.top, main.bottom - height);
  const left = side === 'west' ? main.left - width : main.right;
  return { left, top, right: left + width, bottom: top + height };
}

export function layYards({ dice, level, ground }: Draft, hall: Box): Yards {
  const main: Box = {
    left: hall.left - between(dice, ...YARD_REACH),
    top: between(dice, ...YARD_MARGIN),
    right: hall.right + between(dice, ...YARD_REACH),
    bottom: HEIGHT - 1 - between(dice, ...YARD_MARGIN),
  };
  const sides = shuffle<('west' | 'east')[]>(dice, ['west', 'east']).slice(0, level.wings);
  const wings = sides.map((side) => drawWing(dice, main, side));
  for (const { left, top, right, bottom } of [main, ...wings]) {
    for (let y = top; y <= bottom; y++) ground.fill(GROUND.yard, cellOf({ x: left, y }), cellOf({ x: right, y }) + 1);
  }
  return { main, wings };
}

/** In reading order. */
function rimOf(box: Box): number[] {
  const { left, top, right, bottom } = box;
  const rim = cellsIn({ ...box, bottom: top });
  for (let y = top + 1; y < bottom; y++) rim.push(cellOf({ x: left, y }), cellOf({ x: right, y }));
  return rim.concat(cellsIn({ ...box, top: bottom }));
}

function isOuter({ ground }: Draft, cell: number): boolean {
  return NEIGHBOURS.some((offset) => ground[cell + offset] !== GROUND.yard);
}

function withGate(dice: Dice, wall: number[], gates: number[]): number[] {
  const gate = pick(dice, gates);
  return wall.filter((cell) => cell !== gate);
}

/** Its gate is to the north or south, since defences stand at the hall's sides. */
function keepWall({ dice }: Draft, hall: Box): number[] {
  const wall = rimOf(grown(hall, KEEP_REACH));
  const gates = wall.filter((cell) => {
    const { x } = pointOf(cell);
    return x >= hall.left && x <= hall.right;
  });
  return withGate(dice, wall, gates);
}

/** The wall between a wing and the main yard. Its gate is never at an end. */
function wardWall(draft: Draft, main: Box, wing: Box): number[] {
  const wall = rimOf(main).filter((cell) => contains(wing, pointOf(cell)) && !isOuter(draft, cell));
  return withGate(draft.dice, wall, wall.slice(1, -1));
}

/** The outer wall is whole. Each inner one has a gate, which troops take when that is quicker. */
export function buildWalls(draft: Draft, hall: Box, { main, wings }: Yards): void {
  const { hasInnerWalls } = draft.plan;
  const outer = [main, ...wings].flatMap(rimOf).filter((cell) => isOuter(draft, cell));
  const keep = hasInnerWalls ? keepWall(draft, hall) : [];
  const wards = hasInnerWalls ? wings.flatMap((wing) => wardWall(draft, main, wing)) : [];
  for (const cell of new Set([...outer, ...keep, ...wards])) build(draft, 'wall', pointOf(cell));
}
