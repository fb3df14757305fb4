import type { Advice, Bot } from '../../../engine/game.ts';
import type { View } from '../rules/view.ts';
import { dodge, manoeuvre, shoot, strike, survive, turnTheTide } from './fight.ts';
import { advise, pickUp, tidy } from './kit.ts';
import type { Memory } from './memory.ts';
import { roam } from './roam.ts';

function seize(view: View): Advice | undefined {
  const isHere = view.chart.items[view.hero.at] === 'crown';
  return isHere ? advise(view, { verb: 'take' }, 'Seize the crown and win!') : undefined;
}

/** In order of urgency. None keeps anything between turns. */
const CONCERNS = [seize, dodge, survive, turnTheTide, strike, shoot, manoeuvre, pickUp, tidy];

export const bot = (): Bot<View, Memory> => ({
  advise(view, memory) {
    for (const concern of CONCERNS) {
      const advice = concern(view, memory);
      if (advice) return advice;
    }
    return roam(view);
  },
});
