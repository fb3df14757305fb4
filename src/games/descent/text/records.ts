import type { Daily, Records } from '../../../engine/records.ts';
import { LAST_DEPTH, RANKS } from '../content/floors.ts';
import type { Options, View } from '../rules/view.ts';
import { oneOf } from './terms.ts';

export const records: Records<Options, View> = {
  rankOf: ({ rank }) => ({ height: rank, name: `${rank}, ${RANKS[rank - 1]!.name}` }),
  deathOf(_, view) {
    if (!view) return undefined;
    const { mistake, kinds } = view.floor;
    const culprit = mistake?.is === 'hurt' && kinds.find((_, slot) => mistake.caves[slot]);
    return culprit ? oneOf(culprit) : 'an empty quiver';
  },
};

export const daily: Daily<Options, View> = {
  brag({ outcome, cleared, floor }) {
    const floors = cleared.map(({ mistakes }) => (mistakes === 0 ? '●' : '○')).join('');
    const flawless = cleared.filter(({ mistakes }) => mistakes === 0).length;
    const strip = (outcome === 'won' ? floors : `${floors}×`).padEnd(LAST_DEPTH, '·');
    const fate =
      outcome === 'won' ? `Through all ${LAST_DEPTH} floors` : `Fell on floor ${floor.depth} of ${LAST_DEPTH}`;
    return `${strip} ${fate}, ${flawless} flawless`;
  },
};
