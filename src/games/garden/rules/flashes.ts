import type { Flash, Lawn } from './view.ts';

const FLASH_TICKS: Readonly<Record<Flash['kind'], number>> = {
  blast: 6,
  flame: 8,
  splat: 1,
  bones: 8,
  burst: 2,
  gust: 5,
};

export function addFlash(lawn: Lawn, kind: Flash['kind'], row: number, x: number): void {
  lawn.flashes.push({ kind, row, x, timer: FLASH_TICKS[kind] });
}

export function fadeFlashes(lawn: Lawn): void {
  for (const flash of lawn.flashes) flash.timer--;
  lawn.flashes = lawn.flashes.filter(({ timer }) => timer > 0);
}
