import type { Commands } from '../../../engine/game.ts';
import { refuse, type Refusal } from '../../../engine/verdict.ts';
import { DIRECTIONS, readDirection, type Direction } from '../../../grid/directions.ts';
import { quoted } from '../../../strings/prose.ts';
import type { Item, Spell } from '../content/data/catalogue.ts';
import { belongings, distinctItems, placeOf, spellsOf } from './queries/gear.ts';
import { actorOf, isStanding } from './queries/heroes.ts';
import { identify, type Named, type Slot } from './queries/identify.ts';
import { weakest } from './queries/monsters.ts';
import { ITEM_VERBS, isItemVerb, itemRefusal, placeRefusal, wayRefusal, type ItemVerb } from './queries/refusals.ts';
import type { Battle, Foe, Hero, View } from './view.ts';

/** What a hero does, with all that it names found. */
export type HeroCommand =
  | { verb: 'attack'; hero: Hero; foe: Foe }
  | { verb: 'cast'; hero: Hero; item: Item; foe: Foe }
  | { verb: 'guard' | 'flee'; hero: Hero }
  | { verb: ItemVerb; hero: Hero; item: Item };

export type Command = HeroCommand | { verb: 'move'; direction: Direction };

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
    case 'guard':
    case 'flee':
      return command.verb;
    default:
      return `${command.verb} ${command.hero.id} ${command.item.id}`;
  }
}

const numberOf = (view: View, foe: Foe): number => view.battle!.foes.indexOf(foe) + 1;

/** What each verb can name. */
function slotsOf(verb: string): Slot[] | undefined {
  if (verb === 'attack') return ['hero', 'foe'];
  if (verb === 'cast') return ['item', 'hero', 'foe'];
  if (verb === 'guard' || verb === 'flee') return ['hero'];
  return isItemVerb(verb) ? ['hero', 'item'] : undefined;
}

const heroesWhoMayAct = (view: View): Hero[] => (view.battle ? [actorOf(view, view.battle)] : view.party);

function parseMove(words: string[]): Command[] | Refusal {
  const direction = words.length === 1 ? readDirection(words[0]) : undefined;
  return direction ? [{ verb: 'move', direction }] : refuse('bad-direction', 'Move north, east, south or west.');
}

function itemCommands(view: View, verb: ItemVerb, { hero, item }: Named): Command[] | Refusal {
  if (!item) return refuse('incomplete', `Say what to ${verb}: ${verb} HERO ITEM.`);
  const heroes = hero ? [hero] : heroesWhoMayAct(view);
  const place = placeOf(view, item);
  const owners = verb === 'buy' ? [] : heroes.filter((one) => belongings(one).includes(place));
  const likeliest = owners.length > 0 ? owners : heroes;
  return likeliest.map((one) => ({ verb, hero: one, item }));
}

function battleCommands(view: View, battle: Battle, verb: string, named: Named): Command[] | Refusal {
  const hero = named.hero ?? actorOf(view, battle);
  if (verb === 'guard' || verb === 'flee') return [{ verb, hero }];
  const foe = named.foe ?? weakest(battle);
  if (verb === 'attack') return [{ verb, hero, foe }];
  const newestFirst = named.item ? [named.item] : spellsOf(view, hero).reverse();
  if (newestFirst.length === 0) return refuse('no-spell', `${hero.name} knows no spell. Markets sell them.`);
  return newestFirst.map((item) => ({ verb: 'cast', hero, item, foe }));
}

/** The commands that some text may mean, the likeliest first: one for each hero or spell where it names none. */
export function parse(view: View, text: string): Command[] | Refusal {
  const [verb = '', ...words] = text.trim().toLowerCase().split(/\s+/);
  const misplaced = placeRefusal(view, verb);
  if (misplaced) return misplaced;
  if (verb === 'move') return parseMove(words);
  const slots = slotsOf(verb);
  if (!slots) return refuse('unknown-command', `${quoted(verb)} is not a command. Try help.`);
  const named = identify(view, verb, words, slots);
  if ('ok' in named) return named;
  return isItemVerb(verb) ? itemCommands(view, verb, named) : battleCommands(view, view.battle!, verb, named);
}

function battleRefusal(view: View, battle: Battle, command: HeroCommand): Refusal | undefined {
  const actor = actorOf(view, battle);
  if (command.hero !== actor) return refuse('out-of-turn', `It is ${actor.name}'s turn.`);
  if (command.verb === 'flee' && battle.site === 'champion')
    return refuse('no-escape', 'The gate is shut. Nobody flees from a champion.');
  if ('foe' in command && !isStanding(command.foe))
    return refuse('already-slain', `${command.foe.name} is already slain.`);
  return undefined;
}

/** Why the rules would refuse a command, if they would. */
export function refusalOf(view: View, command: Command): Refusal | undefined {
  const misplaced = placeRefusal(view, command.verb);
  if (misplaced) return misplaced;
  if (command.verb === 'move') return wayRefusal(view, command.direction);
  const untimely = view.battle && battleRefusal(view, view.battle, command);
  if (untimely) return untimely;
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
    const items = verb === 'buy' ? view.catalogue.items : owned;
    for (const item of items) commands.push({ verb, hero, item });
  }
  return commands;
}

/** A player's data can put over a thousand things on sale, for each hero. */
const MOST_PURCHASES = 150;

export function commandsOf(view: View): Commands {
  const moves = DIRECTIONS.map((direction): Command => ({ verb: 'move', direction }));
  const candidates = heroesWhoMayAct(view).flatMap((hero) => candidatesFor(view, hero));
  const list: string[] = [];
  let purchases = 0;
  for (const command of [...moves, ...candidates]) {
    if (refusalOf(view, command)) continue;
    if (command.verb === 'buy') purchases++;
    if (command.verb !== 'buy' || purchases <= MOST_PURCHASES) list.push(spell(view, command));
  }
  return purchases > MOST_PURCHASES ? { list, more: true } : { list };
}
