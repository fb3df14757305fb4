import type { Ending } from '../../../engine/game.ts';
import type { Line } from '../../../engine/scene.ts';
import { count, minutes } from '../../../strings/prose.ts';
import { HEROES } from '../content/heroes.ts';
import { LEVELS } from '../content/levels.ts';
import { feesOf, talliesOf } from '../rules/queries/score.ts';
import { targetsOf } from '../rules/queries/village.ts';
import type { View } from '../rules/view.ts';
import { accountOf, starRow, villageName } from './describe.ts';

const NAME_COLUMNS = 11;
const SCORE_COLUMNS = 6;

function summaryOf(view: View): [headline: string, why: string] {
  const left = `${villageName(view)} holds out with ${count(targetsOf(view.village).length, 'building')}.`;
  if (view.phase === 'won') return ['Victory!', `The ${HEROES[view.hero.kind].title} has razed all three villages.`];
  if (view.phase === 'gave-up') return ['The raid is called off', left];
  return [view.phase === 'routed' ? 'The raid is routed' : 'Out of time', left];
}

export function ending(view: View): Ending {
  const [headline, why] = summaryOf(view);
  const tallies = talliesOf(view);
  const levels = tallies.flatMap(({ stars, score, seconds, survivors }, index): Line[] => [
    [`${LEVELS[index]!.name.padEnd(NAME_COLUMNS)}${starRow(stars)}${`${score}`.padStart(SCORE_COLUMNS)}`, 'treasure'],
    [`took ${minutes(seconds)}, ${survivors} alive`, 'dim'],
  ]);
  const fees = feesOf(view) > 0 ? [`Retries cost ${feesOf(view)} points.`] : [];
  return {
    headline,
    story: [[why], ...levels, ...fees.map((text): Line => [text, 'warn'])],
    report: [why, ...tallies.map(accountOf), ...fees],
  };
}
