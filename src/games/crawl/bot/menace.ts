// Which monsters an automatic walk or fight must mind.
import { apart } from '../../../grid/area.ts';
import type { Gait } from '../content/behaviours.ts';
import { breedOf } from '../rules/queries/breed.ts';
import { isFleeing, staysPut, stepsTo } from '../rules/queries/foes.ts';
import type { Monster, View } from '../rules/view.ts';

const KEEPS_TO_ITSELF: readonly Gait[] = ['rooted', 'wanders', 'swims'];

/** It will not come after the hero, and can do nothing from afar, so it is enough to keep out of its reach. */
export function isHarmless(monster: Monster): boolean {
  if (isFleeing(monster)) return true;
  const { gait, shoots, big, summons } = breedOf(monster);
  return KEEPS_TO_ITSELF.includes(gait) && !shoots && !big && !summons;
}

/** It is awake, and either beside the hero or able to do harm from where it is. */
export function isPressing(view: View, monster: Monster): boolean {
  if (monster.asleep) return false;
  const { gait, shoots, summons } = breedOf(monster);
  const steps = stepsTo(view, monster);
  if (gait === 'rooted' && !summons) return steps <= (shoots?.range ?? 1);
  return steps === 1 || !isHarmless(monster);
}

/** The squares in sight that the harmless monsters that move about could strike next turn. */
export function roamersReach({ chart, foes }: View): number[] {
  return foes
    .filter((foe) => isHarmless(foe) && !staysPut(foe))
    .flatMap((foe) =>
      chart.sight.filter((cell) => apart(chart, foe.at, cell) <= (breedOf(foe).pace === 'fast' ? 2 : 1)),
    );
}
