import { TICKS_A_SECOND } from '../../../engine/time.ts';
import { FAR_EDGE, MOWER } from '../content/lawn.ts';
import { slayZombie } from './damage.ts';
import { foremostZombie } from './queries/zombies.ts';
import type { Turn } from './turn.ts';
import type { Mower } from './view.ts';

function startIfBreached({ lawn, events }: Turn, mower: Mower, row: number): void {
  if (!foremostZombie(lawn, row, -Infinity, 0)) return;
  mower.state = 'running';
  events.push({ type: 'mower-started', row });
}

function mow(turn: Turn, mower: Mower, row: number): void {
  mower.x += MOWER.speed / TICKS_A_SECOND;
  const nose = mower.x + MOWER.length;
  for (const zombie of turn.lawn.zombies) {
    if (zombie.row === row && zombie.x < nose) slayZombie(turn, zombie, 'killed');
  }
  if (mower.x > FAR_EDGE - MOWER.length) mower.state = 'spent';
}

export function tickMowers(turn: Turn): void {
  turn.lawn.mowers.forEach((mower, row) => {
    if (mower.state === 'ready') startIfBreached(turn, mower, row);
    if (mower.state === 'running') mow(turn, mower, row);
  });
}
