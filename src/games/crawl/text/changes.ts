// What text mode adds to the narration of a command: only what it has changed. `look` has the rest.
import type { Line } from '../../../engine/scene.ts';
import { WAYS, bearingOf } from '../../../grid/area.ts';
import { capital } from '../../../strings/prose.ts';
import { isPouched } from '../content/items.ts';
import { isAtStall } from '../rules/commands.ts';
import type { CrawlEvent } from '../rules/events.ts';
import { breedOf } from '../rules/queries/breed.ts';
import { landmarks, sights } from '../rules/queries/sights.ts';
import { targetOf } from '../rules/queries/targets.ts';
import type { Monster, View } from '../rules/view.ts';
import { comparisonLines, conditionsOf, introduced, itemLine, nameOf, nextBlowOn } from './describe.ts';
import { accountOf } from './habits.ts';
import { groundInSight, placeLines, threatLines, vitals, waysLine } from './look.ts';
import { exitLines, offerLines, wareLines } from './offers.ts';

type Events = readonly CrawlEvent[];

const happened = (events: Events, ...types: CrawlEvent['type'][]): boolean =>
  events.some(({ type }) => types.includes(type));

const isLeap = (event: CrawlEvent): boolean => event.type === 'plied' && ['blink', 'swap'].includes(event.tool);

/** The view tells what came into sight with the last step alone, so after a walk everything counts as new. */
function isNewScene(events: Events): boolean {
  return happened(events, 'descended', 'teleported') || events.filter(({ type }) => type === 'moved').length > 1;
}

function foeBrief({ chart, hero }: View, foe: Monster): string {
  const state = [`health ${foe.health}`, ...(foe.asleep ? ['asleep'] : []), ...conditionsOf(foe)].join(', ');
  return `${introduced(foe)} ${bearingOf(chart, hero.at, foe.at)} (${state})`;
}

/** A kind of monster is explained as it turns on the hero, until one has been killed. A guardian is as it changes. */
function introductions(view: View, events: Events): Line[] {
  const roused = events
    .filter((event) => event.type === 'acted')
    .filter(({ deed }) => /notices|wakes|rises/.test(deed));
  const lines = view.foes
    .filter((foe) => roused.some(({ breed, name }) => breed === foe.breed && name === foe.elite?.name))
    .filter((foe) => foe.elite || !view.kills[foe.breed])
    .map((foe) => {
      const breed = breedOf(foe);
      return `${capital(nameOf(foe))}: strength ${breed.strength}. ${accountOf(breed, foe.phase)}`;
    });
  return [...new Set(lines)].map((text) => [text, 'dim']);
}

function foeChanges(view: View, events: Events): Line[] {
  if (view.foes.length === 0) return [];
  const inReach = WAYS.flatMap((way) => targetOf(view, way)?.foe ?? []);
  const others = view.foes.filter((foe) => !inReach.includes(foe)).map((foe) => foeBrief(view, foe));
  return [
    ...introductions(view, events),
    ...inReach.map((foe): Line => [`In reach: ${foeBrief(view, foe)}. ${nextBlowOn(view, foe)}`, 'monster']),
    ...(others.length > 0 ? [[`In sight: ${others.join('; ')}.`, 'monster'] satisfies Line] : []),
  ];
}

function sightChanges(view: View, events: Events): Line[] {
  const { chart, hero, exits } = view;
  const changed = new Set(chart.changed);
  const isNew = isNewScene(events) ? (): boolean => true : (cell: number): boolean => changed.has(cell);
  const items = sights(view).items.filter((cell) => isNew(cell) && cell !== hero.at);
  // Water, oil and traps matter when there is someone to fight among them.
  const worthTelling = view.foes.length > 0 ? chart.sight : landmarks(view);
  const ground = groundInSight(view).filter((cell) => cell !== hero.at && worthTelling.includes(cell));
  const seesStairs = exits.some(({ at }) => chart.lit[at] && isNew(at));
  return [
    ...placeLines(view, 'You see', items),
    ...placeLines(view, 'Ground', ground.filter(isNew), true),
    ...(seesStairs ? exitLines(view) : []),
  ];
}

/** What lies underfoot, or what has just gone into the pack, against the gear in use. */
function thingsAtHand(view: View, events: Events, hasMoved: boolean): Line[] {
  const underfoot = view.chart.items[view.hero.at];
  const last = events.findLast((event) => event.type === 'took' || event.type === 'bought');
  const gained = last && 'item' in last && last.item ? comparisonLines(view, last.item) : [];
  if (!hasMoved) return gained;
  if (isAtStall(view)) return wareLines(view);
  return underfoot && !isPouched(underfoot)
    ? [...gained, itemLine(underfoot), ...comparisonLines(view, underfoot)]
    : gained;
}

/** A walk crosses many things, and only the one that it ends on is still here. */
function withoutThingsPassed(told: Line[], view: View): Line[] {
  const isHere = ([text]: Line): boolean => text.startsWith('Here: ');
  const standsOnSomething = view.chart.items[view.hero.at] !== undefined || isAtStall(view);
  const last = standsOnSomething ? told.findLast(isHere) : undefined;
  return told.filter((line) => !isHere(line) || line === last);
}

export function after(view: View, told: Line[], events: Events): Line[] {
  if (view.outcome !== 'playing') return told;
  const hasMoved = happened(events, 'moved', 'teleported', 'flung') || events.some(isLeap);
  const isHealthNews = happened(events, 'hurt', 'healed', 'afflicted', 'descended');
  const story = [
    ...withoutThingsPassed(told, view),
    ...(happened(events, 'offered') ? offerLines(view) : []),
    ...thingsAtHand(view, events, hasMoved),
  ];
  if (happened(events, 'chose', 'bought')) return story;
  const lines = [
    ...story,
    ...(isHealthNews ? [vitals(view)] : []),
    ...foeChanges(view, events),
    ...threatLines(view),
    ...sightChanges(view, events),
    ...(hasMoved ? [waysLine(view)] : []),
  ];
  return lines.length > 0 ? lines : [['A turn passes.', 'dim']];
}
