import { TICKS_A_SECOND, ticks } from '../../../engine/time.ts';
import { BODY, COLS, PLANTS, ROWS, SHOT_SPEED, ZOMBIES, type Habit } from '../content/plants.ts';
import type { Plant } from './state.ts';
import { around, covers, dropSun, flash, foremost, hurt, slay, uproot, type Area, type Turn } from './turn.ts';

const STRIDE = SHOT_SPEED / TICKS_A_SECOND;
const MUZZLE = 0.6;
/** The far side of the street. */
const RANGE = COLS + 1;

function explode(turn: Turn, plant: Plant, area: Area, damage: number): void {
  const { lawn } = turn;
  uproot(lawn, plant);
  turn.events.push({ type: 'exploded', plant: plant.kind, row: plant.row, col: plant.col });
  const kind = area.right - area.left > COLS ? 'flame' : 'blast';
  for (let row = Math.max(0, area.top); row <= Math.min(ROWS - 1, area.bottom); row++) {
    for (let col = Math.max(0, area.left); col < Math.min(RANGE, area.right); col++) flash(lawn, kind, row, col);
  }
  for (const zombie of lawn.zombies.filter((one) => covers(area, one))) hurt(turn, zombie, damage);
}

type Deed<Type extends Habit['type']> = (turn: Turn, plant: Plant, habit: Extract<Habit, { type: Type }>) => void;

/** What a plant does on each tick that finds its timer run out. */
const DEEDS: { [Type in Habit['type']]: Deed<Type> } = {
  shoot({ lawn }, plant, { damage, every, shots, slows }) {
    if (!foremost(lawn, plant.row, plant.col, RANGE)) return;
    for (let shot = 0; shot < shots; shot++) {
      lawn.shots.push({ row: plant.row, x: plant.col + MUZZLE + shot * STRIDE, damage, slows: ticks(slows) });
    }
    plant.timer = ticks(every);
  },
  shine(turn, plant, { every }) {
    dropSun(turn, plant, false);
    plant.timer = ticks(every);
  },
  stand() {},
  burst(turn, plant, { damage, rows, cols }) {
    explode(turn, plant, around(plant, rows, cols), damage);
  },
  lurk(turn, plant, { damage }) {
    const treader = foremost(turn.lawn, plant.row, plant.col, plant.col + 1);
    // It reaches half a square further, for whoever is on the heels of the first.
    if (treader?.leaping === 0) explode(turn, plant, { ...around(plant, 0, 0), right: plant.col + 1.5 }, damage);
  },
  swallow(turn, plant, { reach, chews }) {
    const meal = foremost(turn.lawn, plant.row, plant.col, plant.col + 1 + reach);
    if (meal?.leaping !== 0) return;
    slay(turn, meal, 'swallowed');
    plant.timer = ticks(chews);
  },
};

function act(turn: Turn, plant: Plant): void {
  const { habit } = PLANTS[plant.kind];
  (DEEDS[habit.type] as Deed<Habit['type']>)(turn, plant, habit);
}

export function tendPlants(turn: Turn): void {
  for (const plant of turn.lawn.plants) {
    if (plant.timer > 0) plant.timer--;
    if (plant.timer === 0) act(turn, plant);
  }
}

export function bite(turn: Turn, plant: Plant, damage: number): void {
  plant.health -= damage;
  if (plant.health > 0) return;
  // A lit fuse cannot be eaten out, or a bomb would be useless in the crowds that it is for.
  if (PLANTS[plant.kind].habit.type === 'burst') return act(turn, plant);
  uproot(turn.lawn, plant);
  turn.events.push({ type: 'eaten', plant: plant.kind, row: plant.row, col: plant.col });
}

export function flyShots(turn: Turn): void {
  const { lawn } = turn;
  lawn.shots = lawn.shots.filter((shot) => {
    const target = foremost(lawn, shot.row, shot.x - BODY - STRIDE, shot.x + STRIDE);
    shot.x += STRIDE;
    if (!target) return shot.x < RANGE;
    if (!ZOMBIES[target.kind].tricks.warm) target.slowed = Math.max(target.slowed, shot.slows);
    flash(lawn, 'splat', shot.row, target.x);
    hurt(turn, target, shot.damage);
    return false;
  });
}
