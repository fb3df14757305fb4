// Keeps what the hero knows up to date.
import { apart, around, columnOf, rowOf } from '../../../grid/area.ts';
import { fieldOfView } from '../../../grid/sight.ts';
import { BREEDS } from '../content/breeds.ts';
import { SMELL } from '../content/depths.ts';
import { HERO } from '../content/hero.ts';
import { CODE, terrainAt } from '../content/terrain.ts';
import { staysPut } from './queries/foes.ts';
import type { Level } from './state.ts';
import { isInSight, type Turn } from './turn.ts';
import { SMELLS, type Chart, type Monster, type Smell } from './view.ts';

const EARSHOT = 9;

export function blankChart({ width, height }: Level): Chart {
  const blank = (): number[] => Array<number>(width * height).fill(0);
  return { width, height, terrain: blank(), items: {}, lit: blank(), sight: [], changed: [] };
}

export function relight(turn: Turn): void {
  if (!turn.isSightStale) return;
  turn.isSightStale = false;
  const { level, hero } = turn;
  const { width, height } = level;
  const { chart } = turn.known;
  const { lit, changed, sight: before } = chart;
  const isOnMap = (x: number, y: number): boolean => x >= 0 && y >= 0 && x < width && y < height;
  const isOpaque = (x: number, y: number): boolean => !isOnMap(x, y) || terrainAt(level, y * width + x).opaque === true;
  // 2 marks what was in sight and has not yet been seen again.
  for (const cell of before) lit[cell] = 2;
  chart.sight = [];
  fieldOfView(columnOf(level, hero.at), rowOf(level, hero.at), HERO.sight, isOpaque, (x, y) => {
    const cell = y * width + x;
    if (!isOnMap(x, y) || lit[cell] === 1) return;
    if (lit[cell] === 0) changed.push(cell);
    lit[cell] = 1;
    chart.sight.push(cell);
  });
  for (const cell of before) {
    if (lit[cell] === 1) continue;
    lit[cell] = 0;
    changed.push(cell);
    // A remembered fire would bar the way for ever.
    if (chart.terrain[cell] === CODE.fire) chart.terrain[cell] = CODE.ash;
  }
}

function note({ level, known }: Turn, cell: number, terrain: number): void {
  const { chart } = known;
  const item = level.items[cell];
  if (chart.terrain[cell] === terrain && chart.items[cell] === item) return;
  chart.terrain[cell] = terrain;
  if (item) chart.items[cell] = item;
  else delete chart.items[cell];
  chart.changed.push(cell);
}

export function chartEverything(turn: Turn): void {
  const { level } = turn;
  level.terrain.forEach((terrain, cell) => {
    const isBuried = terrain === CODE.wall && around(level, cell).every((next) => level.terrain[next] === CODE.wall);
    if (!isBuried) note(turn, cell, terrain === CODE.fire ? CODE.ash : terrain);
  });
}

function smellOf(turn: Turn): Smell {
  const guardian = turn.level.monsters.find(({ breed }) => BREEDS[breed].guardian);
  const steps = guardian ? turn.stepsFromHero(guardian) : Infinity;
  return steps <= SMELL.strong ? 'strong' : steps <= SMELL.faint ? 'faint' : 'none';
}

const likeness = (monster: Monster): Monster => ({
  ...monster,
  conditions: { ...monster.conditions },
  aim: [...monster.aim],
});

export function observe(turn: Turn): void {
  const { level, known, hero } = turn;
  const { chart } = known;
  relight(turn);
  for (const cell of chart.sight) note(turn, cell, level.terrain[cell]!);

  const seen = turn.monstersInSight();
  const isLost = (foe: Monster): boolean => !isInSight(turn, foe.at) && !seen.some(({ id }) => id === foe.id);
  known.recalled = [...known.recalled, ...known.foes.filter(staysPut)].filter(isLost);
  known.foes = seen.map(likeness).sort((a, b) => apart(level, a.at, hero.at) - apart(level, b.at, hero.at));
  known.threats = [];
  known.calls = [];
  for (const monster of level.monsters) {
    for (const at of monster.aim) if (chart.lit[at]) known.threats.push({ at, by: monster.breed });
    const { call } = BREEDS[monster.breed];
    if (call && turn.stepsFromHero(monster) <= EARSHOT && !known.calls.includes(call)) known.calls.push(call);
  }
  const smell = smellOf(turn);
  known.smell = smell;
  if (SMELLS.indexOf(smell) <= SMELLS.indexOf(known.strongestSmell)) return;
  known.strongestSmell = smell;
  turn.tell({ type: 'smelt', smell });
}
