import { between, pick, type Dice } from '../../../engine/dice.ts';
import { lowest } from '../../../engine/numbers.ts';
import type { Point } from '../../../grid/directions.ts';
import { CELLS, HEIGHT, WIDTH } from '../content/field.ts';
import { pointOf, squaredDistance } from '../rules/queries/field.ts';
import { isDefence, isInRange, threatensHero } from '../rules/queries/village.ts';
import type { Draft } from './draft.ts';

/** Camps are this many columns apart, where the ground allows. */
const SPACING = 10;
/** The west and east camps keep this many rows from the corners. */
const CORNER = 2;
/** How many columns the middle camp may lie to either side of the middle. */
const DRIFT = 6;
/** More than any squared distance on the field, so that keeping clear of other camps always comes first. */
const CROWDED = CELLS * CELLS;

/** A spot by the west edge, one by the east, and one on the north or south. */
function idealSpots(dice: Dice): Point[] {
  const anyRow = (): number => between(dice, CORNER, HEIGHT - 1 - CORNER);
  return [
    { x: 1, y: anyRow() },
    { x: WIDTH - 2, y: anyRow() },
    { x: WIDTH / 2 + between(dice, -DRIFT, DRIFT), y: pick(dice, [0, HEIGHT - 1]) },
  ];
}

/** Each camp takes the tile nearest to its ideal spot that no defence reaches. They are listed from west to east. */
export function pitchCamps({ dice, buildings, fire, camps }: Draft, meadow: number[]): void {
  const mortars = buildings.filter((building) => isDefence(building) && !threatensHero(building));
  const unseen = meadow.filter((cell) => fire[cell] === 0).map(pointOf);
  const safe = unseen.filter((point) => !mortars.some((mortar) => isInRange(mortar, point)));
  const crowdingByColumn = Array<number>(WIDTH).fill(0);
  for (const ideal of idealSpots(dice)) {
    const { x, y } = lowest(safe, (point) => squaredDistance(point, ideal) + crowdingByColumn[point.x]!)!;
    camps.push({ x, y });
    for (let column = 0; column < WIDTH; column++) {
      if (Math.abs(column - x) < SPACING) crowdingByColumn[column]! += CROWDED;
    }
  }
  camps.sort((a, b) => a.x - b.x);
}
