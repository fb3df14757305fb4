import { ticks } from '../../../engine/time.ts';
import { LOB_FLIGHT, type Behaviour } from '../content/plants.ts';
import { hurtZombie } from './damage.ts';
import { addFlash } from './flashes.ts';
import { foremostIn } from './queries/areas.ts';
import type { Turn } from './turn.ts';
import type { Lawn, Lob, Square, Zombie } from './view.ts';

/** A pod bursts over this many squares to each side of where it lands. */
const BURST = 0.8;

/** It is thrown at where the zombie is now, which no zombie can walk out of in time. */
export function throwLob(lawn: Lawn, from: Square, { x }: Zombie, sling: Extract<Behaviour, { type: 'lob' }>): void {
  const { damage, victims } = sling;
  lawn.lobs.push({ row: from.row, from: from.col, to: x, timer: ticks(LOB_FLIGHT), damage, victims });
}

function land(turn: Turn, { row, to, damage, victims }: Lob): void {
  const area = { top: row, bottom: row, left: to - BURST, right: to + BURST };
  addFlash(turn.lawn, 'burst', row, to);
  for (const zombie of foremostIn(turn.lawn, area, victims, ({ isBuried }) => !isBuried))
    hurtZombie(turn, zombie, damage);
}

export function tickLobs(turn: Turn): void {
  const { lawn } = turn;
  for (const lob of lawn.lobs) if (--lob.timer <= 0) land(turn, lob);
  lawn.lobs = lawn.lobs.filter(({ timer }) => timer > 0);
}
