import { UsageFault } from '../../engine/faults.ts';
import { readChoice, readWhole, type Setup, type SetupContext, type Values } from '../../engine/setup.ts';
import { DEFAULT_KIT, KITS, KIT_IDS } from './content/kits.ts';
import { RANKS } from './content/ranks.ts';
import type { Options, View } from './rules/view.ts';

const highestOpen = ({ reached }: SetupContext): number => Math.min(RANKS.length, Math.max(1, reached));

/** The rank that a run has opened. */
export function reached({ outcome, rank }: View): number {
  return outcome === 'won' ? rank + 1 : 0;
}

function readRank(values: Values, context: SetupContext): number {
  const rank = readWhole(values, 'rank', 1, RANKS.length) ?? 1;
  const open = highestOpen(context);
  if (rank <= open) return rank;
  throw new UsageFault(`rank ${rank} is not open yet: win at rank ${open} to open the next.`, 'rank');
}

export const setup: Setup<Options> = {
  fields: [
    {
      id: 'kit',
      label: 'Kit',
      kind: 'choice',
      argument: 'name',
      help: `What you begin with: ${KIT_IDS.join(', ')}.`,
      choices: () => KIT_IDS.map((value) => ({ value, detail: KITS[value].about })),
    },
    {
      id: 'rank',
      label: 'Rank',
      kind: 'choice',
      argument: 'n',
      help: `1 to ${RANKS.length}. A win opens the next, which adds a hardship.`,
      choices: (_, context) =>
        RANKS.slice(0, highestOpen(context)).map(({ name, about }, at) => ({
          value: `${at + 1}`,
          detail: `${name}: ${about}`,
        })),
    },
  ],
  examples: [
    ['--name Wren', 'a new descent'],
    ['--kit tinker --rank 2', 'another hero, after a first win'],
    ['--daily', "today's dungeon"],
    ['--text --seed moss', 'the same game in plain sentences'],
  ],
  resolve: (values, context) => ({
    options: { kit: readChoice(values, 'kit', KIT_IDS) ?? DEFAULT_KIT, rank: readRank(values, context) },
  }),
  values: ({ kit, rank }) => ({ kit, rank: `${rank}` }),
  args: ({ kit, rank }) => [...(kit === DEFAULT_KIT ? [] : ['--kit', kit]), ...(rank > 1 ? ['--rank', `${rank}`] : [])],
  // The kits are meant to be equals, so their scores are ranked together.
  label: ({ rank }) => (rank > 1 ? `rank ${rank}` : 'standard'),
};
