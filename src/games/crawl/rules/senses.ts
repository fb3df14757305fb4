// Copies what the hero can see, hear and smell from the level into the view. Nothing else reaches the player.
// The loops over every square in sight count by index, which is quicker than `for...of` until V8 has warmed up.
import { around, columnOf, rowOf } from '../../../grid/area.ts';
import { fieldOfView } from '../../../grid/sight.ts';
import { BREEDS } from '../content/breeds.ts';
import { SMELL } from '../content/depths.ts';
import { HERO } from '../content/hero.ts';
import { CODE, TERRAIN_BY_CODE } from '../content/terrain.ts';
import { aimedAttackOf } from './queries/breed.ts';
import { isAiming, isGuardian, staysPut } from './queries/foes.ts';
import type { Level } from './state.ts';
import type { Turn } from './turn.ts';
import { SMELLS, type Chart, type Monster, type Smell, type Threat } from './view.ts';

/** Steps within which a monster's call is heard, walls or no walls. */
const CALL_RANGE = 9;

/** The values of `chart.lit`. The third lasts only while sight is being worked out. */
const DARK = 0;
const LIT = 1;
const WAS_LIT = 2;

export function blankChart({ width, height }: Level): Chart {
  const terrain = Array<number>(width * height).fill(CODE.unknown);
  const lit = Array<number>(width * height).fill(DARK);
  return { width, height, terrain, items: {}, lit, sight: [], changed: [] };
}

/**
 * Works out which squares are in sight, if that may have changed. The old ones are marked rather than cleared, so that
 * only a square that has come into sight or left it is listed as changed and drawn again.
 */
export function updateSight(turn: Turn): void {
  if (!turn.isSightStale) return;
  turn.isSightStale = false;
  const { chart } = turn.known;
  const { lit, changed, terrain, sight: oldSight } = chart;
  for (let index = 0; index < oldSight.length; index++) lit[oldSight[index]!] = WAS_LIT;
  chart.sight = lightFrom(turn.hero.at, turn.level, chart);
  for (let index = 0; index < oldSight.length; index++) {
    const cell = oldSight[index]!;
    if (lit[cell] === LIT) continue;
    lit[cell] = DARK;
    changed.push(cell);
    // A remembered fire would bar the way for ever.
    if (terrain[cell] === CODE.fire) terrain[cell] = CODE.ash;
  }
}

/** Its callbacks run for every square on every step, so they call nothing. */
function lightFrom(from: number, level: Level, { lit, changed }: Chart): number[] {
  const { width, height, terrain } = level;
  const sight: number[] = [];
  const isOpaque = (x: number, y: number): boolean => {
    if (x < 0 || y < 0 || x >= width || y >= height) return true;
    return TERRAIN_BY_CODE[terrain[y * width + x]!]!.opaque === true;
  };
  const light = (x: number, y: number): void => {
    if (x < 0 || y < 0 || x >= width || y >= height) return;
    const cell = y * width + x;
    if (lit[cell] === LIT) return;
    if (lit[cell] === DARK) changed.push(cell);
    lit[cell] = LIT;
    sight.push(cell);
  };
  fieldOfView(columnOf(level, from), rowOf(level, from), HERO.sight, isOpaque, light);
  return sight;
}

/** Copies these squares of a map to the chart, and lists those that differed. */
export function chartSquares(
  chart: Chart,
  { terrain, items }: Pick<Level, 'terrain' | 'items'>,
  squares: number[],
): void {
  const { terrain: knownTerrain, items: knownItems } = chart;
  for (let index = 0; index < squares.length; index++) {
    const cell = squares[index]!;
    const item = items[cell];
    if (knownTerrain[cell] === terrain[cell] && knownItems[cell] === item) continue;
    knownTerrain[cell] = terrain[cell]!;
    if (item) knownItems[cell] = item;
    else delete knownItems[cell];
    chart.changed.push(cell);
  }
}

/** All but the rock behind the walls. Fires are charted as the ash that they will be. */
export function chartEverything({ level, known }: Turn): void {
  const isWall = (cell: number): boolean => level.terrain[cell] === CODE.wall;
  const isBuried = (cell: number): boolean => isWall(cell) && around(level, cell).every(isWall);
  const exposed = [...level.terrain.keys()].filter((cell) => !isBuried(cell));
  const terrain = level.terrain.map((code) => (code === CODE.fire ? CODE.ash : code));
  chartSquares(known.chart, { terrain, items: level.items }, exposed);
}

export function copyOf(monster: Monster): Monster {
  return { ...monster, conditions: { ...monster.conditions }, aim: [...monster.aim] };
}

function watchMonsters(turn: Turn): void {
  const { known } = turn;
  const seen = turn.monstersInSight();
  // A memory of a monster ends when its square is seen, or it is seen somewhere else.
  const isStillOnlyRecalled = (foe: Monster): boolean =>
    !turn.isInSight(foe.at) && !seen.some(({ id }) => id === foe.id);
  known.recalled = known.recalled.concat(known.foes.filter(staysPut)).filter(isStillOnlyRecalled);
  known.foes = seen.map(copyOf).sort((a, b) => turn.stepsFromHero(a) - turn.stepsFromHero(b));
}

/** The marks are seen even when the monster that made them is not. */
function threatsInSight({ level, known }: Turn): Threat[] {
  const threats: Threat[] = [];
  for (const monster of level.monsters.filter(isAiming)) {
    const { damage } = aimedAttackOf(monster);
    for (const at of monster.aim) if (known.chart.lit[at]) threats.push({ at, by: monster.breed, damage });
  }
  return threats;
}

function listen(turn: Turn): void {
  const { level, known } = turn;
  known.calls = [];
  for (const monster of level.monsters) {
    const { call } = BREEDS[monster.breed];
    if (!call || known.calls.includes(call)) continue;
    if (turn.stepsFromHero(monster) <= CALL_RANGE) known.calls.push(call);
  }
}

function smellOf(turn: Turn): Smell {
  const guardian = turn.level.monsters.find(isGuardian);
  if (!guardian) return 'none';
  const steps = turn.stepsFromHero(guardian);
  if (steps <= SMELL.strong) return 'strong';
  return steps <= SMELL.faint ? 'faint' : 'none';
}

function sniff(turn: Turn): void {
  const { known } = turn;
  known.smell = smellOf(turn);
  const isNews = SMELLS.indexOf(known.smell) > SMELLS.indexOf(known.strongestSmell);
  if (!isNews) return;
  known.strongestSmell = known.smell;
  turn.tell({ type: 'smelt', smell: known.smell });
}

/** A staircase's label and a stall's wares are read from as far as they are seen. */
function readSigns({ level, known }: Turn): void {
  const { terrain, changed } = known.chart;
  const charted = level.exits.filter(({ at }) => terrain[at] === CODE.stairs);
  if (charted.length !== known.exits.length) known.exits = charted.map((exit) => ({ ...exit }));
  if (known.wares.length === level.wares.length) return;
  if (changed.some((cell) => terrain[cell] === CODE.stall)) known.wares = level.wares.map((ware) => ({ ...ware }));
}

export function observe(turn: Turn): void {
  const { chart } = turn.known;
  updateSight(turn);
  chartSquares(chart, turn.level, chart.sight);
  readSigns(turn);
  watchMonsters(turn);
  turn.known.threats = threatsInSight(turn);
  listen(turn);
  sniff(turn);
}
