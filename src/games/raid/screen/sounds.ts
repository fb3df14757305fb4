import { cued } from '../../../engine/cues.ts';
import { HEROES } from '../content/heroes.ts';
import type { RaidEvent } from '../rules/events.ts';
import { isRanged } from '../rules/queries/hero.ts';
import type { View } from '../rules/view.ts';
import { isFall } from '../text/narration.ts';

const isArcher = ({ hero }: View): boolean => isRanged(HEROES[hero.kind].weapon);

export const soundsOf = cued<RaidEvent, View>([
  ['raid-nuke', ({ type }) => type === 'nuked'],
  ['victory', ({ type }) => type === 'level-won'],
  ['death', ({ type }) => type === 'hero-died' || type === 'level-lost' || type === 'lost'],
  ['raid-horn', ({ type }) => type === 'level-began' || type === 'retried' || type === 'time-low'],
  ['raid-rage', ({ type }) => type === 'rage-began'],
  ['raid-heal', ({ type }) => type === 'healed'],
  ['raid-blast', ({ type }) => type === 'special-landed' || type === 'exploded'],
  ['raid-eagle', ({ type }, view) => type === 'special-used' && isArcher(view)],
  ['raid-crumble', isFall],
  ['hurt', ({ type }) => type === 'hero-hurt'],
  ['bow', ({ type }, view) => type === 'struck' && isArcher(view)],
  ['raid-sword', ({ type }, view) => type === 'struck' && !isArcher(view)],
  ['raid-send', ({ type }) => type === 'sent'],
  ['raid-cannon', (event) => event.type === 'fired' && event.building !== 'tower'],
  ['raid-bolt', (event) => event.type === 'fired' && event.building === 'tower'],
]);
