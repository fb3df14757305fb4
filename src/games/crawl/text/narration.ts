import type { Line } from '../../../engine/scene.ts';
import { triumphLine } from '../../../engine/triumph.ts';
import { article, capital, listed } from '../../../strings/prose.ts';
import { BOONS } from '../content/boons.ts';
import { BREEDS } from '../content/breeds.ts';
import { CONDITIONS } from '../content/conditions.ts';
import { BELL, DEPTHS } from '../content/depths.ts';
import { ITEMS, KINDS, type ItemId } from '../content/items.ts';
import type { Effect } from '../content/powers.ts';
import { TERRAINS, terrainAt } from '../content/terrain.ts';
import { THEMES } from '../content/themes.ts';
import type { CrawlEvent } from '../rules/events.ts';
import { blowOf } from '../rules/queries/combat.ts';
import { armourOf } from '../rules/queries/gear.ts';
import type { Smell, View } from '../rules/view.ts';
import { linesOf, type Telling } from './clauses.ts';
import { causeName } from './describe.ts';
import { acting, hurting, plying, suffering, the, wounding, type EventOf } from './fighting.ts';
import { LORE } from './guardians.ts';

export function smellLines({ theme }: View, smell: Smell): Line[] {
  const { guardian } = THEMES[theme];
  if (smell === 'none') return [];
  const [reek, source] = guardian ? [` of ${LORE[guardian].reek}`, causeName(guardian)] : ['', 'a guardian'];
  if (smell === 'faint') return [[`There is a faint smell${reek}: ${source} is somewhere near.`, 'smell']];
  return [[`There is a strong smell${reek}: ${source} is very close.`, 'warn']];
}

/** A thing is explained the first time that the pack holds it. */
function tookLine(item: ItemId, { hero }: View): Line {
  const { name, about, kind } = ITEMS[item];
  if (item === 'gold' || item === 'arrows')
    return [`You pick up the ${name}, and have ${hero.pouch[item]}.`, KINDS[kind].role];
  const isKnown = item === 'crown' || hero.pack.some((stack) => stack.item === item && stack.count > 1);
  return [`You pick up the ${name}.${isKnown ? '' : ` ${about}`}`, KINDS[kind].role];
}

/** For the effects that no event follows. */
function effectWords(effect: Effect, events: readonly CrawlEvent[], { hero, chart }: View): string {
  if (effect.does === 'map') return ' The whole depth is charted.';
  if (effect.does === 'lull')
    return events.some((event) => event.type === 'acted' && event.deed === 'sleeps') ? '' : ' Nothing falls asleep.';
  if (effect.does !== 'grow') return '';
  return effect.might > 0 ? ` Your blow is now ${blowOf(chart, hero)}.` : ` Full health is now ${hero.fullHealth}.`;
}

function usedLine(item: ItemId, events: readonly CrawlEvent[], view: View): Line {
  const { name, kind, effects = [] } = ITEMS[item];
  return [
    `You ${KINDS[kind].verb} the ${name}.${effects.map((one) => effectWords(one, events, view)).join('')}`,
    'magic',
  ];
}

function figureOf(item: ItemId, { chart, hero }: View): string {
  const { kind } = ITEMS[item];
  if (kind === 'weapon') return ` Your blow is ${blowOf(chart, hero)}.`;
  return kind === 'armour' ? ` Your armour is ${armourOf(hero)}.` : '';
}

function arrival({ depth, theme }: View): Line {
  const { name, guardian, dangers } = THEMES[theme];
  const prize = depth === DEPTHS.length ? 'the crown' : 'the key to the stairs';
  const news = guardian ? `${capital(causeName(guardian))} keeps ${prize}.` : `Beware of ${dangers}.`;
  return [`Depth ${depth}: ${name}. ${news}`, 'title'];
}

function underfoot({ chart, hero }: View): Line[] {
  const item = chart.items[hero.at];
  const ground = terrainAt(chart, hero.at);
  if (ground === TERRAINS.stall) return [['Here: a pedlar’s stall.', 'treasure']];
  if (!item) return [];
  const terms = ground === TERRAINS.altar ? ', on an altar. Take it, and the other altars sink' : '';
  return [[`Here: ${ITEMS[item].name}${terms}.`, 'dim']];
}

function giftsLine(events: readonly CrawlEvent[]): Line {
  const items = events.flatMap((event) => (event.type === 'gifted' ? [event.item] : []));
  const names = [...new Set(items)].map((item) => {
    const times = items.filter((other) => other === item).length;
    return article(ITEMS[item].name) + (times > 1 ? ` (×${times})` : '');
  });
  return [`You are given ${listed(names)}.`, 'item'];
}

function readyLine(events: readonly CrawlEvent[]): Line {
  const names = events.flatMap((event) => (event.type === 'recharged' ? [ITEMS[event.tool].name] : []));
  return [`Your ${listed(names)} ${names.length > 1 ? 'are' : 'is'} ready.`, 'accent'];
}

function triggering({ breed, terrain }: EventOf<'triggered'>): Telling {
  const { name, heals, trap, wet } = TERRAINS[terrain];
  if (wet) return ['You wade in, where your blows do half.', 'water'];
  const deed = heals ? 'drink the fountain dry' : `step into the ${name}`;
  if (!breed) return [`You ${deed}.${trap === 'flames' ? ' Flames leap up!' : ''}`, 'accent'];
  const deeds = [heals ? 'drinks the fountain dry' : `blunders into the ${name}`];
  if (trap) deeds.push(trap === 'flames' ? 'sets it off' : 'vanishes');
  return { subject: the({ breed }), deeds, role: 'accent' };
}

function tollLine({ breed }: EventOf<'tolled'>, { bell }: View): Line {
  const hunter = BREEDS[breed].name;
  if (bell.tolls > 1) return ['The bell tolls again. More of the drowned rise.', 'danger'];
  return [`The bell tolls! ${capital(article(hunter))} rises to hunt you. Find the way on.`, 'danger'];
}

const isArrowWound = (event: CrawlEvent): boolean => event.type === 'wounded' && event.by === 'arrow';

/** `events` is the whole turn, since some events are told together, in the place of the first. */
function tellingsOf(event: CrawlEvent, events: readonly CrawlEvent[], view: View): Telling[] {
  const isFirstOfItsType = events.find(({ type }) => type === event.type) === event;
  switch (event.type) {
    case 'moved':
      return underfoot(view);
    case 'shot':
      return events.some(isArrowWound) ? [] : [[`Your arrow flies ${event.direction}, and is lost to sight.`, 'dim']];
    case 'waited':
      return [];
    case 'struggled':
      return [['You struggle to get free.', 'warn']];
    case 'unlocked':
      return [['The key turns, and the door swings open.', 'treasure']];
    case 'teleported':
      return [['The world lurches, and you are elsewhere.', 'magic']];
    case 'revived':
      return [['The phoenix charm crumbles, and you rise again!', 'good']];
    case 'won':
      return [triumphLine({ what: 'The Sunken Crown is yours!' })];
    case 'jammed':
      return [['Your tools lose charge.', 'warn']];
    case 'sank':
      return [['The altars sink into the floor, with what is left on them.', 'magic']];
    case 'stirred':
      return [[`Far below, a drowned bell stirs. It will toll in ${BELL.warning} turns.`, 'warn']];
    case 'tolled':
      return [tollLine(event, view)];
    case 'descended':
      return [arrival(view)];
    case 'took':
      return [tookLine(event.item, view)];
    case 'dropped':
      return [[`You drop the ${ITEMS[event.item].name}.`]];
    case 'equipped':
      return [[`You equip the ${ITEMS[event.item].name}.${figureOf(event.item, view)}`, 'ally']];
    case 'removed':
      return [[`You put the ${ITEMS[event.item].name} in your pack.${figureOf(event.item, view)}`]];
    case 'used':
      return [usedLine(event.item, events, view)];
    case 'gifted':
      return isFirstOfItsType ? [giftsLine(events)] : [];
    case 'bought':
      return [
        [`You buy the ${ITEMS[event.item].name} for ${event.gold}. ${view.hero.pouch.gold} gold is left.`, 'treasure'],
      ];
    case 'traded':
      return [[`You have one already, and break it up for ${event.gold} gold.`, 'treasure']];
    case 'threw':
      return [[`You throw the ${ITEMS[event.item].name} ${event.direction}.`, 'accent']];
    case 'plied':
      return [plying(event, events)];
    case 'recharged':
      return isFirstOfItsType ? [readyLine(events)] : [];
    case 'offered': {
      const names = event.boons.map((boon) => BOONS[boon].name);
      return [[`Choose a boon: ${listed(names, 'or')}.`, 'magic']];
    }
    case 'chose':
      return [[`${BOONS[event.boon].name} is yours.`, 'magic']];
    case 'healed':
      return [[`You regain ${event.health} health.`, 'good']];
    case 'afflicted': {
      const { onset = `You are ${event.condition}.`, role } = CONDITIONS[event.condition];
      return [[onset, role]];
    }
    case 'recovered':
      return [
        [event.condition === 'primed' ? 'Your double blow is lost.' : `You are no longer ${event.condition}.`, 'dim'],
      ];
    case 'suffered':
      return [suffering(event, events)];
    case 'wounded':
      return wounding(event, events);
    case 'hurt':
      return [hurting(event, view)];
    case 'flung':
      return [[event.how === 'knock' ? 'You are knocked back.' : `You are pulled toward ${the(event)}.`, 'warn']];
    case 'acted':
      return acting(event, events);
    case 'robbed':
      return [
        { subject: the(event), deeds: [`snatches your ${ITEMS[event.item].name}`], role: 'danger', follows: true },
      ];
    case 'triggered':
      return [triggering(event)];
    case 'smelt':
      return smellLines(view, event.smell);
    case 'died':
      return [[`You are killed by ${causeName(event.cause)}.`, 'danger']];
  }
}

export function narrate(events: readonly CrawlEvent[], view: View): Line[] {
  return linesOf(events.flatMap((event) => tellingsOf(event, events, view)));
}

export function opening(view: View): Line[] {
  const goal = `Seize the Sunken Crown, ${DEPTHS.length} depths down.`;
  return [[`${goal} Walk into a monster to attack it. Waiting heals nothing.`, 'accent'], arrival(view)];
}
