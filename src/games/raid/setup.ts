import { readChoice, type Setup } from '../../engine/setup.ts';
import { HEROES, HERO_KINDS } from './content/heroes.ts';
import type { Options } from './rules/view.ts';

export const setup: Setup<Options> = {
  fields: [
    {
      id: 'hero',
      label: 'Hero',
      kind: 'choice',
      argument: 'king|queen',
      help: 'Who leads the raid: the King, or the Archer Queen.',
      question: 'Who leads the raid, king or queen?',
      choices: () => HERO_KINDS.map((value) => ({ value, detail: `${HEROES[value].title}: ${HEROES[value].pitch}` })),
    },
  ],
  examples: [
    ['', 'choose a hero, and storm three villages'],
    ['--hero queen --seed moss', 'the Archer Queen, against the villages of one seed'],
    ['--hero king --bot', 'watch the bot lead the King'],
  ],
  resolve: (values) => ({ options: { hero: readChoice(values, 'hero', HERO_KINDS) ?? 'king' } }),
  values: ({ hero }) => ({ hero }),
  label: ({ hero }) => HEROES[hero].title,
};
