import type { Stride } from '../../../engine/controls.ts';
import type { Direction } from '../../../grid/directions.ts';
import { spell } from '../rules/commands.ts';
import { couldFaint } from '../rules/queries/combat.ts';
import { actorOf } from '../rules/queries/heroes.ts';
import { tileToward } from '../rules/queries/land.ts';
import { called } from '../rules/queries/naming.ts';
import type { Battle, View } from '../rules/view.ts';
import { pressOn } from './tactics.ts';

/** The next strike of a battle that is being fought out. It spends no potions, and hands back when a hero could faint. */
export function fightOn(view: View, battle: Battle): Stride {
  if (view.battle !== battle) return { stop: '' };
  if (battle.site === 'champion') return { stop: 'A champion is no easy battle. This one is yours to fight.' };
  const hero = actorOf(view, battle);
  if (couldFaint(view, battle, hero))
    return { stop: `${called(view, hero)} could faint this round. Guard, drink, or slay the attacker.` };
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
