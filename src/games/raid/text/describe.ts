import type { Triumph } from '../../../engine/triumph.ts';
import { label } from '../../../engine/widgets.ts';
import type { Point } from '../../../grid/directions.ts';
import { article, count, listed, minutes } from '../../../strings/prose.ts';
import { LEVELS } from '../content/levels.ts';
import { MOST_STARS } from '../content/score.ts';
import type { Army } from '../content/troops.ts';
import { VILLAGES } from '../content/villages.ts';
import { kindsIn } from '../rules/queries/army.ts';
import { balanceOf, retryPriceOf, scoreOf, tallyOf } from '../rules/queries/score.ts';
import { levelOf } from '../rules/queries/village.ts';
import type { Tally, View } from '../rules/view.ts';

export const starRow = (stars: number): string => '★'.repeat(stars) + '☆'.repeat(MOST_STARS - stars);

export const villageName = (view: View): string => levelOf(view).name;

export function accountOf({ buildings, walls, seconds, survivors, stars, score }: Tally, index: number): string {
  const deeds = `${count(buildings, 'building')} and ${count(walls, 'wall')} in ${minutes(seconds)}`;
  return `${LEVELS[index]!.name}: ${deeds}, ${count(survivors, 'survivor')}, ${count(stars, 'star')}, ${score} points.`;
}

export const placeOf = ({ x, y }: Point): string => `row ${y}, column ${x}`;

/** "2 walls and 1 hut" */
export function census(names: readonly string[]): string {
  const amountOf = (name: string): number => names.filter((one) => one === name).length;
  return listed([...new Set(names)].map((name) => count(amountOf(name), name)));
}

export const levelTitle = (view: View): string => `${villageName(view)}, level ${view.level} of ${LEVELS.length}`;

export const whereabouts = (view: View): string => `${villageName(view)}, village ${view.level} of ${LEVELS.length}`;

/** "a walled village" */
export const villageSort = ({ village }: View): string => article(`${VILLAGES[village.kind].adjective} village`);

export const muster = (army: Army): string =>
  listed(kindsIn(army).map((kind) => count(army[kind], kind))) || 'no troops';

export function triumphOf(view: View): Triumph {
  const { stars, score } = tallyOf(view);
  const next = LEVELS[view.level];
  return {
    what: `${villageName(view)} is razed.`,
    points: score,
    earned: [[label(starRow(stars), 'treasure', true)]],
    next: next && `On to ${next.name}.`,
  };
}

/** All that another try costs. */
export function retryTerms(view: View): string[] {
  const { fee, forfeit } = retryPriceOf(view);
  const balance = balanceOf(view) - fee - forfeit;
  const debt = balance < 0 ? `, and ${-balance} more come off later points` : '';
  return [
    `Another try costs ${fee} points and the ${forfeit} won in this one: your score goes from ${scoreOf(view)} to ${Math.max(0, balance)}${debt}.`,
    `The village is rebuilt, and hero, army, heals and rage are fresh.${view.hasNuke ? '' : ' The nuke stays spent.'}`,
    `You have ${count(view.retries, 'retry', 'retries')} left in this run.`,
  ];
}
