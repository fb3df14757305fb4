import type { Setup } from '../../engine/setup.ts';
import type { Options } from './rules/view.ts';

/** There is one crawl, so that every score can be compared. The host asks for the name and the seed. */
export const setup: Setup<Options> = {
  fields: [],
  examples: [
    ['--name Wren', 'a new descent'],
    ['--daily', "today's dungeon"],
    ['--text --seed moss', 'the same game in plain sentences'],
  ],
  resolve: () => ({ options: {} }),
  values: () => ({}),
  label: () => 'standard',
};
