import { between, chance, pick, shuffle, type Dice } from '../../engine/dice.ts';
import { DIRECTIONS, type Point } from '../../grid/directions.ts';
import { distances, gridWays } from '../../grid/search.ts';
import { BUILDINGS, HEROES, type BuildingKind, type Level } from './content.ts';
import {
  CELLS,
  HEIGHT,
  WIDTH,
  around,
  cellOf,
  cellsIn,
  grown,
  holds,
  lowest,
  pointOf,
  squared,
  stancesFor,
  type Area,
} from './field.ts';
import { GROUND, type Building, type Village } from './state.ts';
import { areaOf, isDefence, raise, squaredTo, survey } from './village.ts';

const FIELD: Area = { left: 0, top: 0, right: WIDTH - 1, bottom: HEIGHT - 1 };
/** Each site is the roomiest of this many. More would spread the defences too thin to cover each other. */
const SITES_TRIED = 4;
const RAGGED_SHORE = 0.3;
const CAMP_SPACING = 10;

const rimOf = (area: Area): number[] => cellsIn(area).filter((cell) => !holds(grown(area, -1), pointOf(cell)));

/** The main yard, then its wings. Each includes its walls. */
function drawYards(dice: Dice, hall: Area, { wings }: Level): Area[] {
  const main: Area = {
    left: hall.left - between(dice, 5, 8),
    top: between(dice, 1, 3),
    right: hall.right + between(dice, 5, 8),
    bottom: HEIGHT - 1 - between(dice, 1, 3),
  };
  const wing = (isWest: boolean): Area => {
    const [width, height] = [between(dice, 5, 7), between(dice, 6, 8)];
    const top = between(dice, main.top, main.bottom - height);
    const left = isWest ? main.left - width : main.right;
    return { left, top, right: left + width, bottom: top + height };
  };
  return [main, ...shuffle(dice, [true, false]).slice(0, wings).map(wing)];
}

/** The outer wall is whole. Each inner one has a gate, which troops take when that is quicker. */
function drawWalls(dice: Dice, ground: number[], yards: Area[], hall: Area, level: Level): number[] {
  const [main, ...wings] = yards as [Area, ...Area[]];
  const isOuter = (cell: number): boolean =>
    cellsIn(around(pointOf(cell), 1)).some((next) => ground[next] !== GROUND.yard);
  const gated = (wall: number[], gates: number[]): number[] => {
    const gate = pick(dice, gates);
    return wall.filter((cell) => cell !== gate);
  };
  const keep = grown(hall, 2);
  const facesHall = (cell: number): boolean => pointOf(cell).x >= hall.left && pointOf(cell).x <= hall.right;
  const wards = wings.map((wing) => rimOf(main).filter((cell) => holds(wing, pointOf(cell)) && !isOuter(cell)));
  return [
    ...new Set([
      ...yards.flatMap(rimOf).filter(isOuter),
      ...(level.hasKeep ? gated(rimOf(keep), rimOf(keep).filter(facesHall)) : []),
      ...(level.hasWards ? wards.flatMap((ward) => gated(ward, ward.slice(1, -1))) : []),
    ]),
  ];
}

/** Adds a building on a free tile that touches no other. */
function settle(dice: Dice, buildings: Building[], kind: BuildingKind, land: number[], level: Level): void {
  const taken = new Set(buildings.flatMap((building) => cellsIn(grown(areaOf(building), 1))));
  const free = land.filter((cell) => !taken.has(cell));
  const plain = new Set(buildings.flatMap((building) => cellsIn(areaOf(building))));
  // A crowded yard lets a building lean on another.
  const choice = free.length > 0 ? free : land.filter((cell) => !plain.has(cell));
  const fellows = buildings.filter((other) => (BUILDINGS[kind].gun ? isDefence(other) : other.kind === kind));
  const sites = Array.from({ length: SITES_TRIED }, () => pointOf(pick(dice, choice)));
  const site = lowest(sites, (point) => -Math.min(CELLS, ...fellows.map((other) => squaredTo(other, point))))!;
  buildings.push(raise(kind, site, level));
}

/**
 * The Queen outranges every defence, so on open ground she could peel a village from its edge without a scratch.
 * Ponds lie on every tile outside the walls from which she could hit a defence and not be hit.
 */
function flood(dice: Dice, ground: number[], buildings: Building[]): void {
  const { fire } = survey(buildings);
  const isSafeGrass = (cell: number): boolean => ground[cell] === GROUND.grass && fire[cell] === 0;
  const perches = buildings
    .filter(isDefence)
    .flatMap((defence) => DIRECTIONS.flatMap((facing) => stancesFor(HEROES.queen.weapon, areaOf(defence), facing)))
    .filter(isSafeGrass);
  for (const cell of perches) ground[cell] = GROUND.water;
  const ways = gridWays(WIDTH, HEIGHT, isSafeGrass);
  const shore = new Set(perches.flatMap((cell) => DIRECTIONS.map((_, way) => ways(cell, way))));
  for (const cell of shore) if (cell >= 0 && chance(dice, RAGGED_SHORE)) ground[cell] = GROUND.water;
}

/** West, middle and east: the safe ground nearest to a spot on each of three edges. */
function pitchCamps(dice: Dice, safe: Point[]): Point[] {
  const camps: Point[] = [];
  const row = (): number => between(dice, 2, HEIGHT - 3);
  const wishes = [
    { x: 1, y: row() },
    { x: WIDTH - 2, y: row() },
    { x: WIDTH / 2 + between(dice, -6, 6), y: pick(dice, [0, HEIGHT - 1]) },
  ];
  for (const wish of wishes) {
    const isCrowded = (point: Point): boolean => camps.some(({ x }) => Math.abs(x - point.x) < CAMP_SPACING);
    camps.push({ ...lowest(safe, (point) => squared(point, wish) + (isCrowded(point) ? CELLS * CELLS : 0))! });
  }
  return camps.sort((a, b) => a.x - b.x);
}

export function generate(dice: Dice, level: Level): Village {
  const corner = { x: WIDTH / 2 - 2 + between(dice, -2, 2), y: HEIGHT / 2 - between(dice, 1, 2) };
  const buildings = [raise('hall', corner, level)];
  const hall = areaOf(buildings[0]!);
  const yards = drawYards(dice, hall, level);
  const ground = Array<number>(CELLS).fill(GROUND.grass);
  for (const cell of yards.flatMap(cellsIn)) ground[cell] = GROUND.yard;
  for (const cell of drawWalls(dice, ground, yards, hall, level)) buildings.push(raise('wall', pointOf(cell), level));

  const inside = yards.flatMap((yard) => cellsIn(grown(yard, -1)));
  for (let pair = 0; pair < level.defences; pair++)
    for (const kind of ['cannon', 'tower'] as const) settle(dice, buildings, kind, inside, level);
  for (let hut = 0; hut < level.innerHuts; hut++) settle(dice, buildings, 'hut', inside, level);
  flood(dice, ground, buildings);

  // Camps and huts go only where one can walk from the village, so a pond never cuts anything off.
  const dryWays = gridWays(WIDTH, HEIGHT, (cell) => ground[cell] !== GROUND.water);
  const walk = distances(CELLS, [cellOf(corner)], dryWays);
  const meadow = cellsIn(FIELD).filter((cell) => ground[cell] === GROUND.grass && walk[cell]! >= 0);
  const { fire } = survey(buildings);
  const camps = pitchCamps(dice, meadow.filter((cell) => fire[cell] === 0).map(pointOf));
  const outskirts = meadow.filter(
    (cell) => holds(grown(FIELD, -1), pointOf(cell)) && camps.every((camp) => squared(camp, pointOf(cell)) > 25),
  );
  for (let hut = 0; hut < level.outerHuts; hut++) settle(dice, buildings, 'hut', outskirts, level);
  return { ground, buildings, ...survey(buildings), camps };
}
