import type { Bot } from '../../../engine/game.ts';
import { SKILLS } from '../content/skills.ts';
import { spell, type Command } from '../rules/commands.ts';
import { tileHere, tileToward } from '../rules/queries/land.ts';
import type { Hero, View } from '../rules/view.ts';
import { menuOf } from '../text/offers.ts';
import { choose } from './choices.ts';
import type { Plan } from './plan.ts';
import { clearOut, handOver, prepare, shop } from './shopping.ts';
import { fight } from './tactics.ts';
import { travel } from './travel.ts';

function forAnyHero(view: View, planFor: (view: View, hero: Hero) => Plan | undefined): Plan | undefined {
  for (const hero of view.party) {
    const plan = planFor(view, hero);
    if (plan) return plan;
  }
  return undefined;
}

/** Out of battle the party answers offers, uses what it has, sells before it buys, and only then moves on. */
function choosePlan(view: View): Plan {
  if (view.battle) return fight(view, view.battle);
  const readying = choose(view) ?? forAnyHero(view, prepare) ?? forAnyHero(view, handOver);
  if (readying) return readying;
  const onward = travel(view);
  if (tileHere(view) !== 'market') return onward;
  const isLastChance = onward.command.verb === 'move' && tileToward(view, onward.command.direction) === 'champion';
  return forAnyHero(view, clearOut) ?? shop(view, isLastChance) ?? onward;
}

function inWords(view: View, command: Command): string {
  switch (command.verb) {
    case 'move':
      return `move ${command.direction}`;
    case 'attack':
      return `attack ${command.foe.name}`;
    case 'cast':
      return `cast ${command.item.name} at ${command.foe.name}`;
    case 'skill': {
      const target = command.foe ?? command.ally;
      return `use ${SKILLS[command.skill].name}${target ? ` on ${target.name}` : ''}`;
    }
    case 'choose':
      return `choose ${menuOf(view)!.options[command.number - 1]!.label}`;
    case 'give': {
      const { gift, receiver } = command;
      return `give ${typeof gift === 'number' ? `${gift} gold` : gift.name} to ${receiver.name}`;
    }
    default:
      return 'item' in command ? `${command.verb} ${command.item.name}` : command.verb;
  }
}

export function bot(): Bot<View> {
  return {
    advise(view) {
      const { command, ...reasons } = choosePlan(view);
      return { command: spell(view, command), said: inWords(view, command), ...reasons };
    },
  };
}
