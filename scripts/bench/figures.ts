/** One line of the benchmark's report. */
export interface Figure {
  measure: string;
  value: string;
  /** In words, with whether it was met. */
  target?: [target: string, met: boolean];
}

/** What a file in games/ exports. */
export type Bench = () => Figure[] | Promise<Figure[]>;

export function percentile(samples: readonly number[], share: number): number {
  return [...samples].sort((a, b) => a - b)[Math.min(samples.length - 1, Math.floor(samples.length * share))]!;
}

export const median = (samples: readonly number[]): number => percentile(samples, 0.5);

/** Milliseconds that some work takes. */
export function timed(work: () => unknown): number {
  const began = performance.now();
  work();
  return performance.now() - began;
}

export const percent = (part: number, whole: number): string => `${((100 * part) / whole).toFixed(1)}%`;
