import { between, chance, pick, shuffle, type Dice } from '../../../engine/dice.ts';
import { lowest } from '../../../engine/numbers.ts';
import { DIRECTIONS, type Point } from '../../../grid/directions.ts';
import { distances, gridWays } from '../../../grid/search.ts';
import { BUILDINGS, type BuildingKind } from '../content/buildings.ts';
import { CELLS, GROUND, HEIGHT, WIDTH } from '../content/field.ts';
import { HEROES } from '../content/heroes.ts';
import type { Level } from '../content/levels.ts';
import {
  around,
  cellOf,
  cellsIn,
  grown,
  holds,
  pointOf,
  squared,
  stancesFor,
  type Area,
} from '../rules/queries/field.ts';
import { areaOf, canStandOn, isDefence, plotsOf, squaredTo, survey } from '../rules/queries/village.ts';
import { VACANT, type Building, type Village } from '../rules/view.ts';

const WHOLE_FIELD: Area = { left: 0, top: 0, right: WIDTH - 1, bottom: HEIGHT - 1 };
/** Each site is the roomiest of this many. More would spread the defences too thin to cover each other. */
const SITES_TRIED = 4;
const DEFENCES = ['cannon', 'tower'] as const;
/** From a cell to the eight around it. Nothing is built on the field's edge, where these would wrap. */
const NEIGHBOURS = [-WIDTH - 1, -WIDTH, -WIDTH + 1, -1, 1, WIDTH - 1, WIDTH, WIDTH + 1];
const RAGGED_SHORE = 0.3;
const CAMP_SPACING = 10;
const LEAST_OPEN_GROUND = 70;
/** About one draft in five hundred is turned down. */
const MOST_DRAFTS = 10;

const rimOf = (area: Area): number[] => cellsIn(area).filter((cell) => !holds(grown(area, -1), pointOf(cell)));

/** The main yard, then its wings. Each includes its walls. */
function drawYards(dice: Dice, hall: Area, { wings }: Level): Area[] {
  const main: Area = {
    left: hall.left - between(dice, 5, 7),
    top: between(dice, 1, 3),
    right: hall.right + between(dice, 5, 7),
    bottom: HEIGHT - 1 - between(dice, 1, 3),
  };
  const wing = (isWest: boolean): Area => {
    const [width, height] = [between(dice, 7, 9), between(dice, 8, 10)];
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
  const plots = plotsOf(buildings);
  const vacant = land.filter((cell) => plots[cell] === VACANT);
  const roomy = vacant.filter((cell) => NEIGHBOURS.every((offset) => plots[cell + offset] === VACANT));
  // A crowded yard lets a building lean on another.
  const choice = roomy.length > 0 ? roomy : vacant;
  const fellows = buildings.filter((other) => (BUILDINGS[kind].gun ? isDefence(other) : other.kind === kind));
  const sites = Array.from({ length: SITES_TRIED }, () => pointOf(pick(dice, choice)));
  const site = lowest(sites, (point) => -Math.min(CELLS, ...fellows.map((other) => squaredTo(other, point))))!;
  buildings.push(raise(kind, site, level));
}

/**
 * The Queen outranges every defence, so on open ground she could peel a village from its edge without a scratch.
 * This puts ponds on the tiles from which she could hit the defences built so far and not be hit, as far as `mayFlood`
 * allows. Their shores are ragged, but only on grass.
 */
function flood(dice: Dice, ground: number[], buildings: Building[], mayFlood: (cell: number) => boolean): void {
  const { fire } = survey(buildings);
  const perches = buildings
    .filter(isDefence)
    .flatMap((defence) => DIRECTIONS.flatMap((facing) => stancesFor(HEROES.queen.weapon, areaOf(defence), facing)))
    .filter((cell) => fire[cell] === 0 && mayFlood(cell));
  for (const cell of perches) ground[cell] = GROUND.water;
  const ways = gridWays(WIDTH, HEIGHT, (cell) => ground[cell] === GROUND.grass && fire[cell] === 0);
  const shore = new Set(perches.flatMap((cell) => DIRECTIONS.map((_, way) => ways(cell, way))));
  for (const cell of shore) if (cell >= 0 && chance(dice, RAGGED_SHORE)) ground[cell] = GROUND.water;
}

/** A defence on each side of the town hall. Their ponds may lie within the walls, so they hold out to the last. */
function postGuards(dice: Dice, ground: number[], buildings: Building[], level: Level): void {
  const { left, top, right, bottom } = areaOf(buildings[0]!);
  const y = between(dice, top, bottom);
  const posts = shuffle(dice, [left - 1, right + 1]);
  DEFENCES.forEach((kind, at) => buildings.push(raise(kind, { x: posts[at]!, y }, level)));
  flood(dice, ground, buildings, () => true);
}

/** The tiles that can be reached from the town hall, once walls are broken. */
function joinedTo(hall: Point, isPassable: (cell: number) => boolean): (cell: number) => boolean {
  const walk = distances(CELLS, [cellOf(hall)], gridWays(WIDTH, HEIGHT, isPassable));
  return (cell) => walk[cell]! >= 0;
}

/** West, middle and east: the safe ground nearest to a spot on each of three edges. */
function pitchCamps(dice: Dice, safe: Point[]): Point[] {
  const camps: Point[] = [];
  const row = (): number => between(dice, 2, HEIGHT - 3);
  const flags = [
    { x: 1, y: row() },
    { x: WIDTH - 2, y: row() },
    { x: WIDTH / 2 + between(dice, -6, 6), y: pick(dice, [0, HEIGHT - 1]) },
  ];
  for (const wish of flags) {
    const crowd = (point: Point): number => camps.filter(({ x }) => Math.abs(x - point.x) < CAMP_SPACING).length;
    camps.push({ ...lowest(safe, (point) => squared(point, wish) + crowd(point) * CELLS * CELLS)! });
  }
  return camps.sort((a, b) => a.x - b.x);
}

function draft(dice: Dice, level: Level): Village {
  const corner = { x: WIDTH / 2 - 2 + between(dice, -2, 2), y: HEIGHT / 2 - between(dice, 1, 2) };
  const buildings = [raise('hall', corner, level)];
  const hall = areaOf(buildings[0]!);
  const yards = drawYards(dice, hall, level);
  const ground = Array<number>(CELLS).fill(GROUND.grass);
  for (const cell of yards.flatMap(cellsIn)) ground[cell] = GROUND.yard;
  for (const cell of drawWalls(dice, ground, yards, hall, level)) buildings.push(raise('wall', pointOf(cell), level));

  if (level.hasKeep) postGuards(dice, ground, buildings, level);

  // Everything goes where one can walk to from the town hall, so a pond never cuts anything off.
  const isInYard = joinedTo(corner, (cell) => ground[cell] === GROUND.yard);
  const inside = yards.flatMap((yard) => cellsIn(grown(yard, -1))).filter(isInYard);
  for (let pair = level.hasKeep ? 1 : 0; pair < level.defences; pair++)
    for (const kind of DEFENCES) settle(dice, buildings, kind, inside, level);
  for (let hut = 0; hut < level.innerHuts; hut++) settle(dice, buildings, 'hut', inside, level);
  flood(dice, ground, buildings, (cell) => ground[cell] === GROUND.grass);

  const isAshore = joinedTo(corner, (cell) => ground[cell] !== GROUND.water);
  const meadow = cellsIn(WHOLE_FIELD).filter((cell) => ground[cell] === GROUND.grass && isAshore(cell));
  const { fire } = survey(buildings);
  const safe = meadow.filter((cell) => fire[cell] === 0).map(pointOf);
  const camps = pitchCamps(dice, safe);
  const outskirts = meadow.filter(
    (cell) => holds(grown(WHOLE_FIELD, -1), pointOf(cell)) && camps.every((camp) => squared(camp, pointOf(cell)) > 25),
  );
  for (let hut = 0; hut < level.outerHuts; hut++) settle(dice, buildings, 'hut', outskirts, level);
  return { ground, buildings, ...survey(buildings), camps };
}

/** Between a pond and a wall, the Queen might have no room to step back and shoot. */
function startsInTheOpen(village: Village): boolean {
  const ways = gridWays(WIDTH, HEIGHT, (cell) => canStandOn(village, pointOf(cell)));
  const walk = distances(CELLS, [cellOf(village.camps[0]!)], ways);
  return walk.filter((steps) => steps >= 0).length >= LEAST_OPEN_GROUND;
}

export function makeVillage(dice: Dice, level: Level): Village {
  let village = draft(dice, level);
  for (let drafts = 1; drafts < MOST_DRAFTS && !startsInTheOpen(village); drafts++) village = draft(dice, level);
  return village;
}

export function raise(kind: BuildingKind, { x, y }: Point, level: Level): Building {
  const max = BUILDINGS[kind].health * level.toughness;
  return { kind, x, y, health: max, max, reload: 0 };
}
