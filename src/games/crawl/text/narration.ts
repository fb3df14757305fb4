import type { Smell } from '../../../caves/smell.ts';
import type { Line } from '../../../engine/scene.ts';
import { article, capital } from '../../../strings/prose.ts';
import { BREEDS, type BreedId } from '../content/breeds.ts';
import { CONDITIONS } from '../content/conditions.ts';
import { DEPTHS } from '../content/depths.ts';
import { ITEMS, KINDS, type ItemId } from '../content/items.ts';
import { TERRAINS } from '../content/terrain.ts';
import { THEMES } from '../content/themes.ts';
import type { CrawlEvent, Deed, Means } from '../rules/events.ts';
import type { Cause, View } from '../rules/view.ts';
import { causeName, isBreed } from './describe.ts';

type EventOf<Type> = CrawlEvent & { type: Type };
const the = (breed: BreedId): string => `the ${BREEDS[breed].name}`;
const The = (breed: BreedId): string => capital(the(breed));

export const SMELL_LINES: Readonly<Record<Smell, Line[]>> = {
  none: [],
  faint: [['There is a faint smell: the Monster is somewhere near.', 'smell']],
  strong: [['There is a strong smell: the Monster is very close.', 'warn']],
};

const DEEDS: Partial<Record<Deed, (breed: BreedId) => Line>> = {
  notices: (breed) => [`${The(breed)} notices you.`, 'warn'],
  wakes: (breed) => [`${The(breed)} wakes.`, 'warn'],
  announces: (breed) => [`${The(breed)} ${BREEDS[breed].big![0]!.warning}! Get off the marks!`, 'danger'],
  unleashes: (breed) => [`${The(breed)}'s ${BREEDS[breed].big![0]!.name} misses you.`, 'good'],
  splits: (breed) => [`${The(breed)} splits in two!`, 'warn'],
  summons: (breed) => [`${The(breed)} calls up ${article(BREEDS[BREEDS[breed].summons!.breed].name)}!`, 'warn'],
  blinks: (breed) => [`${The(breed)} teleports.`, 'magic'],
  tends: (breed) => [`${The(breed)} heals a friend.`, 'warn'],
  bursts: (breed) => [`${The(breed)} bursts into flames!`, 'fire'],
};

const OWN_BLOWS: Partial<Record<Means, string>> = {
  blow: 'hit',
  ambush: 'ambush',
  lunge: 'lunge at',
  arrow: 'shoot',
};
const OWN_POWERS: Partial<Record<Means, string>> = { lightning: 'lightning', thorns: 'your barbs' };

function woundLine({ breed, damage, left, by }: EventOf<'wounded'>): Line {
  const verb = OWN_BLOWS[by];
  if (damage === 0) return [`The arrow glances off ${the(breed)}.`, 'warn'];
  if (verb && left === 0) return [`You ${by === 'blow' ? 'kill' : `${verb} and kill`} ${the(breed)}.`, 'good'];
  if (verb) return [`You ${verb} ${the(breed)} for ${damage} (${left} left).`];
  const cause = OWN_POWERS[by] ?? causeName(by as Cause);
  return left === 0
    ? [`${The(breed)} is killed by ${cause}.`, 'good']
    : [`${The(breed)} takes ${damage} from ${cause}.`];
}

function hurtLine({ cause, damage, attack }: EventOf<'hurt'>): Line {
  if (!isBreed(cause)) return [`You take ${damage} from ${causeName(cause)}.`, 'danger'];
  const { shoots, big } = BREEDS[cause];
  if (attack === 'riposte') return [`${The(cause)} strikes back for ${damage}.`, 'danger'];
  if (attack === 'blow') return [`${The(cause)} hits you for ${damage}.`, 'danger'];
  const weapon = attack === 'big' ? big![0] : shoots;
  return [`${The(cause)}'s ${weapon!.name} hits you for ${damage}.`, 'danger'];
}

const NEEDS_NO_ACCOUNT: readonly ItemId[] = ['arrows', 'gold', 'crown'];

function tookLine(item: ItemId): Line {
  const { name, about, kind } = ITEMS[item];
  const isPlain = NEEDS_NO_ACCOUNT.includes(item);
  return [`You pick up the ${name}.${isPlain ? '' : ` ${about}`}`, KINDS[kind].role];
}

function arrival({ depth, theme }: View): Line {
  const goal = depth === DEPTHS.length ? ' The crown is here, and so is the Monster.' : '';
  return [`Depth ${depth}: ${THEMES[theme].name}.${goal}`, 'title'];
}

function lineOf(event: CrawlEvent, view: View): Line | undefined {
  switch (event.type) {
    case 'moved': {
      const item = view.chart.items[view.hero.at];
      return item && [`Here: ${ITEMS[item].name}.`, 'dim'];
    }
    case 'shot':
    case 'waited':
      return undefined;
    case 'struggled':
      return ['You struggle to get free.', 'warn'];
    case 'unlocked':
      return ['The key turns, and the door swings open.', 'treasure'];
    case 'teleported':
      return ['The world lurches, and you are elsewhere.', 'magic'];
    case 'revived':
      return ['The phoenix charm crumbles, and you rise again!', 'good'];
    case 'won':
      return ['The Sunken Crown is yours!', 'treasure'];
    case 'descended':
      return arrival(view);
    case 'took':
      return tookLine(event.item);
    case 'dropped':
      return [`You drop the ${ITEMS[event.item].name}.`];
    case 'equipped':
      return [`You equip the ${ITEMS[event.item].name}.`, 'ally'];
    case 'removed':
      return [`You put the ${ITEMS[event.item].name} in your pack.`];
    case 'used':
      return [`You ${KINDS[ITEMS[event.item].kind].verb} the ${ITEMS[event.item].name}.`, 'magic'];
    case 'healed':
      return [`You regain ${event.health} health.`, 'good'];
    case 'afflicted':
      return [CONDITIONS[event.condition].onset!, CONDITIONS[event.condition].role];
    case 'recovered':
      return [`You are no longer ${event.condition}.`, 'dim'];
    case 'wounded':
      return woundLine(event);
    case 'hurt':
      return hurtLine(event);
    case 'acted':
      return DEEDS[event.deed]?.(event.breed);
    case 'robbed':
      return [`${The(event.breed)} snatches your ${ITEMS[event.item].name}!`, 'danger'];
    case 'triggered':
      return [
        `${event.breed ? `${The(event.breed)} steps` : 'You step'} into the ${TERRAINS[event.terrain].name}.`,
        'accent',
      ];
    case 'smelt':
      return SMELL_LINES[event.smell][0];
    case 'died':
      return [`You are killed by ${causeName(event.cause)}.`, 'danger'];
  }
}

/** A pack that does one thing three times takes one line of the short log. */
function withRepeatsCounted(lines: Line[]): Line[] {
  const texts = lines.map(([text]) => text);
  const firsts = lines.filter(([text], index) => texts.indexOf(text) === index);
  return firsts.map(([text, ...role]): Line => {
    const times = texts.filter((other) => other === text).length;
    return [times > 1 ? `${text} (×${times})` : text, ...role];
  });
}

const isArrowWound = (event: CrawlEvent): boolean => event.type === 'wounded' && event.by === 'arrow';

export function narrate(events: readonly CrawlEvent[], view: View): Line[] {
  const lines = events.map((event) => lineOf(event, view)).filter((line) => line !== undefined);
  const [first] = events;
  if (first?.type === 'shot' && !events.some(isArrowWound))
    lines.unshift([`Your arrow flies ${first.direction}, and is lost to sight.`, 'dim']);
  return withRepeatsCounted(lines);
}

export function opening(view: View): Line[] {
  return [
    [
      `Seize the Sunken Crown, ${DEPTHS.length} depths down. Walk into a monster to attack it. Waiting heals nothing.`,
      'accent',
    ],
    arrival(view),
  ];
}
