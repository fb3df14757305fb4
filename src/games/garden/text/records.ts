import type { Records } from '../../../engine/records.ts';
import type { Options, View } from '../rules/view.ts';

export const records: Records<Options, View> = {
  // The view does not keep which zombie it was.
  deathOf: (told) => /^(An? .+) got into the house/m.exec(told)?.[1]!.replace('A', 'a'),
};
