import { between, type Dice } from '../../../engine/dice.ts';
import { CODE } from '../content/terrain.ts';
import type { Level } from '../rules/state.ts';

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Whether fewer than `margin` squares lie between them. */
export function overlap(a: Box, b: Box, margin: number): boolean {
  const shareColumns = a.x < b.x + b.width + margin && b.x < a.x + a.width + margin;
  const shareRows = a.y < b.y + b.height + margin && b.y < a.y + a.height + margin;
  return shareColumns && shareRows;
}

/** A box of this size, at least `margin` squares from the edge. */
export function somewhere(dice: Dice, level: Level, width: number, height: number, margin: number): Box {
  const x = between(dice, margin, level.width - width - margin);
  return { x, y: between(dice, margin, level.height - height - margin), width, height };
}

export function fill(level: Level, { x, y, width, height }: Box, code = CODE.floor): void {
  for (let row = y; row < y + height; row++)
    level.terrain.fill(code, row * level.width + x, row * level.width + x + width);
}
