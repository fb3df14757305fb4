import { cued } from '../../../engine/cues.ts';
import { BREEDS } from '../content/breeds.ts';
import { ITEMS } from '../content/items.ts';
import type { CrawlEvent, Deed, Means } from '../rules/events.ts';
import type { Hero, View } from '../rules/view.ts';

function weaponSound(hero: Hero): string {
  const { weapon } = hero.gear;
  if (!weapon) return 'crawl-punch';
  const { kindles, crush, sweeps, reaches, lunges, ambush } = ITEMS[weapon].perks!;
  if (kindles) return 'crawl-flames';
  if (crush) return 'crawl-smash';
  if (sweeps) return 'crawl-chop';
  const isPointed = reaches || lunges || ambush;
  return isPointed ? 'crawl-stab' : 'crawl-slash';
}

const BLOWS: readonly Means[] = ['blow', 'ambush', 'lunge'];
const MAGIC: readonly CrawlEvent['type'][] = ['used', 'teleported', 'revived', 'plied'];

function isArrowInGuardian(event: CrawlEvent): boolean {
  if (event.type !== 'wounded' || event.by !== 'arrow') return false;
  return BREEDS[event.breed].phases !== undefined;
}

function deed(wanted: Deed): (event: CrawlEvent) => boolean {
  return (event) => event.type === 'acted' && event.deed === wanted;
}

/** `weapon` stands for the sound of whichever is in hand. */
const heard = cued<CrawlEvent, View>([
  ['death', ({ type }) => type === 'died'],
  ['victory', ({ type }) => type === 'won'],
  ['howl', deed('rises')],
  ['garden-bell', ({ type }) => type === 'tolled' || type === 'stirred'],
  ['crawl-warning', deed('announces')],
  ['crawl-smash', deed('slammed')],
  ['crawl-flames', (event) => event.type === 'threw' && ITEMS[event.item].splash?.leaves === 'fire'],
  ['howl', isArrowInGuardian],
  ['weapon', (event) => event.type === 'wounded' && BLOWS.includes(event.by)],
  ['bow', ({ type }) => type === 'shot' || type === 'threw'],
  ['hurt', ({ type }) => type === 'hurt'],
  ['crawl-stairs', ({ type }) => type === 'descended'],
  ['crawl-door', ({ type }) => type === 'unlocked'],
  ['crawl-magic', ({ type }) => MAGIC.includes(type)],
  ['descent-relic', ({ type }) => type === 'chose'],
  ['legends-coins', ({ type }) => type === 'bought' || type === 'traded'],
  ['raid-crumble', ({ type }) => type === 'sank'],
  ['pickup', ({ type }) => type === 'took'],
  ['step', ({ type }) => type === 'moved'],
]);

export function soundsOf(events: readonly CrawlEvent[], view: View): string[] {
  // Most turns are one step and no more, which is not worth a pass through every cue.
  if (events.length === 1 && events[0]!.type === 'moved') return ['step'];
  return heard(events, view).map((sound) => (sound === 'weapon' ? weaponSound(view.hero) : sound));
}
