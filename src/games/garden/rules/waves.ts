import { ticks } from '../../../engine/time.ts';
import { STREET } from '../content/lawn.ts';
import { isHuge, levelAt } from '../content/levels.ts';
import { ZOMBIES, type ZombieKind } from '../content/zombies.ts';
import { untilNextWave } from './queries/progress.ts';
import type { Arrival } from './state.ts';
import type { Turn } from './turn.ts';

/** Seconds of warning before a huge wave. */
const WARNING = 6;

export function spawnZombie({ lawn, events }: Turn, kind: ZombieKind, row: number, x: number): void {
  const { health, tricks } = ZOMBIES[kind];
  const armour = tricks.armour ?? 0;
  const id = lawn.seen++;
  lawn.zombies.push({ id, kind, row, x, health, armour, slowed: 0, leaping: 0, hasLeapt: false, isEating: false });
  events.push({ type: 'arrived', zombie: kind, row });
}

function announceWave({ lawn, events }: Turn): void {
  const ticksLeft = untilNextWave(lawn);
  if (ticksLeft === null) return;
  const level = levelAt(lawn.level);
  const huge = isHuge(level, lawn.wave);
  if (huge && ticksLeft === ticks(WARNING)) {
    events.push({ type: 'huge-wave-near', last: lawn.wave === level.waves.length - 1 });
  }
  if (ticksLeft > 0) return;
  lawn.wave++;
  events.push({ type: 'wave', wave: lawn.wave, huge });
}

export function tickWaves(turn: Turn, arrivals: Arrival[]): void {
  announceWave(turn);
  while (arrivals[0] && arrivals[0].at <= turn.lawn.clock) {
    const { kind, row } = arrivals.shift()!;
    spawnZombie(turn, kind, row, STREET);
  }
}
