// What a seed makes of each level: its twists, and who comes.
import { pick, seedDice, shuffle } from '../../../engine/dice.ts';
import { lowest } from '../../../engine/numbers.ts';
import { ENDLESS } from '../content/endless.ts';
import { GUESTS, LEVELS, levelAt } from '../content/levels.ts';
import { TWISTS, TWIST_KINDS, type TwistKind } from '../content/twists.ts';
import { PLAIN_ZOMBIE, ZOMBIES, ZOMBIE_KINDS, type ZombieKind } from '../content/zombies.ts';
import type { Lawn } from '../rules/view.ts';

/** What stays the same from one try at a level to the next. */
export type Plan = Pick<Lawn, 'level' | 'twists' | 'breeds'>;

/** Each level takes the twists that the run has had least, and none of the level before, so a whole run sees them all. */
function twistsOf(seed: string, level: number): TwistKind[] {
  const dice = seedDice(seed, 'twists');
  const had: TwistKind[] = [];
  let drawn: TwistKind[] = [];
  const timesHad = (kind: TwistKind): number => had.filter((other) => other === kind).length;
  for (const [at, { twists }] of LEVELS.slice(0, level).entries()) {
    const open = TWIST_KINDS.filter((kind) => TWISTS[kind].from <= at + 1 && !drawn.includes(kind));
    const rarestFirst = shuffle(dice, open).sort((first, second) => timesHad(first) - timesHad(second));
    drawn = rarestFirst.slice(0, twists);
    had.push(...drawn);
  }
  return TWIST_KINDS.filter((kind) => drawn.includes(kind));
}

function endlessBreeds(seed: string): ZombieKind[] {
  const always = [PLAIN_ZOMBIE, lowest(ZOMBIE_KINDS, (kind) => -ZOMBIES[kind].threat)!];
  const others = ZOMBIE_KINDS.filter((kind) => !always.includes(kind));
  const drawn = shuffle(seedDice(seed, 'endless breeds'), others).slice(0, ENDLESS.drawnBreeds);
  return ZOMBIE_KINDS.filter((kind) => always.includes(kind) || drawn.includes(kind));
}

export function planOf(seed: string, level: number): Plan {
  const listed = levelAt(level);
  if (!listed) return { level, twists: [], breeds: endlessBreeds(seed) };
  const guests = GUESTS.filter(({ from }) => from <= level);
  const guest = guests.length > 0 ? [pick(seedDice(seed, `level ${level} guest`), guests).kind] : [];
  return { level, twists: twistsOf(seed, level), breeds: [...listed.breeds, ...guest] };
}
