import type { Advice, Bot } from '../../../engine/game.ts';
import { spell } from '../rules/commands.ts';
import type { View } from '../rules/view.ts';
import { firstPlan, ifAllowed, type Plan } from './advice.ts';
import { eat, pickUp, sortPack } from './kit.ts';
import { manoeuvre } from './manoeuvre.ts';
import type { Memory } from './memory.ts';
import { chooseBoon, shop } from './offers.ts';
import { roam } from './roam.ts';
import { weigh } from './tactics.ts';

/** Gives a plan when it has something to say about this turn. */
type Concern = (view: View, memory: Memory) => Plan | undefined;

function seizeCrown(view: View): Plan | undefined {
  const isHere = view.chart.items[view.hero.at] === 'crown';
  return isHere ? ifAllowed(view, { verb: 'take' }, 'Seize the crown and win!') : undefined;
}

/** No monster gets a turn after these. */
const RISKLESS: readonly Concern[] = [seizeCrown, chooseBoon, shop];
/** In order of urgency. */
const ERRANDS: readonly Concern[] = [manoeuvre, pickUp, sortPack, eat, roam];
const STUCK: Plan = { command: { verb: 'wait' }, why: 'No way on is known.' };

/**
 * The first errand that applies is weighed against what else could be done, if there is any danger. The bot makes no
 * plan that outlasts a turn, so its hint is as good after a player has ignored the last one.
 */
function advise(view: View, memory: Memory): Advice {
  const first = (concerns: readonly Concern[]): Plan | undefined => firstPlan(concerns, (one) => one(view, memory));
  const { command, why } = first(RISKLESS) ?? weigh(view, memory, first(ERRANDS) ?? STUCK);
  return { command: spell(command), why };
}

export const bot = (): Bot<View, Memory> => ({ advise });
