import { TICKS_A_SECOND, ticks } from '../../../engine/time.ts';
import { LEAP, ZOMBIES } from '../content/zombies.ts';
import { hurtPlant } from './plants.ts';
import { isFlat, plantAt } from './queries/plants.ts';
import { canLeap, hasteOf, strideOf, speedFactorOf } from './queries/zombies.ts';
import { surface } from './spawning.ts';
import type { Turn } from './turn.ts';
import type { Lawn, Plant, Zombie } from './view.ts';

/**
 * A leap is longer than a square. From the house's side of a plant that sprang up under the leaper it would clear the
 * next plant too, so it starts at least this far into the square: twice the excess, to land well inside the next.
 */
const LEAST_TAKE_OFF = 2 * (LEAP.squares - 1);

/** What stands in its way. */
function plantUnder(lawn: Lawn, { row, x }: Zombie): Plant | undefined {
  const plant = plantAt(lawn, row, Math.floor(x));
  return plant && !isFlat(plant.kind) ? plant : undefined;
}

function regrow(zombie: Zombie): void {
  const { health, tricks } = ZOMBIES[zombie.kind];
  if (!tricks.regrows) return;
  zombie.health = Math.min(health, zombie.health + Math.round(tricks.regrows / TICKS_A_SECOND));
}

function bite(turn: Turn, zombie: Zombie, plant: Plant): void {
  const damageASecond = ZOMBIES[zombie.kind].bite * speedFactorOf(zombie);
  hurtPlant(turn, plant, Math.round(damageASecond / TICKS_A_SECOND));
}

function tunnel(turn: Turn, zombie: Zombie): void {
  zombie.x -= strideOf(zombie);
  if (zombie.x <= ZOMBIES[zombie.kind].tricks.burrow!.until) surface(turn, zombie);
}

function takeOff({ events }: Turn, zombie: Zombie): void {
  zombie.x = Math.max(zombie.x, Math.floor(zombie.x) + LEAST_TAKE_OFF);
  zombie.hasLeapt = true;
  zombie.leaping = ticks(LEAP.seconds);
  events.push({ type: 'leapt', zombie: zombie.kind, row: zombie.row });
}

function fly(zombie: Zombie): void {
  zombie.leaping--;
  zombie.x -= LEAP.squares / ticks(LEAP.seconds);
}

function advance(turn: Turn, zombie: Zombie): void {
  const plant = plantUnder(turn.lawn, zombie);
  const mayLeap = canLeap(zombie);
  zombie.isEating = plant !== undefined && !mayLeap;
  if (!plant) zombie.x -= strideOf(zombie) * hasteOf(turn.lawn.zombies, zombie);
  else if (zombie.isEating) bite(turn, zombie, plant);
  // It takes off in the tick that it meets the plant, before a mine can feel it.
  if (mayLeap && plantUnder(turn.lawn, zombie)) takeOff(turn, zombie);
}

export function tickZombies(turn: Turn): void {
  for (const zombie of turn.lawn.zombies) {
    // A bomb that another bit into may have got it.
    if (zombie.health <= 0) continue;
    regrow(zombie);
    if (zombie.leaping > 0) fly(zombie);
    else if (zombie.isBuried) tunnel(turn, zombie);
    else advance(turn, zombie);
    if (zombie.slowed > 0) zombie.slowed--;
  }
}
