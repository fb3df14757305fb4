import type { Commands } from '../../../engine/game.ts';
import { refuse, type Refusal } from '../../../engine/verdict.ts';
import { DIRECTIONS } from '../../../grid/directions.ts';
import type { Spell } from '../content/data/catalogue.ts';
import { belongings, distinctItems, spellsOf } from './queries/gear.ts';
import { heroesWhoMayAct } from './queries/grammar.ts';
import { actorOf, isStanding } from './queries/heroes.ts';
import { stockHere } from './queries/markets.ts';
import { choiceRefusal, offerOf } from './queries/offers.ts';
import type { Command, HeroCommand } from './queries/orders.ts';
import { outfitPlan } from './queries/outfit.ts';
import { ITEM_VERBS, giftRefusal, itemRefusal, placeRefusal, skillRefusal, wayRefusal } from './queries/refusals.ts';
import { skillsOf, targetsOf } from './queries/skills.ts';
import type { Battle, Foe, Hero, View } from './view.ts';

export { parse } from './queries/grammar.ts';
export type { Command, HeroCommand };

export function strikeCommand(hero: Hero, foe: Foe, item?: Spell): Command {
  return item ? { verb: 'cast', hero, item, foe } : { verb: 'attack', hero, foe };
}

/** Spells a command out in its canonical form. It has nothing to do with magic. */
export function spell(view: View, command: Command): string {
  switch (command.verb) {
    case 'move':
      return `move ${command.direction}`;
    case 'attack':
      return `attack ${numberOf(view, command.foe)}`;
    case 'cast':
      return `cast ${command.item.id} ${numberOf(view, command.foe)}`;
    case 'skill': {
      const { skill, foe, ally } = command;
      return foe || ally ? `skill ${skill} ${foe ? numberOf(view, foe) : ally!.id}` : `skill ${skill}`;
    }
    case 'guard':
    case 'flee':
      return command.verb;
    case 'choose':
      return `choose ${command.number}`;
    case 'outfit':
      return command.hero ? `outfit ${command.hero.id}` : 'outfit';
    case 'give': {
      const { hero, gift, receiver } = command;
      return `give ${hero.id} ${typeof gift === 'number' ? `${gift} gold` : gift.id} to ${receiver.id}`;
    }
    default:
      return `${command.verb} ${command.hero.id} ${command.item.id}`;
  }
}

const numberOf = (view: View, foe: Foe): number => view.battle!.foes.indexOf(foe) + 1;

function battleRefusal(view: View, battle: Battle, command: HeroCommand): Refusal | undefined {
  const actor = actorOf(view, battle);
  if (command.hero !== actor) return refuse('out-of-turn', `It is ${actor.name}'s turn.`);
  if (command.verb === 'flee' && battle.site === 'champion')
    return refuse('no-escape', 'The gate is shut. Nobody flees from a champion.');
  const foe = 'foe' in command ? command.foe : undefined;
  if (!foe || isStanding(foe)) return undefined;
  return refuse('already-slain', `${foe.name} ${foe.escaped ? 'has got away' : 'is already slain'}.`);
}

function outfitRefusal(view: View, hero?: Hero): Refusal | undefined {
  if (outfitPlan(view, hero).length > 0) return undefined;
  return refuse('nothing-better', `This market has nothing that ${hero?.name ?? 'the party'} needs and can afford.`);
}

/** Why the rules would refuse a command, if they would. */
export function refusalOf(view: View, command: Command): Refusal | undefined {
  const misplaced = placeRefusal(view, command.verb);
  if (misplaced) return misplaced;
  if (command.verb === 'move') return wayRefusal(view, command.direction);
  if (command.verb === 'choose') return choiceRefusal(view, command.number);
  if (command.verb === 'outfit') return outfitRefusal(view, command.hero);
  if (command.verb === 'give') return giftRefusal(view, command.hero, command.receiver, command.gift);
  const untimely = view.battle && battleRefusal(view, view.battle, command);
  if (untimely) return untimely;
  if (command.verb === 'skill') return skillRefusal(view, command.hero, command.skill, command);
  return 'item' in command ? itemRefusal(view, command.verb, command.hero, command.item) : undefined;
}

/** All that a hero might try here, whether or not the rules allow it. */
function candidatesFor(view: View, hero: Hero): Command[] {
  const foes = view.battle?.foes ?? [];
  const commands = foes.map((foe): Command => ({ verb: 'attack', hero, foe }));
  for (const item of spellsOf(view, hero)) {
    for (const foe of foes) commands.push({ verb: 'cast', hero, item, foe });
  }
  commands.push({ verb: 'guard', hero }, { verb: 'flee', hero });
  const owned = distinctItems(view, belongings(hero));
  for (const verb of ITEM_VERBS) {
    if (placeRefusal(view, verb)) continue;
    for (const item of verb === 'buy' ? stockHere(view) : owned) commands.push({ verb, hero, item });
  }
  for (const skill of skillsOf(hero)) {
    for (const target of targetsOf(view, skill)) commands.push({ verb: 'skill', hero, skill, ...target });
  }
  commands.push({ verb: 'outfit', hero });
  for (const receiver of view.party) {
    for (const gift of [...owned, hero.gold]) commands.push({ verb: 'give', hero, receiver, gift });
  }
  return commands;
}

/** A player's data can put over a thousand things on sale, for each hero. */
const MOST_PURCHASES = 150;

export function commandsOf(view: View): Commands {
  const candidates: Command[] = [
    ...DIRECTIONS.map((direction): Command => ({ verb: 'move', direction })),
    ...heroesWhoMayAct(view).flatMap((hero) => candidatesFor(view, hero)),
    { verb: 'outfit' },
    ...(offerOf(view)?.options ?? []).map((_, at): Command => ({ verb: 'choose', number: at + 1 })),
  ];
  const allowed = candidates.filter((command) => !refusalOf(view, command));
  const unlisted = new Set(allowed.filter(({ verb }) => verb === 'buy').slice(MOST_PURCHASES));
  const list = allowed.filter((command) => !unlisted.has(command)).map((command) => spell(view, command));
  // Of gold, only a whole purse is listed.
  const givesGold = allowed.some((command) => command.verb === 'give' && typeof command.gift === 'number');
  return unlisted.size > 0 || givesGold ? { list, more: true } : { list };
}
