/** A set of caves, a bit for each. A floor is solved thousands of times while it is made, and this is what makes that quick. */
export type Caves = number;

export const MOST_CAVES = 32;

export function sizeOf(caves: Caves): number {
  const pairs = caves - ((caves >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The set of its first cave alone. */
export const firstOf = (caves: Caves): Caves => caves & -caves;

/** Each cave as a set of its own. */
export function eachOf(caves: Caves): Caves[] {
  const singles: Caves[] = [];
  for (let rest = caves; rest !== 0; rest ^= firstOf(rest)) singles.push(firstOf(rest));
  return singles;
}

export const unionOf = (sets: readonly Caves[]): Caves => sets.reduce((all, caves) => all | caves, 0);
