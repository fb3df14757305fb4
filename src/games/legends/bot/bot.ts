import type { Bot } from '../../../engine/game.ts';
import { spell, type Command } from '../rules/commands.ts';
import { tileHere } from '../rules/queries/land.ts';
import type { Hero, View } from '../rules/view.ts';
import type { Plan } from './plan.ts';
import { clearOut, prepare, purchase } from './shopping.ts';
import { fight } from './tactics.ts';
import { travel } from './travel.ts';

function forAnyHero(view: View, planFor: (view: View, hero: Hero) => Plan | undefined): Plan | undefined {
  for (const hero of view.party) {
    const plan = planFor(view, hero);
    if (plan) return plan;
  }
  return undefined;
}

/** Out of battle the party uses what it has, sells before it buys, and only then moves on. */
function choosePlan(view: View): Plan {
  if (view.battle) return fight(view, view.battle);
  const readying = forAnyHero(view, prepare);
  if (readying) return readying;
  const buying = forAnyHero(view, purchase);
  if (tileHere(view) !== 'market') return travel(view, buying !== undefined);
  const trading = forAnyHero(view, clearOut) ?? buying;
  return trading ?? travel(view, false);
}

function inWords(command: Command): string {
  if (command.verb === 'move') return `move ${command.direction}`;
  if (command.verb === 'attack') return `attack ${command.foe.name}`;
  if (command.verb === 'cast') return `cast ${command.item.name} at ${command.foe.name}`;
  return 'item' in command ? `${command.verb} ${command.item.name}` : command.verb;
}

export function bot(): Bot<View> {
  return {
    advise(view) {
      const { command, why } = choosePlan(view);
      return { command: spell(view, command), said: inWords(command), why };
    },
  };
}
