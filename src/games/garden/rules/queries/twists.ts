import { FAR_EDGE, ROWS } from '../../content/lawn.ts';
import { TWISTS } from '../../content/twists.ts';
import type { Lawn } from '../view.ts';
import { reachOf } from './areas.ts';

export function isDark({ twists }: Lawn): boolean {
  return twists.some((kind) => TWISTS[kind].isDark);
}

/** Where fog starts until something pushes it back. Undefined when there is none. */
export function fogLineOf({ twists }: Lawn): number | undefined {
  for (const kind of twists) if (TWISTS[kind].fogFrom !== undefined) return TWISTS[kind].fogFrom;
  return undefined;
}

/**
 * How far along a row anything can be seen. Fog keeps off all that a plant or a running mower could touch, so no rule
 * ever acts on a zombie that is hidden, and nothing that happens can give one away.
 */
export function sightIn(lawn: Lawn, row: number): number {
  let sight = fogLineOf(lawn);
  if (sight === undefined || lawn.mowers[row]!.state === 'running') return FAR_EDGE;
  for (const plant of lawn.plants) {
    const { top, bottom, right } = reachOf(plant.kind, plant);
    if (row >= top && row <= bottom) sight = Math.max(sight, Math.ceil(right));
  }
  return Math.min(FAR_EDGE, sight);
}

export function dryRows({ obstacles }: Pick<Lawn, 'obstacles'>): number[] {
  return [...Array(ROWS).keys()].filter((row) => !obstacles.some((one) => one.kind === 'water' && one.row === row));
}
