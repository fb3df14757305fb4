// The lawn that follows the last level. Waves count from 0, and times are in seconds.
import type { TwistKind } from './twists.ts';

export const ENDLESS = {
  name: 'The Endless Lawn',
  waveEvery: 18,
  /** Every so many waves is a crowd, with this many times the threat. */
  crowdEvery: 5,
  crowdThreat: 1.5,
  /** A wave's threat is 1, and these times its number and its number's square. */
  growth: { steady: 1, gathering: 0.06 },
  /** No garden holds this for long, and it keeps the lawn's lists short. */
  mostThreat: 400,
  /** How many kinds of zombie a seed draws to come between the plainest and the worst. */
  drawnBreeds: 5,
} as const;

/** It changes after each crowd, and goes round in this order. */
const WEATHER: readonly TwistKind[][] = [[], [], ['night'], [], ['fog'], ['night', 'fog']];

export function isEndlessCrowd(wave: number): boolean {
  return (wave + 1) % ENDLESS.crowdEvery === 0;
}

export function endlessThreat(wave: number): number {
  const { growth, crowdThreat, mostThreat } = ENDLESS;
  const usual = 1 + growth.steady * wave + growth.gathering * wave ** 2;
  return Math.min(mostThreat, Math.floor(isEndlessCrowd(wave) ? usual * crowdThreat : usual));
}

export function weatherOf(wave: number): TwistKind[] {
  return [...WEATHER[Math.floor(wave / ENDLESS.crowdEvery) % WEATHER.length]!];
}
