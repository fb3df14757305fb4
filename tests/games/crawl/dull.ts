// The dullest strategies that might win. They see only the view, as the game's own bot does.
import { lowest } from '../../../src/engine/numbers.ts';
import { firstPlan, ifAllowed, type Plan } from '../../../src/games/crawl/bot/advice.ts';
import { eat, isFailing, pickUp, sortPack } from '../../../src/games/crawl/bot/kit.ts';
import { manoeuvre } from '../../../src/games/crawl/bot/manoeuvre.ts';
import type { Memory } from '../../../src/games/crawl/bot/memory.ts';
import { roam } from '../../../src/games/crawl/bot/roam.ts';
import { healingOf } from '../../../src/games/crawl/bot/worth.ts';
import { terrainAt } from '../../../src/games/crawl/content/terrain.ts';
import { spell } from '../../../src/games/crawl/rules/commands.ts';
import { threatAt } from '../../../src/games/crawl/rules/queries/danger.ts';
import { isGuardian, isOffBalance, stepsTo } from '../../../src/games/crawl/rules/queries/foes.ts';
import { packedBy } from '../../../src/games/crawl/rules/queries/gear.ts';
import { isSafeGround } from '../../../src/games/crawl/rules/queries/ground.ts';
import { targetOf } from '../../../src/games/crawl/rules/queries/targets.ts';
import type { State } from '../../../src/games/crawl/rules/state.ts';
import type { View } from '../../../src/games/crawl/rules/view.ts';
import { WAYS, beside, neighbours } from '../../../src/grid/area.ts';
import { playOn, type Player } from './runs.ts';

type Habit = (view: View, memory: Memory) => Plan | undefined;

function playerOf(...habits: Habit[]): Player {
  return {
    advise(view, memory) {
      // It never shops, so no stall lures it.
      const plan = firstPlan(habits, (habit) => habit({ ...view, wares: [] }, memory));
      return { command: plan ? spell(plan.command) : 'wait', why: '' };
    },
  };
}

const seize: Habit = (view) =>
  view.chart.items[view.hero.at] === 'crown' ? ifAllowed(view, { verb: 'take' }, '') : undefined;

const healWhenFailing: Habit = (view) => {
  const { hero } = view;
  const cures = isFailing(hero) ? packedBy(hero).filter((item) => healingOf(hero, item) > 0) : [];
  const bestFirst = cures.sort((a, b) => healingOf(hero, b) - healingOf(hero, a));
  return firstPlan(bestFirst, (item) => ifAllowed(view, { verb: 'use', item }, ''));
};

/** To a safe, unmarked square with room beyond it. */
const stepAway: Habit = (view) => {
  const { chart, hero } = view;
  const isClear = (cell: number) => isSafeGround(hero, terrainAt(chart, cell)) && threatAt(view, cell) === 0;
  const ways = WAYS.filter((way) => !targetOf(view, way) && isClear(beside(chart, hero.at, way)));
  const way = lowest(ways, (one) => -neighbours(chart, beside(chart, hero.at, one)).filter(isClear).length);
  return way === undefined ? undefined : { command: { verb: 'move', way }, why: '' };
};

const dodge: Habit = (view, memory) => (threatAt(view, view.hero.at) > 0 ? stepAway(view, memory) : undefined);

const bump: Habit = (view) =>
  firstPlan(WAYS, (way) => targetOf(view, way) && { command: { verb: 'move', way }, why: '' });

const ERRANDS = [bump, manoeuvre, pickUp, sortPack, eat, roam];

/** Explores, wears the best that it finds, lets hunters come, bumps them and heals. */
export const bumper = playerOf(seize, healWhenFailing, ...ERRANDS);

/** The same, but it also steps off marks and takes the first boon of each offer. */
export const dodger = playerOf(
  seize,
  (view) => ifAllowed(view, { verb: 'choose', number: 1 }, ''),
  dodge,
  healWhenFailing,
  ...ERRANDS,
);

const retreat: Habit = (view, memory) => {
  const isCrowded = view.foes.some((foe) => isGuardian(foe) && stepsTo(view, foe) === 1 && !isOffBalance(foe));
  return isCrowded ? stepAway(view, memory) : undefined;
};

/** Dodges, backs off from a guardian that is alongside and can answer, and otherwise pokes whatever it can reach. */
const poker = playerOf(dodge, retreat, bump, manoeuvre, roam);

/** Gives the hero a spear and full health, and pokes and retreats. Says whether the guardian in sight was killed. */
export function winsByPoking(state: State): boolean {
  const { hero, foes, kills } = state.known;
  const { breed } = foes.find(isGuardian)!;
  hero.gear.weapon = 'spear';
  hero.health = hero.fullHealth;
  playOn(state, poker, (events) => kills[breed] !== undefined || events.some(({ type }) => type === 'descended'));
  return kills[breed] !== undefined;
}
