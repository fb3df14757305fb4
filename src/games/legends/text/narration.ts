import type { Line } from '../../../engine/scene.ts';
import { listed } from '../../../strings/prose.ts';
import { ELEMENTS } from '../content/elements.ts';
import { MOVES } from '../content/monsters.ts';
import type { LegendsEvent } from '../rules/events.ts';
import { realmOf } from '../rules/queries/land.ts';
import { called } from '../rules/queries/naming.ts';
import type { View } from '../rules/view.ts';
import { attributeName, championName, objective, tallied } from './describe.ts';
import { isUpgrade } from './wares.ts';

type Of<Type> = Extract<LegendsEvent, { type: Type }>;

const heroIn = (view: View, { hero }: { hero: string }): string => called(view, { name: hero });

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
  const dodged = event.type === 'cast' ? means : `${hero}'s blow`;
  if (damage === 0) return [`${monster} dodges ${dodged}.`, 'dim'];
  if (slain) return [`${means} slays ${monster} with ${damage} damage!`, 'good'];
  if (event.type === 'attacked') return [`${hero} hits ${monster} for ${damage}.`];
  const { word, role } = ELEMENTS[event.element];
  return [`${means} hits ${monster} for ${damage}, lowering its ${word}.`, role];
}

function menaceLine({ monster, move, blows }: Of<'menaced'>, view: View): Line {
  const { deed, reach } = MOVES[move];
  if (reach === 'none') return [`${monster} ${deed}. A crushing blow is coming!`, 'warn'];
  const hits = blows.filter(({ damage }) => damage > 0);
  const dodgers = blows.filter(({ damage }) => damage === 0).map((blow) => heroIn(view, blow));
  const dodge = `${listed(dodgers)} ${dodgers.length > 1 ? 'dodge' : 'dodges'}`;
  if (hits.length === 0) return [`${dodge} ${monster}.`, 'dim'];
  const wounds = listed(hits.map((blow) => `${heroIn(view, blow)} for ${blow.damage}`));
  const escapes = dodgers.length > 0 ? ` ${dodge}.` : '';
  return [`${monster} ${deed} ${wounds}.${escapes}`, 'monster'];
}

function battleLine({ site, monsters }: Of<'battle'>, view: View): Line {
  if (site === 'champion') return [`The gate shuts behind you. ${championName(view)}, rises!`, 'danger'];
  return [`${site === 'lair' ? 'The lair wakes' : 'Ambush'}: ${listed(tallied(monsters))}!`, 'warn'];
}

function unarmedLine(view: View): Line | undefined {
  const isUnarmed = view.party.every(({ weapons, spells }) => weapons.length + spells.length === 0);
  const isFirstStep = view.deeds.steps === 1 && !view.battle;
  return isUnarmed && isFirstStep ? ['Nobody has a weapon or a spell yet. Any market sells them.', 'warn'] : undefined;
}

function upgradesLine(view: View): Line | undefined {
  const buyers = view.party.filter((hero) => view.catalogue.items.some((item) => isUpgrade(view, hero, item)));
  if (buyers.length === 0) return undefined;
  return [`This market has something better for ${listed(buyers.map((hero) => called(view, hero)))}.`, 'item'];
}

function findsLine(events: readonly LegendsEvent[], view: View): Line {
  const finds = events.filter((event) => event.type === 'found');
  return [`The hoard: ${finds.map((find) => `${find.item} for ${heroIn(view, find)}`).join(', ')}.`, 'item'];
}

function levelsLine(events: readonly LegendsEvent[], view: View): Line {
  const rises = events.filter((event) => event.type === 'levelled');
  const levels = new Set(rises.map(({ level }) => level));
  const sentences = [...levels].map((level) => {
    const heroes = rises.filter((rise) => rise.level === level).map((rise) => heroIn(view, rise));
    return `${listed(heroes)} ${heroes.length > 1 ? 'reach' : 'reaches'} level ${level}!`;
  });
  return [sentences.join(' '), 'good'];
}

function lineOf(event: LegendsEvent, events: readonly LegendsEvent[], view: View): Line | undefined {
  const hero = 'hero' in event ? heroIn(view, event) : '';
  const isFirstOfType = event === events.find(({ type }) => type === event.type);
  switch (event.type) {
    // Steps are silent, except to point out what a party is about to miss.
    case 'moved':
      return event.tile === 'market' ? upgradesLine(view) : unarmedLine(view);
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
    // These come to several heroes at once, and share a line so that the log holds a whole victory.
    case 'found':
      return isFirstOfType ? findsLine(events, view) : undefined;
    case 'levelled':
      return isFirstOfType ? levelsLine(events, view) : undefined;
  }
}

export function narrate(events: readonly LegendsEvent[], view: View): Line[] {
  return events.map((event) => lineOf(event, events, view)).filter((line) => line !== undefined);
}
