// Which seeds the bot brings.
import { ownedAt } from '../content/levels.ts';
import type { PlantKind } from '../content/plants.ts';
import type { ZombieKind } from '../content/zombies.ts';
import { isEndless } from '../rules/queries/progress.ts';
import { packed } from '../rules/queries/seeds.ts';
import { fogLineOf, isDark } from '../rules/queries/twists.ts';
import type { Lawn } from '../rules/view.ts';

const meets = ({ breeds }: Lawn, ...kinds: ZombieKind[]): boolean => kinds.some((kind) => breeds.includes(kind));

/** How much it wants each, from 0 to 10. */
const WANTS: Readonly<Record<PlantKind, (lawn: Lawn) => number>> = {
  shooter: () => 10,
  'sun-maker': () => 9.5,
  wall: () => 8,
  mine: () => 8,
  bomb: () => 7,
  'slowing-shooter': () => 6,
  'double-shooter': () => 5,
  devourer: (lawn) => (meets(lawn, 'sexton') ? 7 : 4),
  'row-burner': () => 7,
  'moon-maker': (lawn) => (isDark(lawn) ? 9 : 0),
  lamp: (lawn) => (fogLineOf(lawn) !== undefined || isEndless(lawn) ? 9 : 1),
  thorns: (lawn) => (meets(lawn, 'delver', 'usher') ? 6.5 : 3),
  lobber: (lawn) => (meets(lawn, 'usher', 'boiler') ? 7.5 : 4.5),
  pusher: ({ mowers }) => (mowers.some(({ state }) => state === 'ready') ? 2 : 7.2),
  'fan-shooter': (lawn) => (isEndless(lawn) || lawn.obstacles.some(({ kind }) => kind === 'stone') ? 6.5 : 3.5),
};

/** Undefined when it has them already, or can no longer choose. */
export function betterSeeds(lawn: Lawn): PlantKind[] | undefined {
  if (!lawn.mayBring) return undefined;
  const bestFirst = ownedAt(lawn.level).sort((first, second) => WANTS[second](lawn) - WANTS[first](lawn));
  const wanted = packed(lawn.level, bestFirst);
  return wanted.every((kind) => lawn.seeds.includes(kind)) ? undefined : wanted;
}
