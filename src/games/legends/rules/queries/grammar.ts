// From text to the commands that it may mean.
import { wholeNumber } from '../../../../engine/setup.ts';
import { refuse, type Refusal } from '../../../../engine/verdict.ts';
import { readDirection } from '../../../../grid/directions.ts';
import { listed, quoted } from '../../../../strings/prose.ts';
import { SKILLS, SKILL_IDS, type SkillId } from '../../content/skills.ts';
import type { Battle, Hero, View } from '../view.ts';
import { belongings, placeOf, spellsOf } from './gear.ts';
import { actorOf } from './heroes.ts';
import { identify, type Named, type Slot } from './identify.ts';
import { weakest } from './monsters.ts';
import { resembling } from './naming.ts';
import type { Command } from './orders.ts';
import { isItemVerb, placeRefusal, type ItemVerb } from './refusals.ts';
import { aimOf, skillsOf, usualTarget } from './skills.ts';

type Meanings = Command[] | Refusal;

/** What each verb can name. */
function slotsOf(verb: string): Slot[] | undefined {
  if (verb === 'attack') return ['hero', 'foe'];
  if (verb === 'cast') return ['item', 'hero', 'foe'];
  if (verb === 'guard' || verb === 'flee' || verb === 'outfit') return ['hero'];
  return isItemVerb(verb) ? ['hero', 'item'] : undefined;
}

export const heroesWhoMayAct = (view: View): Hero[] => (view.battle ? [actorOf(view, view.battle)] : view.party);

function parseMove(words: string[]): Meanings {
  const direction = words.length === 1 ? readDirection(words[0]) : undefined;
  return direction ? [{ verb: 'move', direction }] : refuse('bad-direction', 'Move north, east, south or west.');
}

function itemCommands(view: View, verb: ItemVerb, { hero, item }: Named): Meanings {
  if (!item) return refuse('incomplete', `Say what to ${verb}: ${verb} HERO ITEM.`);
  const heroes = hero ? [hero] : heroesWhoMayAct(view);
  const place = placeOf(view, item);
  const owners = verb === 'buy' ? [] : heroes.filter((one) => belongings(one).includes(place));
  const likeliest = owners.length > 0 ? owners : heroes;
  return likeliest.map((one) => ({ verb, hero: one, item }));
}

function battleCommands(view: View, battle: Battle, verb: string, named: Named): Meanings {
  const hero = named.hero ?? actorOf(view, battle);
  if (verb === 'guard' || verb === 'flee') return [{ verb, hero }];
  const foe = named.foe ?? weakest(battle);
  if (verb === 'attack') return [{ verb, hero, foe }];
  const newestFirst = named.item ? [named.item] : spellsOf(view, hero).reverse();
  if (newestFirst.length === 0) return refuse('no-spell', `${hero.name} knows no spell. Markets sell them.`);
  return newestFirst.map((item) => ({ verb: 'cast', hero, item, foe }));
}

/** The skills that some words may mean: the hero's own before any others. */
function skillsCalled(hero: Hero, words: string[]): SkillId[] {
  const among = (ids: SkillId[]): SkillId[] =>
    resembling(
      words.join(' '),
      ids.map((id) => ({ id })),
    ).map(({ id }) => id);
  const own = among(skillsOf(hero));
  return own.length > 0 || /^\d/.test(words[0]!) ? own : among(SKILL_IDS);
}

/** A skill's name has one word or two, and comes before its target. */
function parseSkill(view: View, hero: Hero, words: string[]): Meanings {
  const known = skillsOf(hero);
  if (words.length === 0)
    return known.length > 0
      ? refuse('incomplete', `Say which skill: ${listed(known, 'or')}.`)
      : refuse('no-skill', `${hero.name} has no skill yet. Levels and lairs bring them.`);
  const isLong = words.length > 1 && skillsCalled(hero, words.slice(0, 2)).length > 0;
  const [name, rest] = isLong ? [words.slice(0, 2), words.slice(2)] : [words.slice(0, 1), words.slice(1)];
  const [skill, ...others] = skillsCalled(hero, name);
  if (!skill) return refuse('unknown-name', `${quoted(name.join(' '))} names no skill.`);
  if (others.length > 0)
    return refuse('ambiguous', `${quoted(name.join(' '))} could be ${listed([skill, ...others], 'or')}.`);

  const aim = aimOf(skill);
  if (rest.length === 0) return [{ verb: 'skill', hero, skill, ...usualTarget(view, skill) }];
  if (aim === 'none') return refuse('unknown-name', `${SKILLS[skill].name} takes no target.`);
  const named = identify(view, 'skill', rest, [aim === 'foe' ? 'foe' : 'hero']);
  if ('ok' in named) return named;
  const target = named.foe ? { foe: named.foe } : named.hero ? { ally: named.hero } : usualTarget(view, skill);
  return [{ verb: 'skill', hero, skill, ...target }];
}

/** Puts "from HERO" first, since of two heroes the first is the giver. */
function giverFirst(words: string[]): string[] {
  const [from, to] = [words.indexOf('from'), words.indexOf('to')];
  return to >= 0 && from > to ? [...words.slice(from), ...words.slice(0, from)] : words;
}

function parseGift(view: View, said: string[]): Meanings {
  const words = giverFirst(said);
  const amountAt = words.findIndex((word, at) => /^\d+$/.test(word) && words[at + 1] === 'gold');
  const named =
    amountAt < 0
      ? identify(view, 'give', words, ['hero', 'item', 'receiver'])
      : identify(view, 'give', words.toSpliced(amountAt, 2), ['hero', 'receiver']);
  const usage = refuse('incomplete', 'Say what and to whom: give ITEM to HERO, or give 100 gold to HERO.');
  if ('ok' in named) return amountAt < 0 && words.includes('gold') ? usage : named;
  const gift = amountAt < 0 ? named.item : Number(words[amountAt]);
  const receiver = named.receiver ?? named.hero;
  if (gift === undefined || !receiver) return usage;

  if (named.receiver && named.hero) return [{ verb: 'give', hero: named.hero, receiver, gift }];
  const others = view.party.filter((hero) => hero !== receiver);
  const owners =
    typeof gift === 'number'
      ? others.sort((a, b) => b.gold - a.gold)
      : [...others, receiver].filter((hero) => belongings(hero).includes(placeOf(view, gift)));
  const givers = owners.length > 0 ? owners : [others[0] ?? receiver];
  return givers.map((hero) => ({ verb: 'give', hero, receiver, gift }));
}

/** The commands that some text may mean, the likeliest first: one for each hero or spell where it names none. */
export function parse(view: View, text: string): Meanings {
  const [verb = '', ...words] = text.trim().toLowerCase().split(/\s+/);
  const misplaced = placeRefusal(view, verb);
  if (misplaced) return misplaced;
  if (verb === 'move') return parseMove(words);
  if (verb === 'choose') return [{ verb, number: wholeNumber(words.join(' ')) }];
  if (verb === 'give') return parseGift(view, words);
  if (verb === 'skill') return parseSkill(view, actorOf(view, view.battle!), words);
  const slots = slotsOf(verb);
  if (!slots) return refuse('unknown-command', `${quoted(verb)} is not a command. Try help.`);
  const named = identify(view, verb, words, slots);
  if ('ok' in named) return named;
  if (verb === 'outfit') return [{ verb, hero: named.hero }];
  return isItemVerb(verb) ? itemCommands(view, verb, named) : battleCommands(view, view.battle!, verb, named);
}
