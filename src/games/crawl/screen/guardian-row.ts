// A second row above the map, for the whole of a guardian's depth, so that the board does not shift when it is met.
import { clamp } from '../../../engine/numbers.ts';
import type { Row } from '../../../engine/scene.ts';
import { GAP, label } from '../../../engine/widgets.ts';
import { BREEDS } from '../content/breeds.ts';
import { THEMES } from '../content/themes.ts';
import { breedOf } from '../rules/queries/breed.ts';
import { isGuardian } from '../rules/queries/foes.ts';
import type { Monster, View } from '../rules/view.ts';
import { nameOf } from '../text/describe.ts';

/** One bar for each phase, the last phase on the left. */
function healthRow(guardian: Monster): Row {
  const { health: full, phases = [], role } = breedOf(guardian);
  const bounds = [0, ...phases.map(({ below }) => Math.floor(below * full)).reverse(), full];
  const bars = bounds.slice(1).flatMap((top, index): Row => {
    const max = top - bounds[index]!;
    return [{ value: clamp(guardian.health - bounds[index]!, 0, max), max, role }, label('│', 'dim')];
  });
  return [
    label(`${nameOf(guardian)} `, role, true),
    ...bars.slice(0, -1),
    label(` ${guardian.health}`, role, true),
    label(` phase ${guardian.phase + 1}/${phases.length + 1}`, 'dim'),
  ];
}

export function guardianRows({ foes, theme, kills, smell }: View): Row[] {
  const inSight = foes.find(isGuardian);
  if (inSight) return [healthRow(inSight)];
  const { guardian } = THEMES[theme];
  if (!guardian) return [];
  const { name } = BREEDS[guardian];
  if (kills[guardian]) return [[label(`The ${name} is slain.`, 'good'), GAP]];
  if (smell === 'none') return [[label(`The ${name} is somewhere on this depth.`, 'faint'), GAP]];
  return [[label(`A ${smell} smell of the ${name}.`, 'smell', smell === 'strong'), GAP]];
}
