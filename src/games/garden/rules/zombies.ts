import { TICKS_A_SECOND, ticks } from '../../../engine/time.ts';
import { COLS, LEAP, MOWER, ZOMBIES } from '../content/plants.ts';
import { bite } from './plants.ts';
import type { Zombie } from './state.ts';
import { foremost, isEnraged, plantAt, slay, type Turn } from './turn.ts';

/** How many times faster than usual it walks and bites. */
export function vigourOf(zombie: Zombie): number {
  return (zombie.slowed > 0 ? 0.5 : 1) * (isEnraged(zombie) ? ZOMBIES[zombie.kind].tricks.rage!.times : 1);
}

/** Seconds for a square, before frost and rage. */
export function paceOf({ kind, hasLeapt }: Zombie): number {
  const { pace, tricks } = ZOMBIES[kind];
  return hasLeapt && tricks.leap ? tricks.leap.pace : pace;
}

function advance(turn: Turn, zombie: Zombie): void {
  const breed = ZOMBIES[zombie.kind];
  const inTheWay = (): ReturnType<typeof plantAt> => plantAt(turn.lawn, zombie.row, Math.floor(zombie.x));
  const meal = inTheWay();
  const mayLeap = breed.tricks.leap !== undefined && !zombie.hasLeapt;
  zombie.isEating = meal !== undefined && !mayLeap;
  if (meal && zombie.isEating) return bite(turn, meal, Math.round((breed.bite * vigourOf(zombie)) / TICKS_A_SECOND));
  if (!meal) zombie.x -= vigourOf(zombie) / paceOf(zombie) / TICKS_A_SECOND;
  // It takes off in the tick that it meets the plant, before a mine can feel it.
  if (!mayLeap || !inTheWay()) return;
  // From the near edge of a plant that sprang up under it, a leap would clear the next one too.
  zombie.x = Math.max(zombie.x, Math.floor(zombie.x) + 2 * (LEAP.squares - 1));
  zombie.hasLeapt = true;
  zombie.leaping = ticks(LEAP.seconds);
  turn.events.push({ type: 'leapt', zombie: zombie.kind, row: zombie.row });
}

export function marchZombies(turn: Turn): void {
  for (const zombie of turn.lawn.zombies) {
    // A bomb that another bit into may have got it.
    if (zombie.health <= 0) continue;
    const { health, tricks } = ZOMBIES[zombie.kind];
    if (tricks.regrows) zombie.health = Math.min(health, zombie.health + Math.round(tricks.regrows / TICKS_A_SECOND));
    if (zombie.leaping > 0) {
      zombie.leaping--;
      zombie.x -= LEAP.squares / ticks(LEAP.seconds);
    } else {
      advance(turn, zombie);
    }
    if (zombie.slowed > 0) zombie.slowed--;
  }
}

export function runMowers(turn: Turn): void {
  const { lawn, events } = turn;
  lawn.mowers.forEach((mower, row) => {
    if (mower.state === 'ready' && foremost(lawn, row, -Infinity, 0)) {
      mower.state = 'running';
      events.push({ type: 'mower-started', row });
    }
    if (mower.state !== 'running') return;
    mower.x += MOWER.speed / TICKS_A_SECOND;
    for (const zombie of lawn.zombies) {
      if (zombie.row === row && zombie.x < mower.x + MOWER.length) slay(turn, zombie, 'killed');
    }
    if (mower.x > COLS + 1 - MOWER.length) mower.state = 'spent';
  });
}
