import type { Row } from '../../../engine/scene.ts';
import { triumphBanner } from '../../../engine/triumph.ts';
import { label } from '../../../engine/widgets.ts';
import { count, listed } from '../../../strings/prose.ts';
import { nameOf, unlockedAt } from '../content/levels.ts';
import { PLANTS } from '../content/plants.ts';
import { bonusOf } from '../rules/queries/score.ts';
import type { HeldLevel, View } from '../rules/view.ts';
import { describeLives, describeLoss, describeWin } from '../text/narration.ts';

function victory({ level, mowers }: HeldLevel): Row[] {
  const seeds = unlockedAt(level + 1).map((kind) => PLANTS[kind].name);
  return triumphBanner({
    what: describeWin(level),
    points: bonusOf(level, mowers),
    earned: [[`${count(mowers, 'mower')} kept`], [label(`Unlocked: ${listed(seeds)}`, 'good')]],
    next: `Next is ${nameOf(level + 1)}.`,
  });
}

/** Between two tries. The end screen has its own. */
export function bannerRows(view: View): Row[] {
  const { outcome, lawn, held } = view;
  if (outcome !== 'playing' || !lawn.result) return [];
  if (lawn.result === 'held') return victory(held.at(-1)!);
  const news = [lawn.cost && describeLoss(lawn.cost), describeLives(view)];
  return [[label('They are in the house!', 'danger', true)], ...news.flatMap((text): Row[] => (text ? [[text]] : []))];
}
