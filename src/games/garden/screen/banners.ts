import { lowest } from '../../../engine/numbers.ts';
import type { Row } from '../../../engine/scene.ts';
import { triumphBanner } from '../../../engine/triumph.ts';
import { label } from '../../../engine/widgets.ts';
import { count, listed } from '../../../strings/prose.ts';
import { nameOf, unlockedAt } from '../content/levels.ts';
import { PLANTS } from '../content/plants.ts';
import { bonusOf } from '../rules/queries/score.ts';
import type { HeldLevel, Lawn, View } from '../rules/view.ts';
import { describeLives, describeWin } from '../text/narration.ts';
import { CENTRE } from './geometry.ts';

function victory({ level, mowers }: HeldLevel): Row[] {
  const seeds = unlockedAt(level + 1).map((kind) => PLANTS[kind].name);
  const kept: Row[] = mowers > 0 ? [[`${count(mowers, 'mower')} kept`]] : [];
  return triumphBanner({
    what: describeWin(level),
    points: bonusOf(level, mowers),
    earned: [...kept, [label(`Unlocked: ${listed(seeds)}`, 'good')]],
    next: `Next is ${nameOf(level + 1)}.`,
  });
}

/** A banner keeps off the scene's focus: the row where a zombie got in, or the top one to leave a victory in the middle. */
export function rowToKeepClear({ result, zombies }: Lawn): number {
  if (!result) return CENTRE.y;
  return lowest(zombies, ({ x }) => x)?.row ?? 0;
}

/** Between two tries. The end screen has its own. */
export function bannerRows(view: View): Row[] {
  const { outcome, lawn, held } = view;
  if (outcome !== 'playing' || !lawn.result) return [];
  if (lawn.result === 'held') return victory(held.at(-1)!);
  // The log itemises the loss. A short banner hides less of what went wrong.
  const news = [lawn.cost?.lost && `-${lawn.cost.lost} points`, describeLives(view)];
  return [[label('They are in the house!', 'danger', true)], ...news.flatMap((text): Row[] => (text ? [[text]] : []))];
}
