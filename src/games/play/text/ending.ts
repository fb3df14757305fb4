import type { Cell } from '../../../caves/maze.ts';
import type { Ending } from '../../../engine/game.ts';
import type { Line } from '../../../engine/scene.ts';
import { count } from '../../../strings/prose.ts';
import { hintMarks } from '../bot/hint-marks.ts';
import { gemCount } from '../rules/queries/loot.ts';
import { pointsOf } from '../rules/queries/score.ts';
import type { View } from '../rules/view.ts';
import { haulList } from './describe.ts';
import { byBearing, byLetter } from './names.ts';
import { PostMortem } from './post-mortem.ts';

function parLines(view: View): Line[] {
  const par = view.findPar?.();
  if (!par) return [[`Shots: ${view.shots}`], [`Steps: ${view.moves}`]];
  return [[`Shots: ${view.shots}, par ${par.shots}`], [`Steps: ${view.moves}, par ${par.moves}`]];
}

/** The parts add up to the score, which never falls below 0. */
function tallyOf(view: View): NonNullable<Ending['tally']> {
  const { gems, kills, maulings, win, aim } = pointsOf(view);
  const tally: NonNullable<Ending['tally']> = [
    [count(gemCount(view.haul), 'gem'), gems],
    [count(view.slain, 'kill'), kills],
  ];
  if (view.outcome === 'won') tally.push(['the win', win], [`${view.hits} of ${view.shots} hit`, aim]);
  if (view.maulings > 0) tally.push([count(view.maulings, 'mauling'), Math.max(maulings, -(gems + kills + win + aim))]);
  return tally;
}

export function ending(view: View): Ending {
  const haul: Line = [`Haul: ${haulList(view) || 'nothing'}.`, 'treasure'];
  const tally = tallyOf(view);
  if (view.outcome === 'won') {
    const slain: Line = [`Slain: ${view.slain} of ${view.options.difficulty}`];
    return { headline: 'You are the Dungeon Master!', tally, story: [haul, slain, ...parLines(view)] };
  }
  const postMortem = new PostMortem(view);
  const { before, lairs } = postMortem;
  const story = [haul, ...parLines(view)];
  const named: Cell[] = [];
  const lesson = postMortem.tell(byLetter(before, named));
  return {
    headline: 'You were eaten.',
    tally,
    story: [...postMortem.tell(byBearing(before)), ...story],
    shown: { story, lesson, marks: hintMarks(view, lairs, named) },
  };
}
