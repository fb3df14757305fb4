import type { Stride } from '../../../engine/controls.ts';
import type { Direction } from '../../../grid/directions.ts';
import { spell } from '../rules/commands.ts';
import { tileToward } from '../rules/queries/land.ts';
import { whyNotFight } from '../rules/queries/refusals.ts';
import type { Battle, View } from '../rules/view.ts';
import { pressOn } from './tactics.ts';

/** The next strike of a battle that is being fought out. It spends no potions, and hands back when a hero could faint. */
export function fightOn(view: View, battle: Battle): Stride {
  if (view.battle !== battle) return { stop: '' };
  const stop = whyNotFight(view);
  if (stop) return { stop };
  return { command: spell(view, pressOn(view, battle).command) };
}

/** A walk along a route. It ends at a battle, and never enters a champion's tile unasked. */
export function walkAlong(route: readonly Direction[]): (view: View) => Stride {
  const left = [...route];
  return (view) => {
    const direction = left.shift();
    if (!direction || view.battle) return { stop: '' };
    if (tileToward(view, direction) === 'champion') return { stop: 'You stop at the gate.' };
    return { command: `move ${direction}` };
  };
}
