import type { Line } from '../../../engine/scene.ts';
import { triumphLine } from '../../../engine/triumph.ts';
import { listed } from '../../../strings/prose.ts';
import { AMBUSHES } from '../content/ambushes.ts';
import { ELEMENTS } from '../content/elements.ts';
import { ENCOUNTERS } from '../content/encounters.ts';
import { MOVES } from '../content/monsters.ts';
import { RELICS } from '../content/relics.ts';
import { REWARDS, isRelic } from '../content/rewards.ts';
import { SKILLS } from '../content/skills.ts';
import type { LegendsEvent, Results } from '../rules/events.ts';
import { realmOf } from '../rules/queries/land.ts';
import { championOf } from '../rules/queries/monsters.ts';
import { called } from '../rules/queries/naming.ts';
import type { View } from '../rules/view.ts';
import { attributeName, championName, objective, tallied } from './describe.ts';
import { landTriumph, lessonText } from './moments.ts';
import { outfitTellings } from './outfitting.ts';

type Of<Type> = Extract<LegendsEvent, { type: Type }>;

const heroIn = (view: View, { hero }: { hero: string }): string => called(view, { name: hero });

const briefing = (view: View): Line[] => [[objective(view)], [championOf(view).mechanic]];

export function opening(view: View): Line[] {
  return [
    [`Three champions hold three lands. ${realmOf(view).arrival}`, 'title'],
    ...briefing(view),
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
  if (reach === 'none') return [`${monster} ${deed}`, MOVES[move].then ? 'warn' : 'dim'];
  const hits = blows.filter(({ damage }) => damage > 0);
  const dodgers = blows.filter(({ damage }) => damage === 0).map((blow) => heroIn(view, blow));
  const dodge = `${listed(dodgers)} ${dodgers.length > 1 ? 'dodge' : 'dodges'}`;
  if (hits.length === 0) return [`${dodge} ${monster}.`, 'dim'];
  const wounds = listed(hits.map((blow) => `${heroIn(view, blow)} for ${blow.damage}`));
  const escapes = dodgers.length > 0 ? ` ${dodge}.` : '';
  return [`${monster} ${deed} ${wounds}.${escapes}`, 'monster'];
}

function battleLine({ site, monsters, ambush }: Of<'battle'>, view: View): Line {
  if (site === 'champion')
    return [`The gate shuts behind you. ${championName(view)}, rises! ${championOf(view).mechanic}`, 'danger'];
  const names = listed(tallied(monsters));
  if (!ambush) return [`The lair wakes: ${names}!`, 'warn'];
  const { name, text } = AMBUSHES[ambush];
  return [`${name}: ${names}!${text && ` ${text}`}`, 'warn'];
}

function unarmedLine(view: View): Line | undefined {
  const isUnarmed = view.party.every(({ weapons, spells }) => weapons.length + spells.length === 0);
  const isFirstStep = view.deeds.steps === 1 && !view.battle;
  return isUnarmed && isFirstStep ? ['Nobody has a weapon or a spell yet. Go back and buy some.', 'warn'] : undefined;
}

/** Such as ": 84 to Kiln Drake, Hedda +120 health.", or nothing. */
function resultsText({ hits, heals }: Results, view: View): string {
  const parts = [
    ...hits.map(({ monster, damage, slain }) => (slain ? `${damage} slays ${monster}` : `${damage} to ${monster}`)),
    ...heals.map(
      (heal) => `${heroIn(view, heal)} ${heal.health > 0 ? `+${heal.health} health` : `+${heal.mana} mana`}`,
    ),
  ];
  return parts.length > 0 ? `: ${parts.join(', ')}.` : '';
}

/** A relic that works every round, or only leaves a mark that can be seen, goes unsaid. */
function stirLine(event: Of<'stirred'>, view: View): Line | undefined {
  const { name, stirs } = RELICS[event.relic];
  const results = resultsText(event, view);
  return results && stirs?.by !== 'round' ? [`${name}${results}`, 'magic'] : undefined;
}

function decisionLine({ encounter, choice, lucky, gold }: Of<'decided'>): Line {
  const { label, hurt, learn, gamble } = ENCOUNTERS[encounter].choices[choice - 1]!;
  const isHurt = hurt ?? gamble?.[lucky ? 'won' : 'lost'].hurt;
  const sentences = [
    `${label}.`,
    lucky !== null && (lucky ? 'Luck is with you!' : 'Luck is against you.'),
    gold !== 0 && `The party ${gold > 0 ? 'gains' : 'pays'} ${Math.abs(gold)} gold.`,
    learn && 'All are the wiser.',
    isHurt && 'All are hurt.',
  ];
  return [sentences.filter(Boolean).join(' '), lucky === false ? 'warn' : 'accent'];
}

function findsLine(events: readonly LegendsEvent[], view: View): Line {
  const finds = events.filter((event) => event.type === 'found');
  return [`Found: ${finds.map((find) => `${find.item} for ${heroIn(view, find)}`).join(', ')}.`, 'item'];
}

function levelsLine(events: readonly LegendsEvent[], view: View): Line {
  const rises = events.filter((event) => event.type === 'levelled');
  const levels = new Set(rises.map(({ level }) => level));
  const sentences = [...levels].map((level) => {
    const heroes = rises.filter((rise) => rise.level === level).map((rise) => heroIn(view, rise));
    return `${listed(heroes)} ${heroes.length > 1 ? 'reach' : 'reaches'} level ${level}!`;
  });
  return [[...sentences, ...rises.map((rise) => lessonText(view, rise))].filter(Boolean).join(' '), 'good'];
}

function lineOf(event: LegendsEvent, events: readonly LegendsEvent[], view: View): Line | undefined {
  const hero = 'hero' in event ? heroIn(view, event) : '';
  const isFirstOfType = event === events.find(({ type }) => type === event.type);
  switch (event.type) {
    // Steps are silent, except to point out what a party is about to miss.
    case 'moved':
      return event.tile === 'market' ? undefined : unarmedLine(view);
    case 'noticed': {
      const wares = [...new Set(event.wares.map(({ item }) => item))].map((item) => {
        const buyers = event.wares.filter((ware) => ware.item === item).map((ware) => heroIn(view, ware));
        return `${item} for ${listed(buyers)}`;
      });
      return [`This market has something better: ${wares.join('; ')}.`, 'item'];
    }
    case 'rested':
      return ['You rest at the market. Health and mana are full.', 'good'];
    case 'battle':
      return battleLine(event, view);
    case 'attacked':
    case 'cast':
      return strikeLine(event, hero);
    case 'performed':
      return [
        `${hero} uses ${SKILLS[event.skill].name}${resultsText(event, view) || `. ${SKILLS[event.skill].text}`}`,
        'magic',
      ];
    case 'stirred':
      return stirLine(event, view);
    case 'bled':
      return event.slain
        ? [`${event.monster} bleeds to death!`, 'good']
        : [`${event.monster} bleeds for ${event.damage}.`];
    case 'pricked':
      return [`${event.monster}'s thorns prick ${hero} for ${event.damage}.`, 'monster'];
    case 'mended':
      return [`${event.monster} is healed by ${event.health}.`, 'monster'];
    case 'staggered':
      return [`${event.monster} staggers, and loses its charge!`, 'good'];
    case 'hatched':
      return [`${event.monster} hatches!`, 'warn'];
    case 'gave':
      return [`${hero} gives ${event.item ?? `${event.gold} gold`} to ${called(view, { name: event.to })}.`, 'item'];
    case 'offered':
      return [
        `A reward waits: ${listed(
          event.rewards.map(({ reward }) => REWARDS[reward].name),
          'or',
        )}.`,
        'magic',
      ];
    case 'chose': {
      return [`${hero} ${isRelic(event.reward) ? 'takes' : 'learns'} ${REWARDS[event.reward].name}.`, 'magic'];
    }
    case 'encountered':
      return [`You come upon the ${ENCOUNTERS[event.encounter].name.toLowerCase()}.`, 'accent'];
    case 'decided':
      return decisionLine(event);
    case 'trained': {
      const changes = event.changes.map(([talent, change]) => `${change < 0 ? '' : '+'}${change} ${talent}`);
      return [`${hero}: ${changes.join(', ')}.`, event.changes.some(([, change]) => change > 0) ? 'good' : 'warn'];
    }
    case 'freed':
      return triumphLine(landTriumph(view, event.realm));
    // The monster's own line has told of the one, and `narrate` tells of the other.
    case 'escaped':
    case 'outfitted':
      return undefined;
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
      return [`${event.site === 'champion' ? 'The champion falls' : 'The battle is won'}! ${pay}`, 'treasure'];
    }
    case 'arrived':
      return [`The ${realmOf(view).name} are deadlier. ${realmOf(view).arrival}`, 'title'];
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
  const [outfitting] = outfitTellings(events, view);
  if (outfitting) return outfitting;
  return events.flatMap((event) => {
    const line = lineOf(event, events, view);
    const lines = line ? [line] : [];
    return event.type === 'arrived' ? [...lines, ...briefing(view)] : lines;
  });
}
