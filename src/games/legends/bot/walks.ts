import type { Stride } from '../../../engine/controls.ts';
import { commandOf } from '../rules/commands.ts';
import { incoming } from '../rules/queries/combat.ts';
import { actorOf } from '../rules/queries/heroes.ts';
import { called } from '../rules/queries/naming.ts';
import type { Battle, View } from '../rules/view.ts';
import { bestStrike } from './tactics.ts';

/** The next strike of a battle that is being fought out. It spends no potions, and hands back when a hero could faint. */
export function fightOn(view: View, battle: Battle): Stride {
  if (view.battle !== battle) return { stop: '' };
  if (battle.site === 'champion') return { stop: 'A champion is no easy battle. This one is yours to fight.' };
  const hero = actorOf(view, battle);
  if (incoming(view, battle, hero) >= hero.health)
    return { stop: `${called(view, hero)} could faint this round. Guard, drink, or slay the attacker.` };
  return { command: commandOf(view, bestStrike(view, battle).order) };
}
