export function clamp(value: number, least: number, most: number): number {
  return value < least ? least : value > most ? most : value;
}

export function sumOf<T>(items: readonly T[], amount: (item: T) => number): number {
  return items.reduce((sum, item) => sum + amount(item), 0);
}

/** The first of the items that rate lowest. */
export function lowest<T>(items: readonly T[], rate: (item: T) => number): T | undefined {
  let best: T | undefined;
  let least = 0;
  for (const item of items) {
    const rating = rate(item);
    if (best !== undefined && rating >= least) continue;
    best = item;
    least = rating;
  }
  return best;
}
