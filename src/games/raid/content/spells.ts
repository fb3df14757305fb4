import { ticks } from '../../../engine/time.ts';

export const HEAL = { uses: 2, factor: 1.5 };
export const RAGE = { uses: 1, factor: 2, ticks: ticks(8) };
