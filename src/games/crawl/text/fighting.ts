// The narration of a fight: wounds either way, and what monsters do.
import type { Line, Role } from '../../../engine/scene.ts';
import { article, capital } from '../../../strings/prose.ts';
import type { BigAttack, Breed } from '../content/behaviours.ts';
import { BREEDS } from '../content/breeds.ts';
import { CONDITIONS } from '../content/conditions.ts';
import type { ToolId } from '../content/goods/tools.ts';
import { ITEMS } from '../content/items.ts';
import type { CrawlEvent, Deed, Means, Who } from '../rules/events.ts';
import { breedOf } from '../rules/queries/breed.ts';
import type { Cause, View } from '../rules/view.ts';
import type { Clause, Telling } from './clauses.ts';
import { causeName, isBreed } from './describe.ts';
import { LORE, isGuardianId, possessiveOf } from './guardians.ts';
import { SPILLS } from './habits.ts';

export type EventOf<Type> = CrawlEvent & { type: Type };

/** An elite goes by its name alone, and a guardian by its title. */
export function the({ breed, name }: Who): string {
  return name && !isGuardianId(breed) ? name : `the ${BREEDS[breed].name}`;
}

const does = (who: Who, deed: string, role?: Role): Clause => ({ subject: the(who), deeds: [deed], role });
const andThen = (who: Who, deed: string, role?: Role): Clause => ({ ...does(who, deed, role), follows: true });

const isSame = (a: Who, b: Who): boolean => a.breed === b.breed && a.name === b.name;

function wasDone(deed: Deed, who: Who, events: readonly CrawlEvent[]): boolean {
  return events.some((event) => event.type === 'acted' && event.deed === deed && isSame(event, who));
}

const OWN_BLOWS: Partial<Record<Means, string>> = { blow: 'hit', ambush: 'ambush', lunge: 'lunge at', arrow: 'shoot' };
const OWN_POWERS: Partial<Record<Means, string>> = {
  ...{ lightning: 'lightning', thorns: 'your thorns', slam: 'the slam' },
  ...{ spark: 'a spark', cleave: 'your follow-through', backlash: 'the backlash' },
};

function meansName(wound: EventOf<'wounded'>, events: readonly CrawlEvent[]): string {
  const { by, breed } = wound;
  if (by === breed)
    return wasDone('swapped', wound, events) ? `${possessiveOf(breed)} own attack` : 'its fellow’s attack';
  const thrown = events.find((event) => event.type === 'threw');
  if (by === 'thrown' && thrown) return `the ${ITEMS[thrown.item].name}`;
  return OWN_POWERS[by] ?? (isBreed(by) ? `${the({ breed: by })}’s attack` : causeName(by as Cause));
}

function blowLine(wound: EventOf<'wounded'>, verb: string, events: readonly CrawlEvent[]): Line {
  const { damage, left, by } = wound;
  if (damage === 0) return [`The arrow glances off ${the(wound)}.`, 'warn'];
  if (left === 0) return [`You ${by === 'blow' ? 'kill' : `${verb} and kill`} ${the(wound)}.`, 'good'];
  const slams = wasDone('slammed', wound, events);
  const slamming = by === 'blow' ? 'slam' : `${verb} and slam`;
  return [`You ${slams ? slamming : verb} ${the(wound)} for ${damage} (${left} left).`];
}

export function wounding(wound: EventOf<'wounded'>, events: readonly CrawlEvent[]): Telling[] {
  const { breed, damage, left, by } = wound;
  const fall: Line[] = left === 0 && isGuardianId(breed) ? [[LORE[breed].fall, 'treasure']] : [];
  const verb = OWN_BLOWS[by];
  if (verb) return [blowLine(wound, verb, events), ...fall];
  if (left === 0) return [does(wound, `is killed by ${meansName(wound, events)}`, 'good'), ...fall];
  if (by === 'slam') return [does(wound, `is slammed for ${damage}`)];
  const clause = by === 'backlash' || by === 'thorns' ? andThen : does;
  return [clause(wound, `takes ${damage} from ${meansName(wound, events)}`)];
}

function breedIn({ foes }: View, { breed, name }: Who): Breed {
  const foe = foes.find((one) => one.breed === breed && one.elite?.name === name);
  return foe ? breedOf(foe) : BREEDS[breed];
}

export function hurting({ cause, damage, attack, name, weapon }: EventOf<'hurt'>, view: View): Telling {
  if (!isBreed(cause)) return [`You take ${damage} from ${causeName(cause)}.`, 'danger'];
  const who: Who = { breed: cause, name };
  if (attack === 'missile' || attack === 'big')
    return [`${capital(the(who))}’s ${weapon ?? 'attack'} hits you for ${damage}.`, 'danger'];
  const blows = { blow: 'hits you', riposte: 'strikes back', parting: 'strikes as you step away,' };
  const clause = (attack === 'riposte' ? andThen : does)(who, `${blows[attack ?? 'blow']} for ${damage}`, 'danger');
  // No event tells of what a drain heals.
  if (breedIn(view, who).bites?.some((bite) => bite.does === 'drain')) clause.deeds.push('feeds on the wound');
  return clause;
}

/** That it cannot strike back is left out in a turn when it has struck, where that would read as a mistake. */
export function suffering(event: EventOf<'suffered'>, events: readonly CrawlEvent[]): Clause {
  const { befalls = `is ${event.condition}`, role } = CONDITIONS[event.condition];
  const hasStruck = events.some((other) => other.type === 'hurt' && other.cause === event.breed);
  const deeds = befalls.split(', and ');
  return { subject: the(event), deeds: hasStruck ? deeds.slice(0, 1) : deeds, role, follows: true };
}

function announcement(event: EventOf<'acted'>): Line {
  const { big = [], phases = [] } = BREEDS[event.breed];
  const attacks: BigAttack[] = [...big, ...phases.flatMap(({ becomes }) => becomes.big ?? [])];
  const attack = attacks.find(({ name }) => name === event.weapon);
  return [`${capital(the(event))} ${attack?.warning ?? 'takes aim'}! Get off the marks!`, 'danger'];
}

const PLIED: Readonly<Record<Exclude<ToolId, 'blink'>, (whom: string, direction: string) => string>> = {
  shove: (whom, direction) => `You shove ${whom} ${direction}.`,
  hook: (whom) => `You hook ${whom}, and haul.`,
  swap: (whom) => `You trade places with ${whom}.`,
};

const isMovedByTool = ({ deed }: EventOf<'acted'>): boolean => ['recoils', 'dragged', 'swapped'].includes(deed);

export function plying({ tool, direction }: EventOf<'plied'>, events: readonly CrawlEvent[]): Line {
  if (tool === 'blink') return [`You blink ${direction}.`, 'magic'];
  const target = events.filter((event) => event.type === 'acted').find(isMovedByTool);
  return [PLIED[tool](target ? the(target) : 'it', direction), 'accent'];
}

export function acting(event: EventOf<'acted'>, events: readonly CrawlEvent[]): Telling[] {
  const { breed, deed, calls, weapon = 'attack', spill = 'fire', phase = 1 } = event;
  const minion = calls ? article(BREEDS[calls].name) : 'help';
  switch (deed) {
    case 'notices':
      return [does(event, 'notices you', 'warn')];
    case 'wakes':
      return [andThen(event, 'wakes', 'warn')];
    case 'announces':
      return [announcement(event)];
    case 'unleashes':
      return [does(event, `misses with ${possessiveOf(breed)} ${weapon}`, 'good')];
    case 'splits':
      return [does(event, 'splits in two', 'warn')];
    case 'summons':
      return [does(event, `calls up ${minion}`, 'warn')];
    case 'hatches':
      return [[`${capital(minion)} crawls out of ${the(event)}.`, 'warn']];
    case 'blinks':
      return [does(event, 'teleports', 'magic')];
    case 'mends':
      return [does(event, `regains ${event.health}${BREEDS[breed].rallies ? ' while you stand off' : ''}`, 'warn')];
    case 'drops':
      return [[`${capital(the(event))} drops ${article(ITEMS[event.item!].name)}.`, 'treasure']];
    case 'sleeps':
      return [does(event, 'falls asleep', 'good')];
    case 'tends':
      return [does(event, 'heals a friend', 'warn')];
    case 'bursts':
      if (spill === 'fire') return [[`${capital(the(event))} bursts into flames!`, 'fire']];
      return [does(event, `bursts, and leaves ${SPILLS[spill]}`, 'warn')];
    case 'rises':
      return [[`${capital(the(event))} ${BREEDS[breed].phases![phase - 1]!.cry}!`, 'danger']];
    case 'recoils':
      return events.some(({ type }) => type === 'plied') ? [] : [andThen(event, 'is driven back')];
    // The line of the tool or of the wound has told of these.
    case 'dragged':
    case 'swapped':
    case 'slammed':
      return [];
  }
}
