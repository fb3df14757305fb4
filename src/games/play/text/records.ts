import type { Daily, Records } from '../../../engine/records.ts';
import { count } from '../../../strings/prose.ts';
import { PRESET_NAMES } from '../content/presets.ts';
import type { Options, View } from '../rules/view.ts';
import { labelOf } from './settings.ts';

export const records: Records<Options, View> = {
  rankOf(options) {
    const name = PRESET_NAMES.find((preset) => preset === labelOf(options));
    return name && { height: PRESET_NAMES.indexOf(name), name };
  },
  deathOf: (told) => (told.includes('wounded monster rears') ? 'a wounded monster' : 'a healthy monster'),
};

export const daily: Daily<Options, View> = {
  // A seed carves much the same maze at one size, whatever is then put in it.
  puzzleOf: ({ rows, cols }) => `${rows}x${cols}`,
  brag({ outcome, moves, hits, shots }) {
    const aim = shots > 0 ? `, with ${hits} of ${count(shots, 'arrow')} on target` : '';
    return `${outcome === 'won' ? 'Out alive in' : 'Eaten after'} ${count(moves, 'step')}${aim}`;
  },
};
