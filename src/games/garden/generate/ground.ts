// What twists leave on the lawn before a try starts.
import { below, between, pick, seedDice, shuffle, type Dice } from '../../../engine/dice.ts';
import { COLS, ROWS } from '../content/lawn.ts';
import { PLANTS } from '../content/plants.ts';
import { LAST_STONY_COL, READY_MADE, TWISTS } from '../content/twists.ts';
import { obstacleAt, sprout } from '../rules/queries/plants.ts';
import { dryRows } from '../rules/queries/twists.ts';
import type { Lawn, Obstacle, Plant } from '../rules/view.ts';
import type { Plan } from './plans.ts';

type Ground = Pick<Lawn, 'obstacles' | 'plants'>;

function flood(dice: Dice): Obstacle[] {
  const row = below(dice, ROWS);
  return Array.from({ length: COLS }, (_, col) => ({ kind: 'water', row, col }));
}

/** They are dealt out row by row, so that no row is left without room. */
function scatterStones(ground: Ground, stones: number, dice: Dice): void {
  const rows = shuffle(dice, dryRows(ground));
  for (let stone = 0; stone < stones; stone++) {
    const row = rows[stone % rows.length]!;
    const free = [...Array(LAST_STONY_COL + 1).keys()].filter((col) => !obstacleAt(ground, row, col));
    ground.obstacles.push({ kind: 'stone', row, col: pick(dice, free) });
  }
}

function readyMade(ground: Ground, level: number, dice: Dice): Plant[] {
  const gardens = READY_MADE.filter((beds) => beds.every(({ kind }) => PLANTS[kind].from <= level));
  return pick(dice, gardens).flatMap(({ kind, col, rows }) => {
    const free = shuffle(dice, dryRows(ground)).filter((row) => !obstacleAt(ground, row, col));
    return free.slice(0, rows).map((row) => {
      const plant = sprout(kind, { row, col });
      // They were not all planted in one moment.
      return { ...plant, timer: between(dice, plant.timer >> 1, plant.timer) };
    });
  });
}

export function groundOf(seed: string, { level, twists }: Plan): Ground {
  const dice = seedDice(seed, `level ${level} ground`);
  const rules = twists.map((kind) => TWISTS[kind]);
  const ground: Ground = { obstacles: rules.some(({ floods }) => floods) ? flood(dice) : [], plants: [] };
  for (const { stones = 0 } of rules) scatterStones(ground, stones, dice);
  if (rules.some(({ isPlanted }) => isPlanted)) ground.plants = readyMade(ground, level, dice);
  return ground;
}
