import { UsageFault } from '../../engine/faults.ts';
import type { Start } from '../../engine/game.ts';
import { readChoice, readWhole, type Setup, type SetupContext, type Values } from '../../engine/setup.ts';
import { count } from '../../strings/prose.ts';
import { DEPTHS, LAST_DEPTH, RANKS, WAYS_DOWN } from './content/floors.ts';
import { VOWS, VOW_IDS, type VowId } from './content/vows.ts';
import type { Options, View } from './rules/view.ts';

const NONE = 'none';

const highestOpen = ({ reached }: SetupContext): number => Math.min(RANKS.length, Math.max(1, reached));

/** The rank that a run has opened. */
export function reached({ outcome, options }: View): number {
  return outcome === 'won' && !options.practice ? options.rank + 1 : 0;
}

function readRank(values: Values, context: SetupContext): number {
  const rank = readWhole(values, 'rank', 1, RANKS.length) ?? 1;
  const open = highestOpen(context);
  if (rank <= open) return rank;
  throw new UsageFault(`rank ${rank} is not open yet: win at rank ${open} to open the next.`, 'rank');
}

function readVows({ vows = '' }: Values): VowId[] {
  const words = vows.split(/[\s,]+/).filter((word) => word !== '');
  const named = words.map((word) => readChoice({ vows: word }, 'vows', [...VOW_IDS, NONE]));
  return VOW_IDS.filter((vow) => named.includes(vow));
}

function readPractice(values: Values): Options['practice'] {
  const depth = readWhole(values, 'floor', 1, LAST_DEPTH);
  const way = WAYS_DOWN[(readWhole(values, 'way', 1, WAYS_DOWN.length) ?? 1) - 1]!;
  if (way !== 1 && (depth ?? 1) === 1) {
    throw new UsageFault(
      `way ${way} needs a floor to practise, from 2 to ${LAST_DEPTH}. Try --floor 3 --way 2.`,
      'way',
    );
  }
  return depth === undefined ? null : { depth, way };
}

function args({ rank, vows, practice }: Options): string[] {
  return [
    ...(rank > 1 ? ['--rank', `${rank}`] : []),
    ...(vows.length > 0 ? ['--vows', vows.join(',')] : []),
    ...(practice ? ['--floor', `${practice.depth}`] : []),
    ...(practice?.way === 2 ? ['--way', '2'] : []),
  ];
}

export const marksOf = ({ options }: Start<Options>): string[] => (options.practice ? ['practice'] : []);

export const setup: Setup<Options> = {
  fields: [
    {
      id: 'rank',
      label: 'Rank',
      kind: 'choice',
      argument: 'n',
      help: `1 to ${RANKS.length}. A win opens the next, with more knots and fewer hearts.`,
      choices: (_, context) =>
        RANKS.slice(0, highestOpen(context)).map(({ name, hearts }, at) => ({
          value: `${at + 1}`,
          detail: `${name}, with ${count(hearts, 'heart')}`,
        })),
    },
    {
      id: 'vows',
      label: 'Vows',
      kind: 'pick',
      most: VOW_IDS.length,
      argument: 'names',
      help: `Begin under any of ${VOW_IDS.join(', ')}. They can be changed at any stairs.`,
      choices: () => VOW_IDS.map((value) => ({ value, detail: VOWS[value].text })),
    },
    {
      id: 'floor',
      label: 'Practice floor',
      kind: 'number',
      argument: 'n',
      help: `Play this one floor alone, from 1 to ${LAST_DEPTH}, unscored.`,
      gloss: (value) => (value ? (DEPTHS[Number(value) - 1]?.names[0] ?? '') : 'a whole run'),
    },
    {
      id: 'way',
      label: 'Practice way',
      kind: 'number',
      argument: 'n',
      flagOnly: true,
      help: 'With --floor: 1 for the plain way down to it, or 2 for the hard one.',
    },
  ],
  examples: [
    ['', 'eight floors, three hearts and one life'],
    ['--daily', "today's descent"],
    ['--floor 5 --way 2', 'practise one hard floor'],
    ['--rank 2 --vows hush,thrift', 'after a first win, and under two vows'],
  ],
  resolve: (values, context) => ({
    options: { rank: readRank(values, context), vows: readVows(values), practice: readPractice(values) },
  }),
  values: ({ rank, vows, practice }) => ({
    rank: `${rank}`,
    vows: vows.join(',') || undefined,
    floor: practice ? `${practice.depth}` : undefined,
    way: practice?.way === 2 ? '2' : undefined,
  }),
  args,
  // Vows can be changed at any stairs, so runs that began under different ones are ranked together.
  label: ({ rank, practice }) => (practice ? `floor ${practice.depth} practice` : `rank ${rank}`),
};
