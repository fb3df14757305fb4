import type { Advice, Bot } from '../../../engine/game.ts';
import type { View } from '../rules/view.ts';
import { firstAdvice, ifAllowed } from './advice.ts';
import { dodge, survive, turnTheTide } from './defence.ts';
import { manoeuvre, shoot, strike } from './fight.ts';
import { eat, pickUp, sortPack } from './kit.ts';
import type { Memory } from './memory.ts';
import { roam } from './roam.ts';

/** Gives advice when it has something to say about this turn. */
type Concern = (view: View, memory: Memory) => Advice | undefined;

function seizeCrown(view: View): Advice | undefined {
  const isHere = view.chart.items[view.hero.at] === 'crown';
  return isHere ? ifAllowed(view, { verb: 'take' }, 'Seize the crown and win!') : undefined;
}

/**
 * In order of urgency: the first that has advice decides. The bot makes no plan that outlasts a turn, so its hint is as
 * good after a player has ignored the last one.
 */
const CONCERNS: readonly Concern[] = [
  seizeCrown,
  dodge,
  survive,
  turnTheTide,
  strike,
  shoot,
  manoeuvre,
  pickUp,
  sortPack,
  eat,
  roam,
];

function advise(view: View, memory: Memory): Advice {
  const advice = firstAdvice(CONCERNS, (concern) => concern(view, memory));
  return advice ?? { command: 'wait', why: 'No way on is known.' };
}

export const bot = (): Bot<View, Memory> => ({ advise });
