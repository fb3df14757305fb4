import { cued } from '../../../engine/cues.ts';
import { BREEDS } from '../content/breeds.ts';
import { ITEMS } from '../content/items.ts';
import type { CrawlEvent } from '../rules/events.ts';
import { perk } from '../rules/queries/gear.ts';
import type { View } from '../rules/view.ts';
import { OWN_BLOWS } from '../text/narration.ts';

function blowSound({ hero }: View): string {
  if (!hero.gear.weapon) return 'crawl-punch';
  if (perk(hero, 'kindles')) return 'crawl-flames';
  if (perk(hero, 'crush')) return 'crawl-smash';
  if (perk(hero, 'sweeps')) return 'crawl-chop';
  return perk(hero, 'reaches') || perk(hero, 'lunges') || ITEMS[hero.gear.weapon].perks?.ambush
    ? 'crawl-stab'
    : 'crawl-slash';
}

const heard = cued<CrawlEvent, View>([
  ['death', ({ type }) => type === 'died'],
  ['victory', ({ type }) => type === 'won'],
  ['crawl-warning', (event) => event.type === 'acted' && event.deed === 'announces'],
  ['howl', (event) => event.type === 'wounded' && event.by === 'arrow' && BREEDS[event.breed].guardian === true],
  ['blow', (event) => event.type === 'wounded' && event.by !== 'arrow' && event.by in OWN_BLOWS],
  ['bow', ({ type }) => type === 'shot'],
  ['hurt', ({ type }) => type === 'hurt'],
  ['crawl-stairs', ({ type }) => type === 'descended'],
  ['crawl-door', ({ type }) => type === 'unlocked'],
  ['crawl-magic', ({ type }) => type === 'used' || type === 'teleported' || type === 'revived'],
  ['pickup', ({ type }) => type === 'took'],
  ['step', ({ type }) => type === 'moved'],
]);

export function soundsOf(events: readonly CrawlEvent[], view: View): string[] {
  return heard(events, view).map((sound) => (sound === 'blow' ? blowSound(view) : sound));
}
