import type { Line } from '../../../engine/scene.ts';
import { listed } from '../../../strings/prose.ts';
import { ELEMENTS } from '../content/elements.ts';
import { MOVES } from '../content/monsters.ts';
import type { LegendsEvent } from '../rules/events.ts';
import { realmOf } from '../rules/queries/land.ts';
import { called } from '../rules/queries/naming.ts';
import type { View } from '../rules/view.ts';
import { attributeName, championName, isUpgrade, objective } from './describe.ts';

type Of<Type> = Extract<LegendsEvent, { type: Type }>;

export function opening(view: View): Line[] {
  const { name, arrival } = realmOf(view);
  return [
    [`Three champions hold three lands, and the first is the ${name}. ${arrival}`, 'title'],
    [objective(view)],
    ['You start at a market with empty hands. Arm yourselves before the wilds.', 'accent'],
  ];
}

function strikeLine(event: Of<'attacked' | 'cast'>, hero: string): Line {
  const { monster, damage, slain } = event;
  const means = event.type === 'cast' ? `${hero}'s ${event.spell}` : hero;
  if (damage === 0) return [`${monster} dodges ${event.type === 'cast' ? means : `${hero}'s blow`}.`, 'dim'];
  if (slain) return [`${means} slays ${monster} with ${damage} damage!`, 'good'];
  if (event.type === 'attacked') return [`${hero} hits ${monster} for ${damage}.`];
  const { word, role } = ELEMENTS[event.element];
  return [`${means} hits ${monster} for ${damage}, lowering its ${word}.`, role];
}

function menaceLine({ monster, move, blows }: Of<'menaced'>, view: View): Line {
  const { deed, reach } = MOVES[move];
  if (reach === 'none') return [`${monster} ${deed}. A crushing blow is coming!`, 'warn'];
  const hits = blows.filter(({ damage }) => damage > 0);
  const dodgers = blows.filter(({ damage }) => damage === 0).map(({ hero }) => called(view, { name: hero }));
  const dodge = `${listed(dodgers)} ${dodgers.length > 1 ? 'dodge' : 'dodges'}`;
  if (hits.length === 0) return [`${dodge} ${monster}.`, 'dim'];
  const told = listed(hits.map(({ hero, damage }) => `${called(view, { name: hero })} for ${damage}`));
  return [`${monster} ${deed} ${told}.${dodgers.length > 0 ? ` ${dodge}.` : ''}`, 'monster'];
}

function battleLine({ site, monsters }: Of<'battle'>, view: View): Line {
  if (site === 'champion') return [`The gate shuts behind you. ${championName(view)}, rises!`, 'danger'];
  const band = [...new Set(monsters)].map((name) => {
    const many = monsters.filter((one) => one === name).length;
    return many > 1 ? `${name} x${many}` : name;
  });
  return [`${site === 'lair' ? 'The lair wakes' : 'Ambush'}: ${listed(band)}!`, 'warn'];
}

/** Steps are silent, except to point out what a party is about to miss. */
function stepLine({ tile }: Of<'moved'>, view: View): Line | undefined {
  if (tile !== 'market') {
    const isBare = view.party.every(({ weapons, spells }) => weapons.length + spells.length === 0);
    const isFirst = view.deeds.steps === 1 && !view.battle;
    return isBare && isFirst ? ['Nobody has a weapon or a spell yet. Any market sells them.', 'warn'] : undefined;
  }
  const buyers = view.party.filter((hero) => view.catalogue.items.some((item) => isUpgrade(view, hero, item)));
  if (buyers.length === 0) return undefined;
  return [`This market has something better for ${listed(buyers.map((hero) => called(view, hero)))}.`, 'item'];
}

function lineOf(event: LegendsEvent, view: View): Line | undefined {
  const hero = 'hero' in event ? called(view, { name: event.hero }) : '';
  switch (event.type) {
    case 'moved':
      return stepLine(event, view);
    case 'rested':
      return ['You rest at the market. Health and mana are full.', 'good'];
    case 'battle':
      return battleLine(event, view);
    case 'attacked':
    case 'cast':
      return strikeLine(event, hero);
    case 'guarded':
      return [`${hero} guards, and will take half damage this round.`, 'ally'];
    case 'drank': {
      const gains = event.gains.map(([attribute, gain]) => `+${gain} ${attributeName(attribute)}`);
      return [`${hero} drinks ${event.item}: ${gains.join(', ')}.`, 'good'];
    }
    case 'equipped':
      return [`${hero} equips ${event.item}.`, 'item'];
    case 'unequipped':
      return [`${hero} packs ${event.item} away.`, 'item'];
    case 'bought':
      return [`${hero} buys ${event.item} for ${event.gold} gold.`, 'treasure'];
    case 'sold':
      return [`${hero} sells ${event.item} for ${event.gold} gold.`, 'treasure'];
    case 'menaced':
      return menaceLine(event, view);
    case 'fainted':
      return [`${hero} faints!`, 'danger'];
    case 'revived':
      return [`${hero} comes round at half health, unpaid.`, 'warn'];
    case 'fled':
      return [`You flee the way you came, bruised and ${event.gold} gold poorer.`, 'warn'];
    case 'victory': {
      const pay = `Survivors gain ${event.gold} gold and ${event.experience} experience each.`;
      return [`${event.site === 'champion' ? 'The champion falls' : 'Victory'}! ${pay}`, 'treasure'];
    }
    case 'arrived':
      return [`You travel on to the ${realmOf(view).name}. ${realmOf(view).arrival} ${objective(view)}`, 'title'];
    case 'won':
      return ['The last champion is defeated, and the three lands are free.', 'good'];
    case 'lost':
      return ['The whole party has fainted.', 'danger'];
    // These are told together, by `narrate`.
    case 'found':
    case 'levelled':
      return undefined;
  }
}

/** Finds and new levels come to several heroes at once, and share a line so that the log holds a whole victory. */
function sharedLine(events: readonly LegendsEvent[], type: 'found' | 'levelled', view: View): Line {
  const who = ({ hero }: { hero: string }): string => called(view, { name: hero });
  if (type === 'found') {
    const finds = events.filter((event) => event.type === 'found');
    return [`The hoard: ${finds.map((find) => `${find.item} for ${who(find)}`).join(', ')}.`, 'item'];
  }
  const rises = events.filter((event) => event.type === 'levelled');
  const told = [...new Set(rises.map(({ level }) => level))].map((level) => {
    const heroes = rises.filter((rise) => rise.level === level).map(who);
    return `${listed(heroes)} ${heroes.length > 1 ? 'reach' : 'reaches'} level ${level}!`;
  });
  return [told.join(' '), 'good'];
}

export function narrate(events: readonly LegendsEvent[], view: View): Line[] {
  return events.flatMap((event, at): Line[] => {
    const { type } = event;
    if (type === 'found' || type === 'levelled')
      return events.findIndex((one) => one.type === type) === at ? [sharedLine(events, type, view)] : [];
    const line = lineOf(event, view);
    return line ? [line] : [];
  });
}
