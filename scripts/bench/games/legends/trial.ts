import type { Bot, Start } from '../../../../src/engine/game.ts';
import { legends } from '../../../../src/games/legends/index.ts';
import type { Options, View } from '../../../../src/games/legends/rules/view.ts';

const SHOPPING = /^(buy|sell|outfit|equip|unequip|give|use)\b/;

export interface Trial {
  runs: number;
  won: number;
  stalled: number;
  /** Of each ordinary battle that was won. */
  rounds: number[];
  /** Of each game that was won. */
  steps: number[];
  commands: number;
  /** Commands outside battle that trade, wear, give or drink. */
  chores: number;
  marketSteps: number;
  /** Steps on which a market was said to have something better. */
  notices: number;
  /** How often each champion was fought, and how often it won. */
  champions: Record<string, { met: number; won: number }>;
}

function playInto(result: Trial, start: Start<Options>, bot: Bot<View>): void {
  const state = legends.rules.start(start, () => {});
  const view = legends.view(state);
  let steps = 0;
  for (; view.outcome === 'playing' && steps < legends.stepLimit(start.options); steps++) {
    const { command } = bot.advise(view, undefined);
    if (!view.battle && SHOPPING.test(command)) result.chores++;
    const record = (result.champions[view.land.legend.id] ??= { met: 0, won: 0 });
    const verdict = legends.rules.apply(state, command);
    if (!verdict.ok) break;
    for (const event of verdict.events) {
      if (event.type === 'victory' && event.site !== 'champion') result.rounds.push(event.rounds);
      if (event.type === 'moved' && event.tile === 'market') result.marketSteps++;
      if (event.type === 'noticed') result.notices++;
      if (event.type === 'battle' && event.site === 'champion') record.met++;
      if (event.type === 'lost' && view.battle?.site === 'champion') record.won++;
    }
  }
  result.commands += steps;
  if (view.outcome === 'playing') result.stalled++;
  if (view.outcome === 'won') result.won = result.steps.push(steps);
}

/** Plays the seeds of `dungeon sim --seed fresh`, on which nothing was tuned. */
export function trial(
  start: Omit<Start<Options>, 'seed'>,
  runs: number,
  botFor: (seed: string) => Bot<View> = legends.bot,
): Trial {
  const counts = { won: 0, stalled: 0, commands: 0, chores: 0, marketSteps: 0, notices: 0 };
  const result: Trial = { runs, ...counts, rounds: [], steps: [], champions: {} };
  for (let seed = 1; seed <= runs; seed++) playInto(result, { ...start, seed: `fresh-${seed}` }, botFor(`${seed}`));
  return result;
}
