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

/** How much of a bar is filled. A sliver stays while anything is left, and a gap while anything is missing. */
export function filledOf(value: number, full: number, length: number): number {
  if (value <= 0 || full <= 0) return 0;
  return value >= full ? length : Math.min(length - 1, Math.max(1, Math.round((value * length) / full)));
}
